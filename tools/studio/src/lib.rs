//! Flagplot's window. It knows no game: it draws one side's view, and offers one set of controls
//! for each shape of decision.
//!
//! The game runs on a worker thread. The window sends it intents and draws its snapshots.

mod app;
mod art;
mod chart;
mod citation;
mod display;
mod editor;
mod file_dialog;
mod filing;
mod handbook;
mod home;
mod house;
mod lab;
mod lua_pane;
mod panels;
mod play;
mod saves;
mod settings;
mod theme;
mod way_back;
mod widgets;
mod worker;

pub use app::Studio;
pub use display::run;

use flagplot_core::content::Selection;
use flagplot_core::{Seat, TurnFile};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// What the window opens on.
#[derive(Clone, Debug)]
pub enum Start {
    Home,
    /// Sides not in `seats` go to the captain, except the first if `seats` names no human.
    Scenario {
        selection: Selection,
        seed: Option<u64>,
        seats: BTreeMap<String, Seat>,
    },
    /// Sides not in `seats` are played as they were saved.
    Save {
        path: PathBuf,
        seats: BTreeMap<String, Seat>,
    },
    /// A new game by mail, as one of its sides.
    Mail {
        selection: Selection,
        side: String,
    },
    /// A turn file. It is `trusted` once the player has heard the reasons for doubt, if there are any.
    Turn {
        path: PathBuf,
        trusted: bool,
    },
    /// A save, on its timeline.
    Replay {
        path: PathBuf,
    },
    /// The editor, on a scenario's folder. A zip, or the id of a stock scenario, opens as a copy.
    Edit {
        path: PathBuf,
    },
    /// The playtest lab.
    Lab {
        selection: Selection,
    },
    /// The editor, on a scenario with no forces yet.
    NewScenario {
        game: String,
        title: String,
        new_map: bool,
    },
}

impl Start {
    /// A save or a turn file, by its name.
    fn file(path: PathBuf) -> Self {
        match path.extension().is_some_and(|end| end.eq_ignore_ascii_case(TurnFile::EXTENSION)) {
            true => Self::Turn { path, trusted: false },
            false => Self::Save { path, seats: BTreeMap::new() },
        }
    }
}
