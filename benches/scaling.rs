//! How the cost of play grows with the pieces, the threads and the length of a run.
//!
//! `cargo bench -p flagplot --no-default-features --bench scaling`

#[path = "../tests/strength/generator.rs"]
mod generator;

use cpu_time::ThreadTime;
use flagplot_core::content::{Library, Selection, Sources};
use flagplot_core::{Game, Level, Problem};
use flagplot_lab::{Progress, Trial};
use generator::{Generator, Size};
use std::sync::Mutex;
use std::time::Instant;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const FORCES: [usize; 3] = [8, 3, 3];
const GAMES: usize = 1000;

fn by_pieces(library: &Library) -> Result<(), Problem> {
    for (scale, games) in [(1, 40), (10, 3)] {
        let bundle = Generator::new(library).scenario(0, Some(Size(FORCES.map(|count| scale * count))));
        let pieces: usize = bundle.scenario().file.deployment.iter().map(|line| line.units.len()).sum();
        let mut game = Game::ready(bundle)?;
        for &level in Level::QUICK {
            let (clock, mut decisions) = (ThreadTime::now(), 0);
            for seed in 0..games {
                game.restart(seed)?;
                game.play_out(|_| level)?;
                decisions += game.decisions() as u128;
            }
            println!("{pieces} pieces, {level}: {} µs a decision", clock.elapsed().as_micros() / decisions);
        }
    }
    Ok(())
}

/// The memory in use, where the system says.
fn resident_megabytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.split_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()? / 1024)
}

fn by_threads(library: &Library) -> Result<(), Problem> {
    let bundle = library.bundle(&Selection::of("2nd-fleet/01"))?;
    for jobs in [2, 1] {
        let games = (GAMES * jobs / 2).try_into().expect("some games");
        let (jobs, bundle) = (jobs.try_into().ok(), bundle.clone());
        let trial = Trial { bundle, baseline: None, players: Default::default(), seed: 0, games, jobs };
        let (start, memory) = (Instant::now(), Mutex::new(Vec::new()));
        trial.run(&Progress::default(), &|played| {
            if played.game.seed() % 200 == 199 {
                memory.lock().expect("no panic").extend(resident_megabytes());
            }
            Ok(())
        })?;
        let (rate, memory) = (60.0 * games.get() as f64 / start.elapsed().as_secs_f64(), memory.into_inner());
        let (jobs, memory) = (jobs.map_or(0, usize::from), memory.unwrap_or_default());
        println!("{games} captain games, {jobs} at a time: {rate:.0} a minute; MB after each 200: {memory:?}");
    }
    Ok(())
}

fn main() -> Result<(), Problem> {
    let library = Sources::folder(env!("CARGO_MANIFEST_DIR").as_ref()).read();
    by_threads(&library)?;
    by_pieces(&library)
}
