//! The real window, driven by its labels and by clicks on its chart, with no display.

mod area_maps;
mod bases;
mod campaign;
mod editor;
mod forms;
mod handling;
mod house;
mod lab;
mod large_games;
mod learning;
mod mail;
mod player;
mod referee;
mod reload;
mod replays;
mod whole_games;
