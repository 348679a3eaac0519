//! The thread that owns the game, and the window's end of the line to it.

mod host;
mod intents;
mod messages;
mod opening;
mod oracle;
mod publishing;
mod refereeing;
mod reload;
mod replaying;
mod selection;

pub use messages::{Bench, Cueing, Held, Intent, Mode, Notice, Post, Report, Snapshot, Timeline, Whistle};
pub use oracle::Oracle;

use crate::Start;
use crate::settings::Preferences;
use flagplot_core::content::Sources;
use messages::Mail;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

/// What a game is opened with.
pub struct Charter {
    pub sources: Sources,
    pub home: PathBuf,
    pub start: Start,
    pub preferences: Preferences,
}

impl Charter {
    pub fn is_new_game(&self) -> bool {
        matches!(self.start, Start::Scenario { .. } | Start::Mail { .. })
    }
}

/// Sends reports, and wakes the window to read them.
struct Reporter {
    reports: Sender<Report>,
    window: egui::Context,
}

impl Reporter {
    fn send(&self, report: Report) {
        if self.reports.send(report).is_ok() {
            self.window.request_repaint();
        }
    }
}

/// A running game. Dropping it saves the game and ends the thread.
pub struct Worker {
    mail: Sender<Mail>,
    reports: Receiver<Report>,
    thread: Option<JoinHandle<()>>,
    sent: usize,
    settled: Option<usize>,
}

impl Worker {
    pub fn spawn(charter: Charter, window: egui::Context) -> Self {
        let (mail, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        let reporter = Reporter { reports: outbox, window };
        let to_self = mail.clone();
        let thread = std::thread::Builder::new()
            .name("game".into())
            .stack_size(16 << 20)
            .spawn(move || host::run(charter, &inbox, to_self, &reporter))
            .expect("the system starts a thread");
        Self { mail, reports, thread: Some(thread), sent: 0, settled: None }
    }

    /// `serial` is that of the snapshot which the player was looking at.
    pub fn send(&mut self, serial: u64, intent: Intent) {
        self.sent += usize::from(self.mail.send(Mail::Intent { serial, intent }).is_ok());
    }

    pub fn receive(&mut self) -> Option<Report> {
        let report = self.reports.try_recv().ok()?;
        self.settled = match report {
            Report::Idle { intents } => Some(intents),
            _ => None,
        };
        Some(report)
    }

    /// Whether more reports will come without the player doing anything.
    pub fn is_busy(&self) -> bool {
        self.settled != Some(self.sent)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // Either fails only if the thread has ended already, and has said why.
        self.mail.send(Mail::Stop).ok();
        self.thread.take().map(JoinHandle::join);
    }
}
