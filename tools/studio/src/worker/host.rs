//! The worker's loop: computers play, standing orders are followed, and people are waited for.

use super::messages::{Bench, Edition, Mail, Report};
use super::opening::{Opened, Unopened};
use super::oracle::{Query, Reply};
use super::reload::Watch;
use super::replaying::Showing;
use super::selection::Given;
use super::{Charter, Reporter, opening};
use crate::Start;
use crate::chart::cues;
use flagplot_core::view::Decision;
use flagplot_core::{Game, Level, Problem, Seat, Undo};
use std::collections::{BTreeSet, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

/// How often the window hears from computers that play without pauses.
const HEARTBEAT: Duration = Duration::from_millis(300);
/// And how often their game is saved.
const SAVE_EVERY: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
pub enum Flow {
    /// Play goes on by itself, from this moment.
    Running(Instant),
    /// For a person, or because the game is over.
    Waiting,
    /// By a script fault.
    Stalled,
}

pub struct Host<'a> {
    pub charter: Charter,
    pub reporter: &'a Reporter,
    pub game: Game,
    pub flow: Flow,
    pub serial: u64,
    /// The serial at which the open decision came up. A reload leaves it be.
    pub posed: u64,
    /// The side whose view is shown.
    pub viewer: String,
    /// The viewer has had the screen alone since taking over.
    pub private: bool,
    /// What the viewer was last shown to decide.
    pub decision: Option<Decision>,
    pub given: Vec<Given>,
    /// Sides whose set-up is left to the captain.
    pub setting_up: BTreeSet<String>,
    /// A piece to select as soon as it is offered.
    pub switching_to: Option<String>,
    pub hurried: bool,
    /// The opening briefing is up, so computers wait.
    pub briefing: bool,
    pub queries: VecDeque<Query>,
    pub watch: Watch,
    pub problems: Vec<Problem>,
    /// The window has not seen the latest change.
    pub unpublished: bool,
    pub unsaved: bool,
    /// Someone has played, so the game is worth saving.
    pub begun: bool,
    pub bench: Option<Bench>,
    pub showing: Option<Showing>,
    /// About the turn file that the game was opened with.
    pub caution: Option<String>,
    /// The one last shown, with its number.
    pub edition: Option<(usize, Arc<Edition>)>,
    pub autosave: PathBuf,
    pub published_at: Instant,
    saved_at: Instant,
    /// How much of the log the window has had time to show.
    pub paced: usize,
}

/// Runs a game until the window lets go of it.
pub fn run(charter: Charter, inbox: &Receiver<Mail>, to_self: Sender<Mail>, reporter: &Reporter) {
    let served =
        catch_unwind(AssertUnwindSafe(|| Host::open(charter, to_self, reporter).map(|mut host| host.serve(inbox))));
    let crash = "a bug in Flagplot has stopped the game; Continue opens its last autosave";
    match served.unwrap_or_else(|_| Err(Problem::new(crash).into())) {
        Ok(()) => {}
        Err(Unopened::Failed(problem)) => reporter.send(Report::Failed(problem)),
        Err(Unopened::Doubted(doubts)) => reporter.send(Report::Doubted(doubts)),
    }
}

impl<'a> Host<'a> {
    fn open(charter: Charter, to_self: Sender<Mail>, reporter: &'a Reporter) -> Result<Self, Unopened> {
        let Opened { game, news, caution } = opening::open(&charter)?;
        let sides = game.bundle().sides();
        let human = sides.iter().find(|side| game.seat(&side.id) == Seat::Human);
        let viewer = game.mail().map_or(human.unwrap_or(&sides[0]).id.clone(), |mail| mail.side);
        let following = charter.is_new_game() && game.mail().is_none();
        let mut host = Self {
            watch: Watch::new(following, game.bundle().selection().clone(), to_self),
            briefing: charter.is_new_game(),
            autosave: opening::autosave(&charter, &game),
            charter,
            reporter,
            flow: Flow::Running(Instant::now()),
            serial: 0,
            posed: 0,
            paced: game.log(&viewer).len(),
            viewer,
            private: false,
            decision: None,
            given: Vec::new(),
            setting_up: BTreeSet::new(),
            switching_to: None,
            hurried: false,
            queries: VecDeque::new(),
            problems: Vec::new(),
            unpublished: true,
            unsaved: false,
            begun: false,
            bench: None,
            showing: news.map(|news| Showing::new(news, true)),
            caution,
            edition: None,
            published_at: Instant::now(),
            saved_at: Instant::now(),
            game,
        };
        if let Start::Replay { .. } = host.charter.start {
            host.begin_replay(0)?;
        }
        host.current_edition()?;
        host.check_rules();
        Ok(host)
    }

    fn serve(&mut self, inbox: &Receiver<Mail>) {
        let mut intents = 0;
        loop {
            let mail = inbox.try_recv().ok().or_else(|| match self.work() {
                Some(pause) => inbox.recv_timeout(pause).ok(),
                None => {
                    self.reporter.send(Report::Idle { intents });
                    Some(inbox.recv().unwrap_or(Mail::Stop))
                }
            });
            match mail {
                Some(Mail::Intent { serial, intent }) => {
                    intents += 1;
                    self.obey(serial, intent);
                }
                Some(Mail::FilesChanged) => self.check_rules(),
                Some(Mail::Stop) => return self.save(),
                None => {}
            }
        }
    }

    /// Does the most pressing job. Returns how long the next can wait; none if there is no next.
    fn work(&mut self) -> Option<Duration> {
        let due = match (&self.showing, self.flow) {
            (Some(showing), _) => showing.due(),
            (None, Flow::Running(from)) if self.bench.is_none() => Some(from),
            (None, _) => None,
        };
        let pause = due.map(|from| from.saturating_duration_since(Instant::now()));
        if pause == Some(Duration::ZERO) {
            if let Err(problem) = if self.showing.is_some() { self.run_replay() } else { self.advance() } {
                self.stall(problem);
            }
        } else if self.unpublished {
            self.publish();
        } else if self.unsaved {
            self.save();
        } else if let Some(query) = self.queries.pop_front() {
            let reply = query.put_to(&mut self.game).unwrap_or_else(|problem| {
                self.complain(problem);
                Reply::Nothing
            });
            let serial = self.serial;
            self.reporter.send(Report::Reply { serial, query, reply });
        } else {
            return pause;
        }
        Some(Duration::ZERO)
    }

    /// Answers one decision that needs no person, or starts to wait.
    fn advance(&mut self) -> Result<(), Problem> {
        let Some(side) = self.game.to_move().map(str::to_owned) else {
            (self.flow, self.unpublished) = (Flow::Waiting, true);
            return Ok(());
        };
        let is_distant = self.game.mail().is_some_and(|mail| mail.side != side);
        match self.game.seat(&side) {
            _ if self.game.wanted_die(&side).is_some() => return self.wait_for(self.viewer.clone()),
            _ if is_distant && self.game.follow_orders()? => {}
            _ if is_distant => return self.wait_for(self.viewer.clone()),
            Seat::Computer(_) if self.briefing => return self.wait_for(self.viewer.clone()),
            Seat::Computer(_) if self.pause_for_window() => return Ok(()),
            Seat::Computer(level) => self.game.play(level)?,
            Seat::Human if self.leaves_setup_to_captain(&side)? => self.game.play(Level::Captain)?,
            Seat::Human if self.must_be_called(&side)? => return self.wait_for(side),
            Seat::Human if self.game.follow_orders()? => {}
            Seat::Human => return self.wait_for(side),
        }
        self.changed();
        Ok(())
    }

    fn leaves_setup_to_captain(&mut self, side: &str) -> Result<bool, Problem> {
        if self.setting_up.contains(side) {
            if self.game.view(side)?.decision.is_some_and(|decision| decision.setup) {
                return Ok(true);
            }
            self.setting_up.remove(side);
        }
        Ok(false)
    }

    /// A standing order may answer a secret question only sometimes. At a shared screen the other player would
    /// learn something from whether its owner is called, so the owner always is, unless the captain answers them all.
    fn must_be_called(&mut self, side: &str) -> Result<bool, Problem> {
        if side == self.viewer || self.humans() < 2 {
            return Ok(false);
        }
        let decision = self.game.view(side)?.decision;
        Ok(decision.is_some_and(|open| open.secret && self.game.standing_order(side, &open.kind) != "captain"))
    }

    /// Gives the window time to show what has happened. Returns whether that takes any.
    fn pause_for_window(&mut self) -> bool {
        let factor = self.charter.preferences.pace.factor();
        let mut seconds = 0.0;
        if factor > 0.0 && !self.hurried {
            let log = self.game.log(&self.viewer);
            let news = cues::of(log.get(self.paced..).unwrap_or_default());
            seconds = news.iter().map(|cue| cue.seconds * factor).sum();
            self.paced = log.len();
        }
        if seconds > 0.0 {
            self.flow = Flow::Running(Instant::now() + Duration::from_secs_f32(seconds));
        } else if self.decision.is_some() || self.published_at.elapsed() > HEARTBEAT {
            let answered = self.decision.is_some();
            self.publish();
            if answered || self.saved_at.elapsed() > SAVE_EVERY {
                self.save();
            }
        }
        seconds > 0.0
    }

    fn wait_for(&mut self, side: String) -> Result<(), Problem> {
        if side != self.viewer {
            (self.viewer, self.private) = (side, false);
        }
        (self.flow, self.unpublished) = (Flow::Waiting, true);
        self.finish_switch()
    }

    /// Notes that the game has moved on.
    pub fn changed(&mut self) {
        self.look_again();
        self.posed = self.serial;
    }

    /// Notes that what was worked out about the open decision may no longer hold.
    pub fn look_again(&mut self) {
        self.serial += 1;
        self.queries.clear();
        self.flow = Flow::Running(Instant::now());
        self.unpublished = true;
        self.unsaved = self.begun;
    }

    fn stall(&mut self, problem: Problem) {
        (self.flow, self.showing, self.unpublished) = (Flow::Stalled, None, true);
        self.complain(problem);
    }

    pub fn complain(&mut self, problem: Problem) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
            self.reporter.send(Report::Problems(self.problems.clone()));
        }
    }

    pub fn save(&mut self) {
        self.saved_at = Instant::now();
        if !std::mem::take(&mut self.unsaved) {
            return;
        }
        let saved = match self.game.mail() {
            Some(_) => flagplot_core::Postbox::of(&self.charter.home).keep(&mut self.game).map(drop),
            None => self.game.save().write(&self.autosave),
        };
        saved.unwrap_or_else(|problem| self.complain(problem));
    }

    /// At this screen.
    pub fn humans(&self) -> usize {
        let sides = self.game.bundle().sides().iter();
        self.game.mail().map_or_else(|| sides.filter(|side| self.game.seat(&side.id) == Seat::Human).count(), |_| 1)
    }

    pub fn undo_kind(&self) -> Undo {
        let solitaire = self.humans() == self.game.bundle().sides().len();
        if solitaire && self.charter.preferences.free_undo { Undo::Free } else { Undo::Fair }
    }
}
