//! Flagplot's commands. Results go to standard output, diagnostics to standard error.
//!
//! The exit status is 0 for success, 1 for a problem with content or a failed check, and 2 for a
//! wrong call.

mod arguments;
mod check;
mod drive;
mod list;
mod mail;
mod maps;
mod mods;
mod replay;
mod scenarios;
mod sim;
mod sim_text;
mod tables;

use arguments::{Arguments, Command, Setup};
use clap::Parser;
use flagplot_core::content::{Files, Selection, Sources};
use flagplot_core::{Game, Postbox, Problem, Save, Seat, TurnFile, home};
use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// What the window should open with.
pub enum Opening {
    Home,
    Scenario { selection: Selection, seed: Option<u64>, seats: BTreeMap<String, Seat> },
    Save { path: PathBuf, seats: BTreeMap<String, Seat> },
    Turn { path: PathBuf },
    Replay { path: PathBuf },
    Edit { path: PathBuf },
}

/// Why a command did not succeed.
enum Failure {
    Content(Problem),
    Call(String),
    /// What went wrong has been printed.
    Reported,
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Content(problem)
    }
}

type Outcome = Result<(), Failure>;

/// Runs the command on the program's own command line. `window` opens the window.
pub fn run(stock: Files, window: impl FnOnce(Sources, Opening) -> Result<(), Problem>) -> ExitCode {
    let Arguments { content, command } = Arguments::parse();
    let outcome = sources(stock, content).and_then(|sources| match command {
        None => Ok(window(sources, Opening::Home)?),
        Some(Command::Play { game, setup }) => {
            let opening = opening(&sources, &game, &setup)?;
            Ok(window(sources, opening)?)
        }
        Some(Command::Watch { save }) => {
            Save::read(&save)?;
            Ok(window(sources, Opening::Replay { path: save })?)
        }
        Some(Command::Mail(errand)) => mail::run(&sources.read(), errand),
        Some(Command::Edit { path }) => {
            let opening = scenarios::opening(&sources.read(), &path)?;
            Ok(window(sources, opening)?)
        }
        Some(Command::List { json }) => list::run(&sources.read(), json),
        Some(Command::Check { paths }) => check::check(&sources.read(), &paths),
        Some(Command::Test { paths }) => check::test(&sources.read(), &paths),
        Some(Command::Sim(sim)) => sim::run(&sources.read(), &sim),
        Some(Command::Replay { save, log: Some(side), .. }) => replay::log(&save, side),
        Some(Command::Replay { save, json, .. }) => replay::run(&save, json),
        Some(Command::Drive { game, setup }) => drive::run(&sources, opening(&sources, &game, &setup)?),
        Some(Command::Export { game, table, rules }) => tables::export(&sources.read(), &game, &table, &rules),
        Some(Command::Import(importing)) => tables::import(&sources.read(), &importing),
        Some(Command::New(what)) => mods::new(&sources.read(), &what),
        Some(Command::Changes { name }) => mods::changes(&sources.read(), &name),
        Some(Command::Pack { name, to }) => mods::pack(&sources.read(), &name, to),
        Some(Command::Install { zip }) => mods::install(&sources.read(), &zip),
        Some(Command::Types { folder }) => Ok(flagplot_workshop::typings::write(&sources.read(), &folder)?),
        Some(Command::Api { game }) => {
            Ok(mods::api(&sources.read(), game.as_deref()).map(|page| say(page.trim_end()))?)
        }
    });
    let (status, message) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => return ExitCode::FAILURE,
        Err(Failure::Content(problem)) => (1, problem.to_string()),
        Err(Failure::Call(message)) => (2, message),
    };
    eprintln!("error: {message}");
    ExitCode::from(status)
}

/// The embedded stock, then `--content` or the checkout, then the user's folder.
fn sources(stock: Files, content: Option<PathBuf>) -> Result<Sources, Failure> {
    if let Some(folder) = content.as_ref().filter(|folder| !folder.is_dir()) {
        return Err(Failure::Call(format!("--content: {} is not a folder", folder.display())));
    }
    let checkout = || {
        let here = std::env::current_dir().ok()?;
        let is_checkout = |folder: &&Path| folder.join("scripts/lib/ask.lua").is_file();
        here.ancestors().find(is_checkout).map(Path::to_owned)
    };
    let overlays = content.or_else(checkout).into_iter().chain([home::folder()]);
    Ok(Sources { stock, overlays: overlays.collect() })
}

/// Reads `SCENARIO|SAVE|TURN` and the flags that go with it.
fn opening(sources: &Sources, game: &str, setup: &Setup) -> Result<Opening, Failure> {
    let path = Path::new(game);
    let ending = path.extension().unwrap_or_default();
    if ending == Save::EXTENSION
        || ending == TurnFile::EXTENSION
        || path.is_file() && !ending.eq_ignore_ascii_case("zip")
    {
        if setup.seed.is_some() || !setup.rules.mods.is_empty() || !setup.rules.options.is_empty() {
            let message = "a save has its own seed, mods and options; leave those flags out";
            return Err(Failure::Call(message.into()));
        }
        if ending.eq_ignore_ascii_case(TurnFile::EXTENSION) {
            return Ok(TurnFile::read(path).map(|_| Opening::Turn { path: path.into() })?);
        }
        let seats = setup.seats(load(path)?.bundle().sides())?;
        return Ok(Opening::Save { path: path.into(), seats });
    }
    let bundle = sources.read().bundle(&setup.rules.selection(game))?;
    Ok(Opening::Scenario {
        selection: bundle.selection().clone(),
        seed: setup.seed,
        seats: setup.seats(bundle.sides())?,
    })
}

/// Opens a save. A game by mail goes on from the latest copy that is kept here.
fn load(path: &Path) -> Result<Game, Problem> {
    Game::load(Postbox::of(&home::folder()).latest(Save::read(path)?)).map_err(|problem| in_save(problem, path))
}

fn in_save(problem: Problem, path: &Path) -> Problem {
    match problem.file {
        Some(_) => problem,
        None => problem.in_file(path.display()),
    }
}

/// Prints a line of results. A reader that has gone away, as `head` does, is no error.
fn say(line: impl std::fmt::Display) {
    let (mut out, line) = (std::io::stdout(), line.to_string());
    let is_read = std::io::IsTerminal::is_terminal(&out);
    let _ = writeln!(out, "{}", if is_read { flagplot_core::printable(&line) } else { line });
}
