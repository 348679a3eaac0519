//! Carrying out what the player asks.

use super::host::{Flow, Host};
use super::messages::{Intent, Notice, Report};
use super::selection::Given;
use flagplot_core::{Answer, Console, Postbox, Problem, Rejection, Undo};
use std::path::PathBuf;
use std::time::Instant;

impl Host<'_> {
    pub fn obey(&mut self, serial: u64, intent: Intent) {
        if let Err(rejection) = self.carry_out(serial, intent) {
            self.switching_to = None;
            self.reject(rejection);
        }
    }

    pub fn reject(&mut self, rejection: Rejection) {
        match rejection {
            Rejection::Refused(refusal) => self.tell(Notice::Refused(refusal)),
            Rejection::Fault(problem) => self.complain(problem),
        }
    }

    pub fn tell(&self, notice: Notice) {
        self.reporter.send(Report::Notice(notice));
    }

    fn carry_out(&mut self, serial: u64, intent: Intent) -> Result<(), Rejection> {
        match intent {
            // A second click, aimed at a decision that has gone.
            Intent::Answer(_) | Intent::Switch(_) | Intent::Deselect | Intent::SetUp | Intent::Die(_)
                if serial < self.posed => {}
            Intent::Undo | Intent::Hurry if self.showing.is_some() || self.bench.is_some() => {}
            Intent::Ask(_) if serial != self.serial => {}
            Intent::Answer(answer) => self.answer(&answer)?,
            Intent::Switch(piece) => self.switch(piece)?,
            Intent::SetUp => {
                self.setting_up.insert(self.viewer.clone());
                self.played();
            }
            Intent::Deselect => self.deselect()?,
            Intent::Undo => self.undo()?,
            Intent::StandingOrder { kind, key } => {
                (self.game.set_standing_order(&self.viewer, &kind, &key)).map_err(Rejection::Refused)?;
                self.played();
            }
            Intent::Seat { side, seat } => {
                self.game.set_seat(&side, seat);
                self.changed();
            }
            Intent::Begin => {
                if std::mem::take(&mut self.briefing) {
                    self.flow = Flow::Running(Instant::now());
                }
            }
            Intent::Hurry => {
                if let Flow::Running(_) = self.flow {
                    (self.hurried, self.flow) = (true, Flow::Running(Instant::now()));
                }
            }
            Intent::LiftCurtain => (self.private, self.unpublished) = (true, true),
            Intent::Prefer(preferences) => {
                (self.charter.preferences, self.unpublished) = (preferences, true);
            }
            Intent::Ask(queries) => self.queries = queries.into(),
            Intent::SaveAs(path) => {
                let saved = self.game.save().write(&path);
                self.report_written(saved.map(|()| path), "Saved as");
            }
            Intent::UpdateRules => self.follow_installed_rules(self.watch.selection.clone()),
            Intent::ChangeRules(selection) => {
                self.begun = true;
                self.follow_installed_rules(selection);
            }
            Intent::AwayOrder { kind, key } => {
                self.game.set_away_order(&kind, &key)?;
                self.played();
            }
            Intent::Post { path, message } => {
                let sent = Postbox::of(&self.charter.home).send(&mut self.game, &message, &path);
                self.report_written(sent, "Send this file to the other player:");
                self.played();
            }
            Intent::TypeDice(on) => {
                self.game.type_dice(on)?;
                self.played();
            }
            Intent::Die(face) => {
                self.game.give_die(face)?;
                self.played();
            }
            Intent::Referee(whistle) => self.referee(whistle)?,
            Intent::Replay(cueing) => self.cue(cueing)?,
            Intent::Console(code) => {
                let reply = self.game.console(&self.viewer, &code);
                if let Ok(Console::Edited | Console::EditWaiting) = reply {
                    self.played();
                }
                self.reporter.send(Report::Console(reply));
            }
        }
        Ok(())
    }

    fn report_written(&self, written: Result<PathBuf, Problem>, lead: &str) {
        let news = |path: PathBuf| Report::Notice(Notice::News(format!("{lead} {}", path.display())));
        self.reporter.send(written.map_or_else(Report::Mishap, news));
    }

    pub fn played(&mut self) {
        self.begun = true;
        self.changed();
    }

    pub fn answer(&mut self, answer: &Answer) -> Result<(), Rejection> {
        self.game.answer(&self.viewer, answer)?;
        self.given.extend(self.decision.as_ref().map(|decision| Given::new(decision, answer)));
        self.played();
        Ok(())
    }

    /// Whose answer Undo takes back. A solitaire player's last may have been for either side.
    pub fn undoer(&self) -> &str {
        let last = self.given.last().filter(|_| self.undo_kind() == Undo::Free);
        last.map_or(&self.viewer, |given| &given.side)
    }

    pub fn undo(&mut self) -> Result<(), Rejection> {
        let side = self.undoer().to_owned();
        self.game.undo(&side, self.undo_kind())?;
        let last = self.given.iter().rposition(|given| given.side == side);
        self.given.truncate(last.unwrap_or(0));
        self.setting_up.clear();
        self.played();
        Ok(())
    }
}
