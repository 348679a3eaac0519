//! Plays every stock scenario on fixed seeds, on one thread, and reports the CPU time taken.
//!
//! `cargo bench -p flagplot --no-default-features --bench games [-- PART-OF-A-SCENARIO-ID]`

use cpu_time::ThreadTime;
use flagplot_core::content::{Selection, Sources};
use flagplot_core::{Game, Level, Problem};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const SEEDS: std::ops::Range<u64> = 0..20;

fn main() -> Result<(), Problem> {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let library = Sources::folder(env!("CARGO_MANIFEST_DIR").as_ref()).read();
    println!("{:<46}{:<9}{:>16}{:>14}{:>13}", "scenario", "players", "decisions/game", "CPU ms/game", "decisions/s");
    for scenario in library.scenarios().filter(|scenario| scenario.id.contains(&wanted)) {
        let mut game = Game::ready(library.bundle(&Selection::of(&scenario.id))?)?;
        for &level in Level::QUICK {
            let (clock, mut decisions) = (ThreadTime::now(), 0.0);
            for seed in SEEDS {
                game.restart(seed)?;
                game.play_out(|_| level)?;
                decisions += game.decisions() as f64;
            }
            let (seconds, games) = (clock.elapsed().as_secs_f64(), SEEDS.count() as f64);
            let (each, milliseconds, rate) = (decisions / games, 1000.0 * seconds / games, decisions / seconds);
            println!("{:<46}{:<9}{each:>16.0}{milliseconds:>14.1}{rate:>13.0}", scenario.id, level.to_string());
        }
    }
    Ok(())
}
