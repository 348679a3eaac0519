//! The admiral: a race between the captain's answer and a few others, each played forward on the same seeds.

use super::Game;
use crate::Problem;
use crate::decision::Pick;
use crate::history::Record;
use crate::host::{Advice, Host, Inquiry, Open, Terms};
use crate::state::Task;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Whatever a mod asks for.
const MOST_EFFORT: f64 = 2e8;
/// Work inside built-ins is not counted, so a hostile script needs a limit by the clock too.
const PATIENCE: Duration = Duration::from_secs(60);
/// How many seeds each candidate gets in a round, and in all.
const ROUND: usize = 4;
const MOST_SEEDS: usize = 48;
/// A rival is dropped when even this many standard errors more would not make it the best.
const HOPE: f64 = 1.0;
/// It is played when even this many fewer would leave it better than the captain's answer.
const DOUBT: f64 = 1.0;

/// An answer other than the captain's, and by how much it did better on each seed.
struct Rival {
    candidate: usize,
    gains: Vec<f64>,
}

impl Rival {
    /// The mean gain, moved by some standard errors.
    fn bound(&self, errors: f64) -> f64 {
        let count = self.gains.len() as f64;
        let mean = self.gains.iter().sum::<f64>() / count;
        let variance = self.gains.iter().map(|gain| (gain - mean) * (gain - mean)).sum::<f64>() / (count - 1.0);
        mean + errors * (variance / count).sqrt()
    }
}

impl Game {
    /// How many threads the admiral may use; by default, one for each core. Its answers are the same with any number.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.threads = Some(threads);
    }

    /// The captain's advice, or a better answer.
    pub(super) fn improve(&self, advice: Advice) -> Result<Advice, Problem> {
        let (host, Some(open)) = (&self.host, &self.open) else { return Ok(advice) };
        let mut candidates = vec![advice.pick.clone()];
        let (stream, memory) = (host.stream(open.question.side), host.memory(open.question.side));
        for pick in self.deciding(|host, open| host.candidates(open, stream, memory))? {
            if !candidates.contains(&pick) {
                candidates.push(pick);
            }
        }
        if candidates.len() < 2 {
            return Ok(advice);
        }
        let terms = self.deciding(|host, open| host.search_terms(open))?;
        let terms = Terms { effort: terms.effort.min(MOST_EFFORT), ..terms };
        let Some(inquiry) = self.inquiry(open, candidates, &advice, terms).map(Arc::new) else { return Ok(advice) };
        let threads = self.threads.or(std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        // Counted on from the side's own stream, so they say nothing of the real dice.
        let seed = host.stream(open.question.side).below(usize::MAX) as u64;
        let best = host.aside(|| race(host, &inquiry, terms, seed << 16, threads))?;
        Ok(Advice { pick: inquiry.candidates[best.unwrap_or(0)].clone(), ..advice })
    }

    fn inquiry(&self, open: &Open, candidates: Vec<Pick>, advice: &Advice, terms: Terms) -> Option<Inquiry> {
        let side = open.question.side;
        let (mut start, truth) = (self.step_as_seen(side)?, &self.checkpoints.back()?.state);
        // The die may have been rolled out of the side's sight.
        if truth.may_have_secrets() && start.records.iter().any(|record| matches!(record, Record::Fixed(_))) {
            return None;
        }
        let seen = |task: &Task| truth.task_seen_by(task, side);
        (start.state.cursor, start.state.scope) = (truth.cursor.clone(), truth.scope.clone());
        start.state.agenda = truth.agenda.iter().map(seen).collect();
        Arc::make_mut(&mut start.state.memories)[usize::from(side)] = self.host.memory(side);
        Some(Inquiry {
            start,
            question: open.question.clone(),
            candidates,
            memory: advice.memory.clone(),
            horizon: terms.horizon,
            most_work: (terms.effort / ROUND as f64) as u64,
            deadline: Instant::now() + PATIENCE,
        })
    }
}

/// The candidate that clearly beats the captain's, if any does.
fn race(host: &Host, inquiry: &Arc<Inquiry>, terms: Terms, seed: u64, threads: usize) -> Option<usize> {
    // One rollout shows how many rivals can have two rounds.
    let mut spent = host.rollout(inquiry, 0, seed)?.work as f64;
    let affordable = (terms.effort / (2.0 * ROUND as f64 * spent.max(1.0))) as usize;
    let field = 1..inquiry.candidates.len().min(affordable);
    let mut rivals: Vec<Rival> = field.map(|candidate| Rival { candidate, gains: Vec::new() }).collect();
    for played in (0..MOST_SEEDS).step_by(ROUND) {
        if rivals.is_empty() || spent >= terms.effort {
            break;
        }
        let runners = || std::iter::once(0).chain(rivals.iter().map(|rival| rival.candidate));
        let seeds = (played..played + ROUND).map(|number| seed + 1 + number as u64);
        let runs = seeds.flat_map(|seed| runners().map(move |candidate| (candidate, seed))).collect();
        for heat in host.rollouts(inquiry, runs, threads)?.chunks(rivals.len() + 1) {
            spent += heat.iter().map(|outcome| outcome.work as f64).sum::<f64>();
            for (rival, outcome) in rivals.iter_mut().zip(&heat[1..]) {
                rival.gains.push(outcome.standing - heat[0].standing);
            }
        }
        let bar = rivals.iter().map(|rival| rival.bound(-DOUBT)).fold(terms.margin, f64::max);
        rivals.retain(|rival| rival.bound(HOPE) >= bar && rival.bound(HOPE) > terms.margin);
        if matches!(&rivals[..], [only] if played > 0 && only.bound(-3.0 * DOUBT) > terms.margin) {
            break;
        }
    }
    let sound = rivals.iter().filter(|rival| rival.gains.len() > ROUND && rival.bound(-DOUBT) > terms.margin);
    sound.min_by(|a, b| b.bound(-DOUBT).total_cmp(&a.bound(-DOUBT))).map(|rival| rival.candidate)
}
