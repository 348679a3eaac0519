//! The screen that a game is played on.

mod boxes;
mod dialogs;
mod dock;
mod draft;
mod forms;
mod handling;
mod keys;
mod lesson;
mod mail;
mod masthead;
mod own_dice;
mod prompt;
mod referee;
mod report;
mod roster;
mod scene;
mod table;
mod timeline;
mod tray;

pub use dialogs::story_ui;
pub use handling::{Aim, Meaning};
pub use keys::keys_are_free;
pub use masthead::bar;
pub use scene::{Act, Request, Scene};

use crate::house::{Console, Subject};
use crate::panels::{self, Tab};
use crate::settings::{Preferences, Settings};
use crate::worker::{Charter, Intent, Notice, Report, Snapshot, Worker};
use crate::{Start, widgets};
use egui::{CentralPanel, Ui};
use flagplot_core::Problem;
use std::path::{Path, PathBuf};
use table::Table;

/// A game in progress: its worker, and the table once the first snapshot has come.
pub struct Play {
    worker: Worker,
    table: Option<Table>,
    problems: Vec<Problem>,
    console: Console,
    preferences: Preferences,
    new_game: bool,
    start: Start,
    /// Why the turn file that it starts from needs the player's trust.
    doubts: Vec<String>,
    mishap: Option<Problem>,
}

impl Play {
    pub fn new(charter: Charter, ctx: &egui::Context) -> Self {
        Self {
            preferences: charter.preferences,
            new_game: charter.is_new_game(),
            start: charter.start.clone(),
            doubts: Vec::new(),
            mishap: None,
            worker: Worker::spawn(charter, ctx.clone()),
            table: None,
            problems: Vec::new(),
            console: Console::default(),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_busy() && self.doubts.is_empty()
    }

    pub fn export_chart(&mut self, path: PathBuf) {
        if let Some(table) = &mut self.table {
            table.sitting = Some(report::Sitting::new(path));
        }
    }

    pub fn export_log(&mut self, ui: &Ui, path: &Path) -> Result<(), Problem> {
        let Some(table) = &mut self.table else { return Ok(()) };
        report::write_log(&table.snapshot, path)?;
        table.announce(ui, Notice::News(format!("Wrote {}", path.display())));
        Ok(())
    }

    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.table.as_ref().map(|table| &*table.snapshot)
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub fn subject(&self) -> Option<Subject> {
        let snapshot = self.snapshot()?;
        let scenario = &snapshot.edition.reference.scenario;
        Some(Subject {
            game: scenario.game.clone(),
            title: scenario.title.clone(),
            selection: snapshot.selection.clone(),
        })
    }

    /// There is none while the curtain is down, since it reads the secrets of the side to move.
    pub fn console_ui(&mut self, ui: &mut Ui) {
        let side = self.snapshot().filter(|snapshot| !snapshot.curtain).map(|snapshot| snapshot.view.side.clone());
        if let Some(code) = side.and_then(|side| self.console.ui(ui, &side)) {
            self.send(Intent::Console(code));
        }
    }

    pub fn send(&mut self, intent: Intent) {
        let serial = self.table.as_ref().map_or(0, |table| table.snapshot.serial);
        self.worker.send(serial, intent);
    }

    pub fn ui(&mut self, ui: &mut Ui, settings: &mut Settings) -> Option<Request> {
        if let Err(problem) = self.read_reports(ui, settings) {
            return Some(Request::Fail(problem));
        }
        if settings.play != self.preferences {
            self.preferences = settings.play;
            self.send(Intent::Prefer(settings.play));
        }
        let Some(table) = &mut self.table else {
            return self.opening_ui(ui);
        };
        let mut request = self.mishap.take().map(Request::Tell);
        for act in table.ui(ui, settings, &self.problems) {
            match act {
                Act::Send(intent) => self.send(intent),
                Act::Request(wanted) => request = Some(wanted),
                other => unreachable!("the table keeps {other:?} to itself"),
            }
        }
        request
    }

    /// Keeps up with the game, even while another screen covers it.
    pub fn read_reports(&mut self, ui: &Ui, settings: &mut Settings) -> Result<(), Problem> {
        while let Some(report) = self.worker.receive() {
            match (report, &mut self.table) {
                (Report::Failed(problem), _) => return Err(problem),
                (Report::Doubted(doubts), _) => self.doubts = doubts,
                (Report::Mishap(problem), _) => self.mishap = Some(problem),
                (Report::Problems(problems), _) => {
                    if problems.is_empty() {
                        settings.layout.retain_tabs(|tab| *tab != Tab::Problems);
                    } else {
                        panels::open(&mut settings.layout, Tab::Problems);
                    }
                    self.problems = problems;
                }
                (Report::Console(reply), _) => self.console.hear(reply),
                (Report::Snapshot(snapshot), None) => self.table = Some(Table::new(snapshot, self.new_game)),
                (Report::Snapshot(snapshot), Some(table)) => table.update(snapshot),
                (Report::Reply { serial, query, reply }, Some(table)) if serial == table.snapshot.serial => {
                    table.oracle.learn(query, reply);
                }
                (Report::Notice(notice), Some(table)) => table.announce(ui, notice),
                _ => {}
            }
        }
        Ok(())
    }

    /// Until there is a view to show.
    fn opening_ui(&self, ui: &mut Ui) -> Option<Request> {
        let page = CentralPanel::default_margins().show(ui, |ui| {
            ui.vertical_centered(|ui| {
                ui.add_space(ui.available_height() * 0.35);
                ui.set_max_width(560.0);
                ui.label(widgets::title("Laying out the chart…", 26.0));
                self.problems.iter().for_each(|problem| widgets::problem_ui(ui, problem));
                !self.problems.is_empty() && ui.button("Home").clicked()
            })
        });
        if let (Start::Turn { path, .. }, [_, ..]) = (&self.start, &self.doubts[..]) {
            let trusted = mail::doubts_ui(ui, &self.doubts)?;
            return Some(Request::Start(if trusted {
                Start::Turn { path: path.clone(), trusted }
            } else {
                Start::Home
            }));
        }
        page.inner.inner.then_some(Request::Start(Start::Home))
    }
}
