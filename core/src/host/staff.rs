//! Threads that share the admiral's rollouts, each with an interpreter of its own.

use super::{Host, Inquiry, Outcome};
use crate::content::Bundle;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Sender, channel};

const STACK_BYTES: usize = 8 << 20;

/// Rollouts to be made, by candidate and seed.
struct Round {
    inquiry: Arc<Inquiry>,
    runs: Vec<(usize, u64)>,
    taken: AtomicUsize,
}

type Returns = Sender<(usize, Option<Outcome>)>;

/// The threads are started when first needed, and end with their host.
#[derive(Default)]
pub(super) struct Staff(Vec<Sender<(Arc<Round>, Returns)>>);

impl Round {
    fn work(&self, host: &Host, returns: &Returns) {
        let numbers = std::iter::repeat_with(|| self.taken.fetch_add(1, Relaxed));
        for number in numbers.take_while(|&number| number < self.runs.len()) {
            let (candidate, seed) = self.runs[number];
            let _ = returns.send((number, host.rollout(&self.inquiry, candidate, seed)));
        }
    }
}

impl Staff {
    /// A thread that cannot start or load the rules takes no rollouts, so the others make them.
    fn recruit(&mut self, bundle: Bundle) {
        let (sender, rounds) = channel::<(Arc<Round>, Returns)>();
        let serve = move || {
            let Ok(host) = Host::load(bundle) else { return };
            rounds.into_iter().for_each(|(round, returns)| round.work(&host, &returns));
        };
        let _ = std::thread::Builder::new().name("admiral".into()).stack_size(STACK_BYTES).spawn(serve);
        self.0.push(sender);
    }
}

impl Host {
    /// Makes rollouts on this thread and others; none if any fails. The result does not depend on `threads`.
    pub fn rollouts(&self, inquiry: &Arc<Inquiry>, runs: Vec<(usize, u64)>, threads: usize) -> Option<Vec<Outcome>> {
        let (count, (returns, returned)) = (runs.len(), channel());
        let round = Arc::new(Round { inquiry: inquiry.clone(), runs, taken: 0.into() });
        let mut staff = self.staff.borrow_mut();
        while staff.0.len() + 1 < threads {
            staff.recruit(self.bundle.clone());
        }
        for officer in &staff.0[..threads - 1] {
            let _ = officer.send((round.clone(), returns.clone()));
        }
        round.work(self, &returns);
        drop(returns);
        let mut outcomes = vec![None; count];
        returned.into_iter().take(count).for_each(|(number, outcome)| outcomes[number] = outcome);
        outcomes.into_iter().collect()
    }
}
