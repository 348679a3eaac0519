//! `flagplot mail`.

use crate::arguments::Mail;
use crate::{Failure, Outcome, in_save, load, say};
use flagplot_core::content::Library;
use flagplot_core::{Arrival, Game, Level, Postbox, Problem, TurnFile, home, log};
use serde_json::{Value, json};
use std::path::Path;

pub fn run(library: &Library, errand: Mail) -> Outcome {
    let postbox = Postbox::of(&home::folder());
    match errand {
        Mail::Start { scenario, side, rules, json } => {
            let mut game = Game::by_mail(library.bundle(&rules.selection(&scenario))?, &side)?;
            let save = postbox.keep(&mut game)?;
            say(if json { status(&postbox, &mut game).to_string() } else { save.display().to_string() });
        }
        Mail::Send { save, to, message, player, json } => {
            let mut game = load(&save)?;
            finish_turn(&mut game, player).map_err(|problem| in_save(problem, &save))?;
            let file = postbox.send(&mut game, &message, &to)?;
            let mut status = status(&postbox, &mut game);
            status["file"] = file.to_string_lossy().into();
            say(if json { status.to_string() } else { file.display().to_string() });
        }
        Mail::Receive { file, accept, json } => receive(&postbox, library, &file, accept, json)?,
    }
    Ok(())
}

/// Follows both players' standing orders, with `player` deciding the rest for this one.
fn finish_turn(game: &mut Game, player: Option<Level>) -> Result<(), Problem> {
    let own = game.mail().ok_or_else(|| Problem::new("this game is not played by mail"))?.side;
    while let Some(is_own) = game.to_move().map(|side| side == own) {
        match (game.follow_orders()?, player) {
            (true, _) => {}
            (false, Some(level)) if is_own => game.play(level)?,
            (false, _) => break,
        }
    }
    Ok(())
}

fn receive(postbox: &Postbox, library: &Library, path: &Path, accept: bool, as_json: bool) -> Outcome {
    let arrival = postbox.receive(&TurnFile::read(path)?, library, accept).map_err(|problem| in_save(problem, path));
    let (mut game, mut news, caution) = match arrival? {
        Arrival::Received { game, news, caution } => (game, news, caution),
        Arrival::Doubted(doubts) => {
            let problem = Problem::new(format!("this turn file needs your trust. {}", doubts.join(" ")));
            return Err(Failure::Content(problem.in_file(path.display()).hint("add --accept to play on with it")));
        }
    };
    let known = news.log().len();
    news.seek(usize::MAX)?;
    let news = news.log().split_off(known);
    let mut status = status(postbox, &mut game);
    if let Some(caution) = &caution {
        eprintln!("warning: {caution}");
    }
    if as_json {
        (status["news"], status["caution"]) = (json!(news), json!(caution));
        status["terms"] = json!(game.bundle().terms());
        say(status);
    } else {
        let terms = game.bundle().terms();
        if !terms.is_empty() && status["files"] == 1 {
            say(format!("Played with: {}", terms.join("; ")));
        }
        let message = game.mail().map(|mail| mail.message).unwrap_or_default();
        let quoted = String::from_iter(message.lines().map(|line| format!("> {line}\n")));
        say(format!("{}{quoted}{}", log::as_text(&news), status["save"].as_str().unwrap_or_default()));
    }
    Ok(())
}

fn status(postbox: &Postbox, game: &mut Game) -> Value {
    let mut status = json!(game.mail());
    status["save"] = json!(postbox.path_of(game).map(|path| path.to_string_lossy().into_owned()));
    status["progress"] = game.save().progress().into();
    (status["to_move"], status["result"]) = (json!(game.to_move()), json!(game.result()));
    status
}
