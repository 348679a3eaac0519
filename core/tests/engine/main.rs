//! The engine, tested through its public interface on the toy game Picket and on mods made for each test.
//!
//! Picket's map, with even columns half a hex lower. A boom lies between 0105 and column 02.
//!
//! ```text
//!      01 02 03 04 05 06 07 08
//!  01   .  .  .  #  .  .  .  .     # land
//!  02   .  .  .  .  .  .  .  .     ~ shoal
//!  03   .  .  ~  .  .  .  .  .
//!  04   .  .  .  #  .  .  .  .
//!  05   .  .  .  .  .  .  .  .
//! ```

mod admiral;
mod console;
mod content;
mod decisions;
mod determinism;
mod fixture;
mod hidden;
mod lessons;
mod limits;
mod mail;
mod mods;
mod odds;
mod options;
mod overrides;
mod packages;
mod queries;
mod referee;
mod reload;
mod replays;
mod routes;
mod rule_tests;
mod sandbox;
mod saves;
mod spaces;
mod typed_dice;
mod undo;
mod watcher;
