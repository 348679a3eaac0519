//! The command line's grammar.

use crate::Failure;
use clap::{Args, Parser, Subcommand};
use flagplot_core::content::{Selection, Side};
use flagplot_core::{Level, Seat, unknown};
use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::PathBuf;

/// Plays naval board wargames. With no command, opens the window.
#[derive(Parser)]
#[command(name = "flagplot", version)]
pub struct Arguments {
    /// Content to lay over the stock, in folders named scripts, scenarios and mods
    #[arg(long, global = true, value_name = "DIR")]
    pub content: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the window in a game
    Play {
        #[arg(value_name = "SCENARIO|SAVE|TURN")]
        game: String,
        #[command(flatten)]
        setup: Setup,
    },
    /// Open the window on a saved game's timeline
    Watch { save: PathBuf },
    /// Play by mail without the window
    #[command(subcommand)]
    Mail(Mail),
    /// Open the window in the scenario editor
    Edit {
        /// A scenario's folder; a zip or the id of a stock scenario opens as a copy
        path: PathBuf,
    },
    /// List the games, scenarios and mods
    List {
        #[arg(long)]
        json: bool,
    },
    /// Load and try out content, and report every problem found
    Check {
        /// Mods, scenarios or folders of them; all content if none
        paths: Vec<String>,
    },
    /// Run Lua rule tests
    Test {
        /// Mods, scenarios, folders or test files; all content if none
        paths: Vec<String>,
    },
    /// Play computer against computer
    Sim(Sim),
    /// Play a save's history again and check it
    Replay {
        save: PathBuf,
        #[arg(long)]
        json: bool,
        /// Print the log instead, as a side reads it [default: all of it, once the game is over]
        #[arg(long, value_name = "SIDE", num_args = 0..=1, conflicts_with = "json")]
        log: Option<Option<String>>,
    },
    /// Play through one JSON object a line, on standard input and output
    Drive {
        #[arg(value_name = "SCENARIO|SAVE")]
        game: String,
        #[command(flatten)]
        setup: Setup,
    },
    /// Write a game's unit table, or one of its results tables, as CSV
    Export {
        game: String,
        /// `units`, or the id of a results table
        table: String,
        #[command(flatten)]
        rules: Rules,
    },
    /// Write a mod that holds a spreadsheet's differences from stock
    Import(Importing),
    /// Start something of your own
    #[command(subcommand)]
    New(New),
    /// List everything that a mod changes
    Changes {
        #[arg(value_name = "MOD")]
        name: String,
    },
    /// Write a mod or a scenario as one zip, with the mods that it needs
    Pack {
        #[arg(value_name = "MOD|SCENARIO")]
        name: String,
        /// [default: its name, with .zip]
        #[arg(long, value_name = "ZIP")]
        to: Option<PathBuf>,
    },
    /// Put the zip of a mod or a scenario in your own folder
    Install { zip: PathBuf },
    /// Write or refresh the type definitions that give a mod or a scenario completion in an editor
    Types {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Write the reference for the Lua API, or for a game's rules, as Markdown
    Api { game: Option<String> },
}

#[derive(Subcommand)]
pub enum Mail {
    /// Start a game, and print where your copy of it is kept
    Start {
        scenario: String,
        /// The side that you play
        #[arg(long, value_name = "SIDE")]
        side: String,
        #[command(flatten)]
        rules: Rules,
        #[arg(long)]
        json: bool,
    },
    /// Close your turn, and write its file
    Send {
        save: PathBuf,
        /// A file, or a folder to put it in
        #[arg(long, value_name = "PATH", default_value = ".")]
        to: PathBuf,
        /// A few words for the other player
        #[arg(long, value_name = "TEXT", default_value = "")]
        message: String,
        /// Have this computer player finish your turn
        #[arg(long, value_name = "LEVEL")]
        player: Option<Level>,
        #[arg(long)]
        json: bool,
    },
    /// Check the other player's file, add it to your copy, and print what happened
    Receive {
        #[arg(value_name = "TURN")]
        file: PathBuf,
        /// Take it though its rules are not those installed, or you have no copy of its game
        #[arg(long)]
        accept: bool,
        #[arg(long)]
        json: bool,
    },
}

#[derive(Subcommand)]
pub enum New {
    /// A small playable scenario, or a copy of another
    Scenario {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        #[arg(long)]
        game: String,
        #[arg(long, value_name = "SCENARIO")]
        from: Option<String>,
    },
    /// A small working mod with a test
    Mod {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        #[arg(long)]
        game: String,
    },
    /// A map of real coastlines, anywhere on Earth
    Map(NewMap),
}

#[derive(Args)]
pub struct NewMap {
    /// A scenario's folder, or a new one, which gets a small scenario
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    #[arg(long)]
    pub game: String,
    /// In degrees; south and west are negative
    #[arg(long, alias = "center", value_name = "LAT,LON", allow_hyphen_values = true, value_parser = crate::maps::centre)]
    pub centre: flagplot_workshop::map::LatLon,
    /// In hexes, or for an area game in spaces
    #[arg(long, value_name = "COLSxROWS", value_parser = crate::maps::size)]
    pub size: (u32, u32),
    /// Nautical miles from one hex or space to the next [default: the game's]
    #[arg(long, value_name = "MILES", allow_negative_numbers = true)]
    pub scale: Option<f64>,
    /// The compass bearing of the top edge
    #[arg(long, value_name = "DEGREES", default_value = "0", allow_negative_numbers = true)]
    pub rotation: f64,
}

#[derive(Args)]
pub struct Importing {
    pub game: String,
    /// `units`, or the id of a results table
    pub table: String,
    /// CSV, TSV or xlsx, with any of the rows and columns that `export` writes
    pub file: PathBuf,
    /// A new folder, or a mod to add to
    #[arg(long, value_name = "DIR")]
    pub into: PathBuf,
    /// Take a row with an unknown id for a new unit
    #[arg(long)]
    pub add: bool,
}

#[derive(Args)]
pub struct Sim {
    pub scenario: String,
    #[arg(long, default_value = "1", value_name = "N")]
    pub games: NonZeroUsize,
    /// Threads to use [default: one per core]
    #[arg(long, value_name = "J")]
    pub jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    pub setup: Setup,
    /// Write a save of every game here
    #[arg(long, value_name = "DIR")]
    pub save_dir: Option<PathBuf>,
    /// Play the same seeds with no mods or options, in this scenario or another, and compare
    #[arg(long, value_name = "SCENARIO", num_args = 0..=1)]
    pub against: Option<Option<String>>,
    /// Add the victory conditions, the losses and the rules that never fired
    #[arg(long)]
    pub details: bool,
    /// Write every table here as CSV
    #[arg(long, value_name = "DIR")]
    pub csv: Option<PathBuf>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Setup {
    /// Fixes the dice. In a run of games, game k uses S + k
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Who plays every side: random, captain, admiral or, outside sim, human
    #[arg(long, value_name = "LEVEL")]
    pub players: Option<Seat>,
    /// Who plays one side
    #[arg(long, value_name = "SIDE=LEVEL", value_parser = seat)]
    pub player: Vec<(String, Seat)>,
    #[command(flatten)]
    pub rules: Rules,
}

#[derive(Args)]
pub struct Rules {
    /// A mod's id, folder or zip; may be repeated
    #[arg(long = "mod", value_name = "MOD")]
    pub mods: Vec<String>,
    /// An optional rule's setting; may be repeated
    #[arg(long = "option", value_name = "ID=VALUE", value_parser = pair)]
    pub options: Vec<(String, String)>,
}

fn pair(text: &str) -> Result<(String, String), String> {
    let (name, value) = text.split_once('=').ok_or("join the two parts with =")?;
    Ok((name.trim().into(), value.trim().into()))
}

fn seat(text: &str) -> Result<(String, Seat), String> {
    let (side, level) = pair(text)?;
    Ok((side, level.parse()?))
}

impl Rules {
    pub fn selection(&self, scenario: &str) -> Selection {
        Selection {
            scenario: scenario.into(),
            mods: self.mods.clone(),
            options: self.options.iter().cloned().collect(),
        }
    }
}

impl Setup {
    /// The seats that the flags fill.
    pub(crate) fn seats(&self, sides: &[Side]) -> Result<BTreeMap<String, Seat>, Failure> {
        let ids = || sides.iter().map(|side| side.id.clone());
        let mut seats: BTreeMap<_, _> = ids().filter_map(|id| Some((id, self.players?))).collect();
        for (side, seat) in &self.player {
            if !ids().any(|id| id == *side) {
                return Err(Failure::Call(format!("--player: {}", unknown("side", side, ids()))));
            }
            seats.insert(side.clone(), *seat);
        }
        Ok(seats)
    }
}
