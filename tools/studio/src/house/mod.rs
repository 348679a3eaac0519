//! House rules: the mod manager, the table editors, the rule browser and the scripts. It comes up over the home
//! screen or over a running game, which takes up each change as it is made.

mod bars;
mod bench;
mod choice;
mod console;
mod dialogs;
mod grid;
mod heat;
mod mods;
mod options;
mod parts;
mod rules;
mod scripts;
mod tables;

pub use choice::Choices;
pub use console::Console;
pub use options::options_ui;
pub use parts::problem_ui;

use crate::play::Play;
use crate::theme::palette;
use crate::worker::Intent;
use bench::{Bench, Inspected, Job};
use dialogs::Dialog;
use egui::{CentralPanel, Frame, Ui};
use flagplot_core::content::{Selection, Sources};
use flagplot_workshop::variant::{Loaded, Picture, Variant};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What the player has come for.
#[derive(Clone, Debug)]
pub enum Errand {
    Mods,
    NewMod,
    /// A table by its id.
    Table(String),
    /// A file as problems name it, and a line.
    Script(String, Option<usize>),
    /// A file that was dropped on the window.
    Dropped(PathBuf),
}

/// The rules that are being changed.
#[derive(Clone)]
pub struct Subject {
    pub game: String,
    /// The scenario's.
    pub title: String,
    pub selection: Selection,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Page {
    Mods,
    Tables,
    Rules,
    Scripts,
}

/// What a page hands back.
enum Act {
    Do(Job),
    Ask(Dialog),
    Run(Errand),
    OpenFolder(PathBuf),
    /// After the page has been drawn, so that it keeps what was being typed.
    TurnTo(Page),
}

pub struct House {
    subject: Subject,
    bench: Bench,
    picture: Option<Picture>,
    /// The last rules that loaded.
    loaded: Option<Arc<Loaded>>,
    inspected: Option<Inspected>,
    page: Page,
    tables: tables::Tables,
    rules: rules::Rules,
    scripts: scripts::Scripts,
    dialog: Option<Dialog>,
    news: Option<String>,
    /// Waiting for the first picture, or for the next frame.
    errand: Option<Errand>,
    /// It closes once the bench has finished.
    leaving: bool,
}

impl House {
    pub fn new(sources: &Sources, home: &Path, subject: Subject, errand: Errand, ctx: &egui::Context) -> Self {
        let (sources, home, Subject { game, selection, .. }) = (sources.clone(), home.to_owned(), subject.clone());
        Self {
            subject,
            bench: Bench::spawn(move || Variant::open(sources, &home, &game, selection), ctx.clone()),
            picture: None,
            loaded: None,
            inspected: None,
            page: Page::Mods,
            tables: tables::Tables::default(),
            rules: rules::Rules::default(),
            scripts: scripts::Scripts::default(),
            dialog: None,
            news: None,
            errand: Some(errand),
            leaving: false,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.bench.is_busy() || self.leaving
    }

    pub fn run(&mut self, errand: Errand) {
        self.errand = Some(errand);
    }

    /// Returns whether it has closed.
    pub fn ui(&mut self, ui: &mut Ui, mut play: Option<&mut Play>, choices: &mut Choices) -> bool {
        self.read_reports(play.as_deref_mut(), choices);
        if self.leaving && !self.bench.is_busy() {
            return true;
        }
        let mut acts = Vec::from_iter(self.errand.take_if(|_| self.picture.is_some()).map(Act::Run));
        self.bar_ui(ui, play.is_some(), &mut acts);
        self.status_ui(ui, play.as_deref().and_then(Play::snapshot), &mut acts);
        let faults = play.as_deref().map_or(&[][..], Play::problems);
        let broken = self.picture.as_ref().and_then(|picture| picture.loaded.as_ref().err());
        let problems =
            Vec::from_iter(broken.into_iter().chain(faults.iter().filter(|it| Some(*it) != broken)).cloned());
        let unmarked = problems.iter().filter(|problem| self.page != Page::Scripts || !self.scripts.shows(problem));
        bars::problems_ui(ui, &Vec::from_iter(unmarked), play.is_some(), &mut acts);
        CentralPanel::no_frame().frame(Frame::new().fill(palette(ui).paper)).show(ui, |ui| {
            let Some(picture) = &self.picture else { return };
            match (self.page, &self.loaded) {
                (Page::Mods, _) => mods::mods_ui(ui, picture, self.inspected.as_ref(), &mut acts),
                (Page::Scripts, _) => self.scripts.ui(ui, picture, &problems, play.as_deref_mut(), &mut acts),
                (Page::Tables, Some(loaded)) => self.tables.ui(ui, loaded, picture, &mut acts),
                (Page::Rules, Some(loaded)) => self.rules.ui(ui, loaded, &mut acts),
                (_, None) => drop(ui.centered_and_justified(|ui| ui.weak("This needs rules that load."))),
            }
        });
        self.scripts.keep_unsaved(ui.ctx());
        if let Some(answer) = self.dialog.as_mut().and_then(|dialog| dialog.ui(ui, play.is_none())) {
            self.dialog = None;
            acts.extend(answer);
            ui.ctx().request_repaint();
        }
        for act in acts {
            self.act(act, play.is_some());
            ui.ctx().request_repaint();
        }
        false
    }

    fn read_reports(&mut self, mut play: Option<&mut Play>, choices: &mut Choices) {
        while let Some(report) = self.bench.receive() {
            if report.changed {
                choices.remember(&self.subject.game, &report.picture.selection);
                play.iter_mut().for_each(|play| play.send(Intent::ChangeRules(report.picture.selection.clone())));
            }
            match report.outcome {
                Ok(done) => {
                    self.news = done.news.or(self.news.take());
                    self.errand = done.file.map(|file| Errand::Script(file, None)).or(self.errand.take());
                }
                Err(problems) => (self.dialog, self.leaving) = (Some(Dialog::Failure(problems)), false),
            }
            if !self.bench.is_busy() {
                self.tables.forget_pending();
            }
            self.scripts.take_in(&report.picture);
            self.loaded = report.picture.loaded.clone().ok().or(self.loaded.take());
            (self.picture, self.inspected) = (Some(report.picture), report.inspected);
        }
    }

    fn act(&mut self, act: Act, in_game: bool) {
        match act {
            Act::Do(job) => {
                if let Job::Create { .. } = job {
                    self.page = Page::Tables;
                }
                self.news = None;
                self.bench.send(job);
            }
            Act::Ask(dialog) => self.dialog = Some(dialog),
            Act::OpenFolder(folder) => self.news = Some(parts::open_folder(&folder)),
            Act::TurnTo(page) => (self.page, self.news) = (page, None),
            Act::Run(Errand::Mods) => self.page = Page::Mods,
            Act::Run(Errand::NewMod) => self.dialog = Some(Dialog::new_mod()),
            Act::Run(Errand::Table(id)) => {
                self.page = Page::Tables;
                self.tables.choose(&id);
            }
            Act::Run(Errand::Script(file, line)) => {
                match self.picture.as_ref().is_some_and(|picture| self.scripts.open(picture, &file, line)) {
                    true => self.page = Page::Scripts,
                    false => self.news = Some(format!("{file} is not among the installed rules")),
                }
            }
            Act::Run(Errand::Dropped(path)) if dialogs::is_spreadsheet(&path) && self.page == Page::Tables => {
                self.act(Act::Do(self.tables.importing()(path)), in_game);
            }
            Act::Run(Errand::Dropped(path)) if dialogs::is_spreadsheet(&path) => {
                self.page = Page::Tables;
                self.news = Some("Choose the spreadsheet's table, and drop it again".into());
            }
            Act::Run(Errand::Dropped(zip)) => {
                self.page = Page::Mods;
                self.act(Act::Do(Job::Install { zip, enable: !in_game }), in_game);
            }
        }
    }
}
