//! Starting a scenario, or opening a save or a turn file.

use super::Charter;
use crate::{Start, saves};
use flagplot_core::content::Bundle;
use flagplot_core::{Arrival, Game, Level, Postbox, Problem, Replay, Save, Seat, TurnFile, fresh_seed, unknown};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// A game with its players seated.
pub struct Opened {
    pub game: Game,
    /// What a turn file has brought.
    pub news: Option<Replay>,
    pub caution: Option<String>,
}

pub enum Unopened {
    Failed(Problem),
    Doubted(Vec<String>),
}

impl From<Problem> for Unopened {
    fn from(problem: Problem) -> Self {
        Self::Failed(problem)
    }
}

pub fn open(charter: &Charter) -> Result<Opened, Unopened> {
    let postbox = Postbox::of(&charter.home);
    let in_file =
        |path: &Path, problem: Problem| if problem.file.is_some() { problem } else { problem.in_file(path.display()) };
    let load = |path| Game::load(postbox.latest(Save::read(path)?)).map_err(|problem| in_file(path, problem));
    let game = match &charter.start {
        Start::Scenario { selection, seed, seats } => {
            let bundle = charter.sources.read().bundle(selection)?;
            let seats = fill_seats(&bundle, seats);
            seated(Game::new(bundle, seed.unwrap_or_else(fresh_seed))?, &seats)?
        }
        Start::Mail { selection, side } => Game::by_mail(charter.sources.read().bundle(selection)?, side)?,
        Start::Save { path, seats } => seated(load(path)?, seats)?,
        Start::Replay { path } => load(path)?,
        Start::Turn { path, trusted } => {
            let arrival = postbox.receive(&TurnFile::read(path)?, &charter.sources.read(), *trusted);
            return match arrival.map_err(|problem| in_file(path, problem))? {
                Arrival::Received { game, news, caution } => Ok(Opened { game: *game, news: Some(*news), caution }),
                Arrival::Doubted(doubts) => Err(Unopened::Doubted(doubts)),
            };
        }
        _ => unreachable!("no other screen starts a game"),
    };
    Ok(Opened { game, news: None, caution: None })
}

/// Where a game autosaves.
pub fn autosave(charter: &Charter, game: &Game) -> PathBuf {
    Postbox::of(&charter.home).path_of(game).unwrap_or_else(|| match &charter.start {
        Start::Save { path, .. } | Start::Replay { path } if saves::is_autosave(&charter.home, path) => path.clone(),
        _ => saves::unused(&charter.home, &game.bundle().scenario().file.title),
    })
}

fn seated(mut game: Game, seats: &BTreeMap<String, Seat>) -> Result<Game, Problem> {
    let sides = Vec::from_iter(game.bundle().sides().iter().map(|side| side.id.clone()));
    if let Some(side) = seats.keys().find(|side| !sides.contains(side)) {
        return Err(Problem::new(unknown("side", side, sides)));
    }
    seats.iter().for_each(|(side, seat)| game.set_seat(side, *seat));
    Ok(game)
}

/// If no human is named, the learner's side or else the first that is free gets one. The rest get the captain.
fn fill_seats(bundle: &Bundle, named: &BTreeMap<String, Seat>) -> BTreeMap<String, Seat> {
    let mut seats = named.clone();
    for side in bundle.scenario().file.learner.iter().chain(bundle.sides().iter().map(|side| &side.id)) {
        let taken = seats.values().any(|seat| *seat == Seat::Human);
        let seat = if taken { Seat::Computer(Level::Captain) } else { Seat::Human };
        seats.entry(side.clone()).or_insert(seat);
    }
    seats
}
