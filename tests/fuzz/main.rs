//! Every reader, given damaged input, either refuses it or gives something that works. None panics.
//!
//! `FUZZ_CASES` makes the run longer.

#[allow(dead_code)]
#[path = "../../core/tests/engine/content.rs"]
mod content;
mod mutation;
#[path = "../commands/workbook.rs"]
mod workbook;

use content::{Content, STRAIT};
use flagplot_core::content::{Library, Selection, Sources};
use flagplot_core::{Arrival, Game, Level, Postbox, Replay, Ruling, Save, TurnFile, Undo};
use flagplot_workshop::sheet::{Import, NewUnits, to_csv};
use flagplot_workshop::table::Table;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::process::Command;

/// `is_taken` tries one case. Some must be taken and some refused, or the damage is of the wrong size.
fn fuzz(mut is_taken: impl FnMut(&mut ChaCha8Rng) -> bool) {
    let cases = std::env::var("FUZZ_CASES").map_or(200, |cases| cases.parse().unwrap());
    let taken = (0..cases).filter(|seed| {
        let outcome = catch_unwind(AssertUnwindSafe(|| is_taken(&mut ChaCha8Rng::seed_from_u64(*seed))));
        outcome.unwrap_or_else(|_| panic!("case {seed} failed"))
    });
    let taken = taken.count() as u64;
    assert!(taken > 0 && taken < cases, "{taken} of {cases} were taken");
}

fn picket() -> (Content, Library) {
    let content = Content::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("core/tests/content"));
    let library = Sources::folder(&content.path("")).read();
    (content, library)
}

fn damaged(random: &mut ChaCha8Rng, file: &Value) -> Vec<u8> {
    let mut file = file.clone();
    mutation::json(random, &mut file);
    file.to_string().into_bytes()
}

fn play_on(game: &mut Game) {
    assert!(game.to_move().is_some() || game.result().is_some());
    let _ = (game.view("blue"), game.log("red"), game.reference(), game.play_out(|_| Level::Captain));
    let _ = (game.undo("blue", Undo::Free), game.save());
}

#[test]
fn saves() {
    let mut game = Game::new(picket().1.bundle(&Selection::of(STRAIT)).unwrap(), 1).unwrap();
    (0..3).for_each(|_| game.play(Level::Captain).unwrap());
    game.rule(Ruling::Move { piece: "Gunboat".into(), place: "0202".into() }).unwrap();
    game.console("blue", "state.set('turn', 2)").unwrap();
    (0..4).for_each(|_| game.play(Level::Captain).unwrap());
    let honest = json!(game.save());
    fuzz(|random| {
        let Ok(save) = Save::from_bytes(&damaged(random, &honest)) else { return false };
        if let Ok(mut replay) = Replay::open(save.clone()) {
            let _ = (replay.seek(usize::MAX), replay.view(), replay.seek(1), replay.log(), replay.branch());
        }
        Game::load(save).map(|mut game| play_on(&mut game)).is_ok()
    });
}

/// The cover of a turn file is the sender's to write. Nothing else may change what happened to the receiver.
#[test]
fn turn_files() {
    let (content, library) = picket();
    let [red, blue, stranger] = ["red", "blue", "stranger"].map(|home| Postbox::of(&content.path(home)));
    let mut game = Game::by_mail(library.bundle(&Selection::of(STRAIT)).unwrap(), "red").unwrap();
    (0..3).for_each(|_| game.play(Level::Captain).unwrap());
    game.set_away_order("fire", "captain").unwrap();
    let first = game.send("").unwrap();
    let Ok(Arrival::Received { game: mut other, .. }) = blue.receive(&first, &library, false) else { panic!() };
    while other.follow_orders().unwrap() || other.play(Level::Captain).is_ok() {}
    let honest = json!(other.send("Hello").unwrap());
    let (known, kept) = (json!(game.save()), red.keep(&mut game).unwrap());
    fuzz(|random| {
        game.save().write(&kept).unwrap();
        let Ok(file) = TurnFile::from_bytes(&damaged(random, &honest)) else { return false };
        let _ = (stranger.receive(&file, &library, true), std::fs::remove_dir_all(content.path("stranger")));
        let is_taken = matches!(red.receive(&file, &library, false), Ok(Arrival::Received { .. }));
        let now = json!(Save::read(&kept).unwrap());
        assert!(now["history"].as_array().unwrap().starts_with(known["history"].as_array().unwrap()));
        assert!(now["rules"] == known["rules"] && now["seed"] == known["seed"] && (is_taken || now == known));
        Game::replay(Save::read(&kept).unwrap()).unwrap();
        is_taken
    });
}

#[test]
fn packages() {
    let (content, _) = picket();
    let chapter =
        r#"(format: 1, title: "Guns", topics: [(rule: "3.1", also: ["watch"], text: ["Add one."], see: ["3.0"])])"#;
    content.write("scripts/picket/reference/guns.ron", chapter);
    let files = ["package.ron", "map.ron", "map.ron", "init.lua", "reference/guns.ron"]
        .map(|file| format!("scripts/picket/{file}"));
    let scenario = ["scenario.ron", "scenario.ron", "victory.lua"].map(|file| format!("scenarios/{STRAIT}/{file}"));
    let files = [&files[..], &scenario].concat();
    fuzz(|random| {
        let file = files.choose(random).unwrap();
        let original = content.read(file);
        content.write(file, mutation::bytes(random, original.as_bytes()));
        let library = Sources::folder(&content.path("")).read();
        content.write(file, original);
        assert!(library.problems().iter().all(|problem| problem.file.is_some()));
        let Ok(bundle) = library.bundle(&Selection::of(STRAIT)) else { return false };
        let _ = (library.handbook(&bundle).topic("3.14"), bundle.coast());
        Game::new(bundle, 1).map(|mut game| play_on(&mut game)).is_ok()
    });
}

#[test]
fn zips() {
    let (content, library) = picket();
    content.add_mod("house", "units.patch('Runner', { move = 4 })");
    let path = content.zip("mods/house", "house/");
    let honest = std::fs::read(&path).unwrap();
    fuzz(|random| {
        std::fs::write(&path, mutation::bytes(random, &honest)).unwrap();
        let installed = flagplot_workshop::sharing::install(&library, path.as_ref(), &content.path("home"));
        let _ = std::fs::remove_dir_all(content.path("home"));
        installed.inspect_err(|problem| assert!(problem.file.is_some(), "{problem}")).is_ok()
    });
}

#[test]
fn imports() {
    let (content, library) = picket();
    let survey = library.bare_bundle("picket", &Selection::default()).unwrap().survey().unwrap();
    let tables = ["units", "gunnery"].map(|id| Table::named(&survey, id).unwrap());
    fuzz(|random| {
        let table = tables.choose(random).unwrap();
        let csv = to_csv(table);
        let broken = mutation::bytes(random, csv.as_bytes());
        let cells = workbook::workbook(&[("Sheet", &String::from_utf8_lossy(&broken))]);
        let packing = mutation::bytes(random, &workbook::workbook(&[("Sheet", &csv)]));
        content.write("sheet", [broken, cells, packing].choose(random).unwrap());
        let read = Import::read(table, &content.path("sheet"), NewUnits::Add);
        read.inspect_err(|problems| assert!(problems.iter().all(|one| one.file.is_some()) && !problems.is_empty()))
            .is_ok()
    });
}

#[test]
fn drive() {
    let requests = [
        json!({"command": "play", "level": "random"}),
        json!({"command": "log", "side": "red", "from": 1}),
        json!({"command": "answer", "side": "blue", "answer": {"pieces": ["Runner"]}}),
        json!({"command": "odds", "answer": {"path": ["0202", "0302"]}}),
        json!({"command": "preview", "answer": {"assign": {"Gunboat": "0502"}}}),
        json!({"command": "answer", "answer": {"split": {"Runner": 3}}}),
        json!({"command": "why", "subject": {"slot": {"piece": "Mine", "slot": "0101"}}}),
        json!({"command": "dice", "rolls": [1, 6]}),
        json!({"command": "undo", "free": true}),
        json!({"command": "console", "lua": "pieces.get('Runner').at"}),
        json!({"command": "referee", "ruling": {"act": "move", "piece": "Runner", "place": "0302"}}),
        json!({"command": "referee", "ruling": {"act": "set", "piece": "Decoy", "field": "alert", "value": 1}}),
        json!({"command": "type-dice", "on": true}),
        json!({"command": "die", "face": 3}),
    ];
    let (content, _) = picket();
    let mut lines = Vec::new();
    fuzz(|random| {
        let request = requests.choose(random).unwrap();
        let choices = [damaged(random, request), mutation::bytes(random, request.to_string().as_bytes())];
        let line = String::from_utf8_lossy(choices.choose(random).unwrap()).replace(['\n', '\u{feff}'], " ");
        lines.extend([request.to_string(), line.clone()].into_iter().filter(|line| !line.trim().is_empty()));
        serde_json::from_str::<Value>(&line).is_ok()
    });
    content.write("input", lines.join("\n"));
    let mut command = Command::new(env!("CARGO_BIN_EXE_flagplot"));
    command.args(["drive", "picket", "--content", "."]).current_dir(content.path("")).env("FLAGPLOT_HOME", "home");
    let output = command.stdin(std::fs::File::open(content.path("input")).unwrap()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let replies = String::from_utf8(output.stdout).unwrap();
    assert!(replies.lines().all(|reply| serde_json::from_str::<Value>(reply).unwrap()["ok"].is_boolean()));
    assert_eq!(replies.lines().count(), lines.len());
}
