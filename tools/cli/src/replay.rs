//! `flagplot replay`.

use crate::{Outcome, in_save, say};
use flagplot_core::{Eyes, Game, Problem, Replay, Save, Seat, log};
use serde_json::json;
use std::path::Path;

pub fn run(path: &Path, as_json: bool) -> Outcome {
    let save = Save::read(path)?;
    let heading = format!("{}: {}", save.title(), save.progress());
    let mut game = Game::replay(save).map_err(|problem| in_save(problem, path))?;
    let (digest, decisions) = (game.digest(), game.decisions());
    if as_json {
        say(json!({"digest": digest, "decisions": decisions, "result": game.result()}));
    } else {
        say(format!("{heading}\n{decisions} decisions replayed\ndigest {digest}"));
    }
    // A save that `sim` leaves for a fault stops just short of it.
    match game.to_move().map(|side| game.seat(side)) {
        Some(Seat::Computer(level)) => Ok(game.play(level)?),
        _ => Ok(()),
    }
}

/// Prints the log as a side reads it. With none, it takes the widest view that is open.
pub fn log(path: &Path, side: Option<String>) -> Outcome {
    let mut replay = Replay::open(Save::read(path)?).map_err(|problem| in_save(problem, path))?;
    let eyes = match (side, &replay.open_eyes()[..]) {
        (Some(side), _) => Eyes::Side(side),
        (None, [only] | [.., only @ Eyes::All]) => only.clone(),
        (None, _) => {
            let sides = Vec::from_iter(replay.bundle().sides().iter().map(|side| format!("--log {}", side.id)));
            let problem = Problem::new("the game is not over, so the log is read as one side");
            return Err(problem.hint(format!("use {}", sides.join(" or "))).into());
        }
    };
    replay.look_through(eyes)?;
    replay.seek(usize::MAX)?;
    say(log::as_text(&replay.log()).trim_end());
    Ok(())
}
