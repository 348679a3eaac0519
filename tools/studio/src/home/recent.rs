//! The games that can be continued.

use crate::widgets::{self, bold, note, primary};
use crate::{Start, saves};
use egui::{Align, Layout, Ui};
use flagplot_core::Save;
use std::path::{Path, PathBuf};

const MOST: usize = 8;

struct Saved {
    path: PathBuf,
    title: String,
    progress: String,
}

/// The newest saves that can be read.
pub struct Recent(Vec<Saved>);

impl Recent {
    pub fn read(home: &Path) -> Self {
        let saved = |(when, path): (std::time::SystemTime, PathBuf)| {
            let save = Save::read(&path).ok()?;
            let age = match when.elapsed().unwrap_or_default().as_secs() as usize / 60 {
                0 => "just now".into(),
                minutes @ ..60 => widgets::count(minutes, "minute") + " ago",
                minutes @ ..1440 => widgets::count(minutes / 60, "hour") + " ago",
                minutes => widgets::count(minutes / 1440, "day") + " ago",
            };
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let title = match save.mail() {
                Some(mail) if mail.waiting => format!("{}, by mail: sent", save.title()),
                Some(_) => format!("{}, by mail", save.title()),
                None if saves::is_autosave(home, &path) => save.title().into(),
                None => format!("{} ({name})", save.title()),
            };
            Some(Saved { title, progress: format!("{}  ·  {age}", save.progress()), path })
        };
        // A game by mail may rest for weeks, and must not drop off the list meanwhile.
        let is_listed =
            |(rank, (_, path)): &(usize, (_, PathBuf))| *rank < MOST || *rank < MOST * 8 && saves::is_by_mail(path);
        Self(
            saves::recent(home).into_iter().enumerate().filter(is_listed).filter_map(|(_, file)| saved(file)).collect(),
        )
    }

    pub fn ui(&self, ui: &mut Ui) -> Option<Start> {
        let (last, earlier) = self.0.split_first()?;
        let mut chosen = None;
        widgets::card(ui).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(ui.available_width() - 110.0);
                    ui.spacing_mut().item_spacing.y = 1.0;
                    ui.label(bold(&last.title).size(15.0));
                    ui.label(note(&last.progress));
                });
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    chosen = ui.add(primary(ui, "Continue").min_size(egui::vec2(96.0, 32.0))).clicked().then_some(last);
                });
            });
            if !earlier.is_empty() {
                ui.collapsing("Earlier games", |ui| {
                    for saved in earlier {
                        if ui.link(format!("{}  ·  {}", saved.title, saved.progress)).clicked() {
                            chosen = Some(saved);
                        }
                    }
                });
            }
        });
        chosen.map(|saved| Start::Save { path: saved.path.clone(), seats: Default::default() })
    }
}
