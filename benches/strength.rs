//! How strong the computer players are, as Markdown tables.
//!
//! `cargo bench -p flagplot --no-default-features --bench strength -- captain|generated|admiral [PART-OF-A-SCENARIO-ID...]`

#[path = "../tests/strength/generator.rs"]
mod generator;

use flagplot_core::content::{Bundle, Library, Selection, Sources};
use flagplot_core::{Level, Problem};
use flagplot_lab::{Estimate, Progress, Report, Trial};
use std::path::Path;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Doctrine and search are tuned only on seeds below this, and on generated scenarios below the next.
const FIRST_SEED: u64 = 100_000;
const GENERATED: std::ops::Range<u64> = 100..130;

/// A first side's level, a second's, and how many games.
fn play(bundle: &Bundle, levels: [Level; 2], games: usize) -> Result<Report, Problem> {
    let players = bundle.sides().iter().map(|side| side.id.clone()).zip(levels).collect();
    let games = games.max(1).try_into().expect("at least one");
    let trial = Trial { bundle: bundle.clone(), baseline: None, players, seed: FIRST_SEED, games, jobs: None };
    let report = trial.run(&Progress::default(), &|_| Ok(()))?.report;
    report.faults.values().chain(&report.stumbles).next().cloned().map_or(Ok(report), Err)
}

/// The wins of the first side and of the second.
fn wins(report: &Report) -> [usize; 2] {
    [0, 1].map(|side| report.wins(Some(&report.sides[side].id)))
}

/// What `level` wins and loses against `other` as the first side, then as the second, on the same seeds.
fn both_sides(bundle: &Bundle, level: Level, other: Level, games: usize) -> Result<[[usize; 2]; 2], Problem> {
    let ([won, lost], second) = (wins(&play(bundle, [level, other], games)?), play(bundle, [other, level], games)?);
    Ok([[won, lost], [wins(&second)[1], wins(&second)[0]]])
}

/// Large scenarios get fewer games.
fn share(bundle: &Bundle, games: usize) -> usize {
    let file = &bundle.scenario().file;
    match file.deployment.iter().map(|line| line.units.len()).sum() {
        0..60usize => games,
        60..110 => games / 2,
        _ => games / 4,
    }
}

fn summary(what: &str, wins: usize, games: usize) {
    let Some(Estimate { value, low, high }) = Estimate::rate(wins, games) else { return };
    println!("\n{what}: {wins} of {games}, {:.1}% ({:.0}% to {:.0}%)", 100.0 * value, 100.0 * low, 100.0 * high);
}

fn captain(bundles: Vec<Bundle>, with_itself: bool) -> Result<(), Problem> {
    println!("| Scenario | Games | First side wins | Second | Games a side | First beats random | Second |");
    let (mut won, mut played) = (0, 0);
    for bundle in &bundles {
        let (long, short) =
            (share(bundle, 100) * usize::from(with_itself), share(bundle, 20) / (2 - usize::from(with_itself)));
        let [one, other] = if with_itself { wins(&play(bundle, [Level::Captain; 2], long)?) } else { [0, 0] };
        let [[first, _], [second, _]] = both_sides(bundle, Level::Captain, Level::Random, short)?;
        println!("| {} | {long} | {one} | {other} | {short} | {first} | {second} |", bundle.scenario().id);
        (won, played) = (won + first + second, played + 2 * short);
    }
    summary("The captain beats random", won, played);
    Ok(())
}

fn admiral(bundles: Vec<Bundle>) -> Result<(), Problem> {
    println!("| Scenario | Games a side | As the first side: won | lost | As the second: won | lost |");
    let (mut won, mut decided) = (0, 0);
    for bundle in &bundles {
        let games = share(bundle, 8);
        let [[a, b], [c, d]] = both_sides(bundle, Level::Admiral, Level::Captain, games)?;
        println!("| {} | {games} | {a} | {b} | {c} | {d} |", bundle.scenario().id);
        (won, decided) = (won + a + c, decided + a + b + c + d);
    }
    summary("The admiral beats the captain", won, decided);
    Ok(())
}

/// They are also written where `flagplot --content` can open them.
fn generated(library: &Library, numbers: std::ops::Range<u64>) -> Vec<Bundle> {
    let keep = |bundle: &Bundle| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("generated/scenarios").join(&bundle.scenario().id);
        std::fs::create_dir_all(&folder).expect("the folder can be made");
        for (name, text) in bundle.scenario().folder.files() {
            std::fs::write(folder.join(name), &**text).expect("the file can be written");
        }
    };
    let generator = generator::Generator::new(library);
    numbers.map(|number| generator.scenario(number, None)).inspect(keep).collect()
}

fn main() -> Result<(), Problem> {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|argument| !argument.starts_with('-')));
    let library = Sources::folder(env!("CARGO_MANIFEST_DIR").as_ref()).read();
    let stock = || {
        // A campaign takes so long that it is played only when named. So is a guided game, which favours the learner.
        let scenarios = library.scenarios().filter(|scenario| match arguments.get(1..).unwrap_or_default() {
            [] => !scenario.id.ends_with("advanced-game") && scenario.file.learner.is_none(),
            parts => parts.iter().any(|part| scenario.id.contains(part)),
        });
        scenarios.map(|scenario| library.bundle(&Selection::of(&scenario.id))).collect::<Result<Vec<_>, _>>()
    };
    match arguments.first().map_or("captain", String::as_str) {
        "captain" => captain(stock()?, true),
        "generated" => captain(generated(&library, GENERATED), false),
        "admiral" => admiral(stock()?),
        other => {
            Err(Problem::new(format!("there is no table '{other}'")).hint("ask for captain, generated or admiral"))
        }
    }
}
