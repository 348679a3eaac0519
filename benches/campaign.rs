//! The largest game there is: the Advanced Game at full length and high preparedness, with every option.
//!
//! `cargo bench -p flagplot --bench campaign`

use cpu_time::ThreadTime;
use flagplot_core::content::{Selection, Sources};
use flagplot_core::{Game, Level, Problem, Save};
use flagplot_studio::{Start, Studio};
use std::path::Path;
use std::time::Duration;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const CHOICES: [(&str, &str); 3] = [("length", "long"), ("preparedness", "high"), ("strategy", "world-war-3")];
const SEEDS: std::ops::Range<u64> = 100_000..100_004;
const FRAMES: usize = 200;

fn main() -> Result<(), Problem> {
    let sources = Sources::folder(env!("CARGO_MANIFEST_DIR").as_ref());
    let (library, mut selection) = (sources.read(), Selection::of("2nd-fleet/10"));
    let switches = library.options(&selection)?.into_iter().filter(|option| option.values == ["false", "true"]);
    selection.options.extend(switches.map(|option| (option.id, "true".into())));
    selection.options.extend(CHOICES.map(|(id, value)| (id.into(), value.into())));
    let home = tempfile::tempdir().expect("a temporary folder");
    let (mut longest, path) = (0, home.path().join("longest.flagplot"));
    for seed in SEEDS {
        let clock = ThreadTime::now();
        let mut game = Game::new(library.bundle(&selection)?, seed)?;
        game.play_out(|_| Level::Captain)?;
        let (seconds, turn) = (clock.elapsed().as_secs_f64(), game.view("nato")?.track.unwrap_or_default().title);
        println!("seed {seed}: {turn}, {} decisions, {seconds:.1} s, peak so far {}", game.decisions(), peak_memory());
        if game.decisions() > longest {
            longest = game.decisions();
            let sides = game.bundle().sides().to_vec();
            sides.iter().for_each(|side| drop(game.undo(&side.id, flagplot_core::Undo::Free)));
            game.save().write(&path)?;
        }
    }
    let clock = ThreadTime::now();
    Game::load(Save::read(&path)?)?;
    let kilobytes = path.metadata().map_or(0, |file| file.len() / 1000);
    println!("the longest, just before its end: {kilobytes} kB, opens in {} ms", clock.elapsed().as_millis());
    draw(sources, home.path(), &path);
    Ok(())
}

fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim().into()
}

/// Times layout and tessellation, which is all that a frame does before the graphics card takes over.
fn draw(sources: Sources, home: &Path, save: &Path) {
    let seats = [("nato".into(), Default::default()), ("soviet".into(), Default::default())].into();
    let mut studio = Studio::new(sources, home.into(), Start::Save { path: save.into(), seats });
    let context = egui::Context::default();
    let mut frame = |events: Vec<egui::Event>| {
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1920.0, 1080.0)));
        let clock = ThreadTime::now();
        let mut output =
            context.run_ui(egui::RawInput { screen_rect, events, ..Default::default() }, |ui| studio.show(ui));
        std::hint::black_box(context.tessellate(std::mem::take(&mut output.shapes), 1.0));
        output.textures_delta.clear();
        (clock.elapsed(), studio.is_busy())
    };
    while frame(Vec::new()).1 {
        std::thread::sleep(Duration::from_millis(20));
    }
    let press =
        |key| egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Default::default() };
    let pointer = |step: usize| egui::pos2(300.0 + 4.0 * step as f32, 540.0);
    let (button, modifiers) = (egui::PointerButton::Primary, Default::default());
    let grip = egui::Event::PointerButton { pos: pointer(FRAMES), button, pressed: true, modifiers };
    for (view, event, stride) in [
        ("as it opens", press(egui::Key::Escape), FRAMES),
        ("with every counter in view", press(egui::Key::F), FRAMES),
        ("of the same while it is dragged", grip, 10),
    ] {
        frame(vec![event]);
        let hover = |step: usize| vec![egui::Event::PointerMoved(pointer(FRAMES - step % stride))];
        let mut times = Vec::from_iter((0..FRAMES).map(|step| frame(hover(step)).0));
        times.sort();
        println!("a frame {view}: median {:.1?}, 95th centile {:.1?}", times[FRAMES / 2], times[FRAMES * 19 / 20]);
    }
}
