//! Showing the past: the whole game, or what a turn file has brought.

use super::host::Host;
use super::messages::{Cueing, Notice, Timeline};
use crate::chart::cues;
use crate::saves;
use flagplot_core::{Eyes, Moment, Problem, Rejection, Replay};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// For a moment with no move or strike in it, at normal pace.
const QUIET_SECONDS: f32 = 0.45;
/// With animation off, a replay must still be slow enough to stop.
const LEAST_SECONDS: f32 = 0.05;

pub struct Showing {
    pub replay: Replay,
    moments: Arc<[Moment]>,
    is_news: bool,
    /// Only the last of a drag's many is gone to.
    sought: Option<usize>,
    /// While it plays, when the next moment is due.
    next: Option<Instant>,
}

impl Showing {
    pub fn new(replay: Replay, is_news: bool) -> Self {
        Self { moments: replay.moments().cloned().collect(), replay, is_news, sought: None, next: None }
    }

    pub fn due(&self) -> Option<Instant> {
        self.sought.map(|_| Instant::now()).or(self.next)
    }

    pub fn timeline(&self) -> Timeline {
        Timeline {
            moments: self.moments.clone(),
            at: self.replay.at(),
            is_playing: self.next.is_some(),
            eyes: self.replay.eyes().clone(),
            open_eyes: self.replay.open_eyes(),
            branch_refusal: self.replay.branch_refusal(),
            is_news: self.is_news,
        }
    }
}

impl Host<'_> {
    pub fn begin_replay(&mut self, moment: usize) -> Result<(), Problem> {
        let mut replay = Replay::open(self.game.save())?;
        let widest = replay.open_eyes().into_iter().find(|eyes| *eyes == Eyes::All);
        replay.look_through(widest.unwrap_or(Eyes::Side(self.viewer.clone())))?;
        replay.seek(moment)?;
        (self.showing, self.bench) = (Some(Showing::new(replay, false)), None);
        Ok(())
    }

    pub fn cue(&mut self, cueing: Cueing) -> Result<(), Rejection> {
        match (cueing, &mut self.showing) {
            (Cueing::Begin, _) => self.begin_replay(0)?,
            (_, None) => return Ok(()),
            (Cueing::Seek(moment), Some(showing)) => {
                (showing.sought, showing.next) = (Some(moment), None);
                return Ok(());
            }
            (Cueing::Play(on), Some(showing)) => {
                showing.next = on.then(Instant::now);
                showing.sought =
                    (on && !showing.is_news && showing.replay.at() + 1 == showing.moments.len()).then_some(0);
            }
            (Cueing::LookThrough(eyes), Some(showing)) => {
                showing.replay.look_through(eyes)?;
                showing.moments = showing.replay.moments().cloned().collect();
            }
            (Cueing::Branch, Some(_)) => self.branch()?,
            (Cueing::End, Some(_)) => self.showing = None,
        }
        self.hurried = true;
        self.look_again();
        self.publish();
        Ok(())
    }

    /// Goes to the moment that is sought, or is next.
    pub fn run_replay(&mut self) -> Result<(), Problem> {
        let Some(showing) = &mut self.showing else { return Ok(()) };
        let following = showing.replay.at() + 1;
        let moment = showing.sought.take().unwrap_or(following);
        self.hurried = moment != following;
        if moment < showing.moments.len() {
            showing.replay.seek(moment)?;
            let log = showing.replay.log();
            let news = cues::of(log.get(self.paced..).unwrap_or_default());
            let seconds = news.iter().map(|cue| cue.seconds).sum::<f32>().max(QUIET_SECONDS);
            let pause = (seconds * self.charter.preferences.pace.factor()).max(LEAST_SECONDS);
            showing.next = showing.next.map(|_| Instant::now() + Duration::from_secs_f32(pause));
        } else if showing.is_news && showing.next.is_some() {
            self.showing = None;
            self.look_again();
        } else {
            showing.next = None;
        }
        self.publish();
        Ok(())
    }

    /// The game that it came from stays in its own autosave.
    fn branch(&mut self) -> Result<(), Rejection> {
        if let Some(refusal) = self.showing.as_ref().and_then(|showing| showing.replay.branch_refusal()) {
            return Err(refusal.into());
        }
        let Some(showing) = self.showing.take() else { return Ok(()) };
        self.save();
        self.game = showing.replay.branch()?;
        self.autosave = saves::unused(&self.charter.home, &self.game.bundle().scenario().file.title);
        self.watch.start_over(self.game.bundle().selection().clone());
        (self.edition, self.private, self.given) = (None, false, Vec::new());
        self.setting_up.clear();
        self.played();
        self.check_rules();
        self.tell(Notice::News("This is a new game, with fresh dice. Home still has the old one.".into()));
        Ok(())
    }
}
