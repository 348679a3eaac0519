//! Flagplot's engine. It runs the sequence of play, the geometry and the dice; Lua says what they mean.
//!
//! ```no_run
//! use flagplot_core::content::{Selection, Sources};
//! use flagplot_core::{Game, Level};
//!
//! let library = Sources::folder(".".as_ref()).read();
//! let mut game = Game::new(library.bundle(&Selection::of("2nd-fleet/02"))?, 7)?;
//! println!("{}", game.play_out(|_side| Level::Captain)?.level);
//! # Ok::<(), flagplot_core::Problem>(())
//! ```
//!
//! What is documented here keeps working from one release to the next, though a struct may gain fields and an enum
//! variants. The hidden modules, and the crates under `tools/`, serve only Flagplot's own program.

#[doc(hidden)]
pub mod authoring;
pub mod board;
mod check;
pub mod content;
#[doc(hidden)]
pub mod debrief;
mod decision;
mod deployment;
mod dice;
mod game;
mod history;
#[doc(hidden)]
pub mod home;
mod host;
pub mod log;
mod problem;
mod review;
mod state;
mod stored;
#[doc(hidden)]
pub mod survey;
mod value;
pub mod view;
mod visibility;

pub use check::TestResult;
pub use decision::Answer;
pub use dice::fresh_seed;
pub use game::{Arrival, MailStatus, Postbox, TurnFile};
pub use game::{Console, Game, Level, Reloaded, Save, Seat, Undo};
pub use game::{Eyes, Moment, Replay, Ruling, Setting, WantedDie};
pub use problem::{Problem, Refusal, Rejection};
#[doc(hidden)]
pub use problem::{printable, unknown};
