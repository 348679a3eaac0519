//! Hot reload. A new game follows the installed rules; a save keeps its own until told otherwise.

use super::host::Host;
use super::messages::{Mail, Notice, Report};

use flagplot_core::content::{Selection, Watcher};
use flagplot_core::{Problem, Reloaded};
use std::path::PathBuf;
use std::sync::mpsc::Sender;

pub struct Watch {
    to_host: Sender<Mail>,
    watcher: Option<(Vec<PathBuf>, Watcher)>,
    following: bool,
    pub selection: Selection,
    /// The installed rules differ, and are not followed.
    pub outdated: bool,
}

impl Watch {
    pub fn new(following: bool, selection: Selection, to_host: Sender<Mail>) -> Self {
        Self { to_host, watcher: None, following, selection, outdated: false }
    }

    /// For a game that keeps its own rules, as a save does.
    pub fn start_over(&mut self, selection: Selection) {
        (self.following, self.selection) = (false, selection);
    }

    fn aim_at(&mut self, folders: Vec<PathBuf>) -> Result<(), Problem> {
        if self.watcher.as_ref().is_none_or(|(watched, _)| *watched != folders) {
            let to_host = self.to_host.clone();
            let watcher = Watcher::new(&folders, move || drop(to_host.send(Mail::FilesChanged)))?;
            self.watcher = Some((folders, watcher));
        }
        Ok(())
    }
}

impl Host<'_> {
    pub fn follow_installed_rules(&mut self, selection: Selection) {
        if self.game.mail().is_some() {
            return self
                .reporter
                .send(Report::Mishap(Problem::new("a game by mail keeps the rules that it began with")));
        }
        (self.watch.following, self.watch.outdated, self.watch.selection) = (true, false, selection);
        self.check_rules();
    }

    /// Compares the installed rules with those in play, and takes them up if they are followed.
    pub fn check_rules(&mut self) {
        self.unpublished = true;
        if self.game.mail().is_some() {
            return;
        }
        let outcome = self.take_up_rules();
        if self.watch.following {
            // An unchanged file mends no fault, so stalled play is tried again and reports its own.
            self.problems = outcome.err().into_iter().collect();
            self.reporter.send(Report::Problems(self.problems.clone()));
            self.look_again();
        }
    }

    fn take_up_rules(&mut self) -> Result<(), Problem> {
        let installed = self.charter.sources.read().bundle(&self.watch.selection)?;
        let watching = self.watch.aim_at(installed.folders());
        if !self.watch.following {
            self.watch.outdated = installed.fingerprint() != self.game.bundle().fingerprint();
            return watching;
        }
        let news = match self.game.reload(installed)? {
            Reloaded::Unchanged => return watching,
            Reloaded::Now => "Rules reloaded",
            Reloaded::AfterStep => "Rules reloaded; they will apply when this step ends",
        };
        self.tell(Notice::News(news.into()));
        watching
    }
}
