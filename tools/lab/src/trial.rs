//! Playing a run of games, on as many threads as wanted, with one result.

use crate::report::Record;
use crate::{Comparison, Report};
use flagplot_core::content::Bundle;
use flagplot_core::{Game, Level, Problem, Seat};
use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

const STACK_BYTES: usize = 8 << 20;

/// A run of games. Game `k`, counted from 0, has the seed `seed + k`.
#[derive(Clone)]
pub struct Trial {
    pub bundle: Bundle,
    /// Other rules, to play each seed under as well.
    pub baseline: Option<Bundle>,
    /// By side; the captain plays the rest.
    pub players: BTreeMap<String, Level>,
    pub seed: u64,
    pub games: NonZeroUsize,
    /// One for each core, if none.
    pub jobs: Option<NonZeroUsize>,
}

/// How far a run has got, and the means to stop it.
#[derive(Default)]
pub struct Progress {
    taken: AtomicUsize,
    done: AtomicUsize,
    cancelled: AtomicBool,
}

impl Progress {
    /// How many seeds have been played.
    pub fn done(&self) -> usize {
        self.done.load(Relaxed)
    }

    /// The run gives up the games in hand, and reports on those that it has finished.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

/// A game that has just ended.
pub struct Played<'a> {
    pub game: &'a mut Game,
    pub fault: Option<&'a Problem>,
    pub is_baseline: bool,
}

#[derive(Clone, Debug)]
pub struct Findings {
    pub report: Report,
    pub baseline: Option<Report>,
}

impl Findings {
    pub fn comparison(&self) -> Option<Comparison> {
        Some(Comparison::of(&self.report, self.baseline.as_ref()?))
    }

    fn reports(&mut self) -> impl Iterator<Item = &mut Report> {
        std::iter::once(&mut self.report).chain(&mut self.baseline)
    }
}

type Watcher<'a> = &'a (dyn Fn(Played) -> Result<(), Problem> + Sync);

impl Trial {
    /// Plays the games, and shows each to `watcher`. A fault in a game is a finding; an error of the watcher's, or
    /// rules that do not load, end the run.
    pub fn run(&self, progress: &Progress, watcher: Watcher) -> Result<Findings, Problem> {
        if let Some(other) = self.baseline.as_ref().filter(|other| other.game().manifest.id != self.game_id()) {
            let message = format!("{} is not a scenario of {}", other.scenario().id, self.game_id());
            return Err(Problem::new(message).hint("compare scenarios of one game"));
        }
        let findings =
            Findings { report: Report::new(&self.bundle), baseline: self.baseline.as_ref().map(Report::new) };
        let findings = Mutex::new(findings);
        let threads = self.jobs.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        let jobs = threads.min(self.games).get();
        // With fewer games than threads, the admiral has the rest.
        let each = NonZeroUsize::new(threads.get() / jobs).unwrap_or(NonZeroUsize::MIN);
        let work = || self.work(&findings, progress, watcher, each).inspect_err(|_| progress.cancel());
        std::thread::scope(|scope| {
            let start = |_| std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
            let workers = (0..jobs).map(start).collect::<Result<Vec<_>, _>>().map_err(|error| {
                progress.cancel();
                Problem::new(format!("cannot start {jobs} threads: {error}"))
            })?;
            workers.into_iter().try_for_each(|one| one.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })?;
        Ok(findings.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    /// One of the run's games at its start. Played out, it goes as it did in the run.
    pub fn opening(&self, seed: u64) -> Result<Game, Problem> {
        let mut game = self.seated(&self.bundle)?;
        game.restart(seed).map(|()| game)
    }

    fn game_id(&self) -> &str {
        &self.bundle.game().manifest.id
    }

    fn level(&self, side: &str) -> Level {
        self.players.get(side).copied().unwrap_or(Level::Captain)
    }

    fn seated(&self, bundle: &Bundle) -> Result<Game, Problem> {
        let mut game = Game::ready(bundle.clone())?;
        for side in bundle.sides() {
            game.set_seat(&side.id, Seat::Computer(self.level(&side.id)));
        }
        Ok(game)
    }

    /// Plays seeds until none is left, in one interpreter for each set of rules.
    fn work(
        &self,
        findings: &Mutex<Findings>,
        progress: &Progress,
        watcher: Watcher,
        threads: NonZeroUsize,
    ) -> Result<(), Problem> {
        let bundles = std::iter::once(&self.bundle).chain(&self.baseline);
        let mut games = bundles.map(|bundle| self.seated(bundle)).collect::<Result<Vec<_>, _>>()?;
        games.iter_mut().for_each(|game| game.set_threads(threads));
        let findings = || findings.lock().unwrap_or_else(PoisonError::into_inner);
        let numbers = std::iter::repeat_with(|| progress.taken.fetch_add(1, Relaxed));
        'run: for number in numbers.take_while(|number| *number < self.games.get()) {
            let mut records = Vec::new();
            for game in &mut games {
                let played = self.play(game, self.seed.wrapping_add(number as u64), progress);
                if progress.is_cancelled() {
                    break 'run;
                }
                let record = Record::of(game, played);
                watcher(Played { game, fault: record.end.as_ref().err(), is_baseline: !records.is_empty() })?;
                records.push(record);
            }
            findings().reports().zip(records).for_each(|(report, record)| report.add(number, record));
            progress.done.fetch_add(1, Relaxed);
        }
        let usages = games.iter_mut().map(Game::usage).collect::<Result<Vec<_>, _>>()?;
        findings().reports().zip(usages).for_each(|(report, usage)| report.usage.merge(usage));
        Ok(())
    }

    fn play(&self, game: &mut Game, seed: u64, progress: &Progress) -> Result<(), Problem> {
        game.restart(seed)?;
        while let Some(side) = game.to_move().filter(|_| !progress.is_cancelled()) {
            game.play(self.level(side))?;
        }
        Ok(())
    }
}
