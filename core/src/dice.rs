//! Seeded randomness. Ranges and shuffles derive from `next_u32` alone, because rand's own
//! change between versions.

use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

/// One of a seed's independent streams, at a position.
pub(crate) struct Stream(ChaCha8Rng);

/// What a stream is for.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Dice,
    Handles,
    Player(u8),
}

/// From a roll on, the dice come from another seed: after a turn file, and in a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reseed {
    /// How many seeded dice had been rolled.
    pub from: u64,
    pub seed: u64,
}

/// The face, from 0, of a game's `number`th seeded die.
pub(crate) fn face(seed: u64, reseeds: &[Reseed], number: u64, sides: u32) -> u32 {
    let seed = reseeds.iter().rfind(|one| one.from <= number).map_or(seed, |one| one.seed);
    Stream::new(seed, Purpose::Dice, number).below(sides as usize) as u32
}

/// A number that nobody can foretell.
pub fn fresh_seed() -> u64 {
    getrandom::u64().expect("the system gives random numbers")
}

impl Stream {
    /// The stream for the `turn`th use, so that its whole state is one number.
    pub fn new(seed: u64, purpose: Purpose, turn: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(match purpose {
            Purpose::Dice => 0,
            Purpose::Handles => 1,
            Purpose::Player(side) => 2 + u64::from(side),
        });
        generator.set_word_pos(u128::from(turn) << 24);
        Self(generator)
    }

    /// A number below `count`, each as likely; 0 if `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        let count = (count as u64).clamp(1, 1 << 32);
        let fair = (1 << 32) / count * count;
        loop {
            let word = u64::from(self.0.next_u32());
            if word < fair {
                return (word % count) as usize;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_comes_up_about_equally() {
        let mut faces = [0; 10];
        for turn in 0..10_000 {
            faces[Stream::new(7, Purpose::Dice, turn).below(10)] += 1;
        }
        // Four standard deviations of a binomial(10000, 0.1) is 120.
        assert!(faces.iter().all(|n| (880..=1120).contains(n)), "{faces:?}");
    }

    /// Saves verify their dice against the seed, so these values, taken from the generator, may never change.
    #[test]
    fn the_stream_is_pinned() {
        let rolls: Vec<_> = (0..12).map(|turn| Stream::new(1, Purpose::Dice, turn).below(10)).collect();
        let mut cards = [1, 2, 3, 4, 5];
        Stream::new(1, Purpose::Player(0), 0).shuffle(&mut cards);
        assert_eq!((rolls, cards), (vec![9, 7, 2, 1, 5, 8, 2, 5, 0, 4, 9, 0], [1, 4, 5, 3, 2]));
    }
}
