//! The real binary, run as a user or a script would run it.

mod check;
#[path = "../../core/tests/engine/content.rs"]
mod content;
mod drive;
mod export;
mod fixture;
mod formats;
mod import;
mod lab;
mod list;
mod mail;
mod maps;
mod mods;
mod play;
mod scenarios;
mod sim;
mod stock;
mod workbook;
