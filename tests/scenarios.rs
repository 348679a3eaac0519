//! The stock content, played: its rule tests, its checks, and seeded games of every scenario.

use flagplot_core::content::{Item, Library, Selection, Sources};
use flagplot_core::{Game, Level, Save, Undo};

fn stock() -> Library {
    let library = Sources::folder(env!("CARGO_MANIFEST_DIR").as_ref()).read();
    assert_eq!(library.problems(), []);
    assert!(library.scenarios().count() >= 5);
    library
}

/// All that the players can see of a game, and its digest.
fn picture(game: &mut Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let sides = game.bundle().sides().to_vec();
    let seen: Vec<_> = sides.iter().map(|side| (game.view(&side.id).unwrap(), game.log(&side.id))).collect();
    (game.digest(), seen)
}

fn through_a_file(game: &mut Game) -> Save {
    Save::from_bytes(&game.save().to_bytes()).unwrap()
}

#[test]
fn every_rule_test_passes() {
    let library = stock();
    let mut items = library.items();
    items.push(Item::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/mods/table-patches").as_ref()).unwrap());
    let results: Vec<_> = items.iter().flat_map(|item| library.test(item, "")).collect();
    let failures: Vec<String> = (results.iter())
        .filter_map(|result| Some(format!("{}: {}\n  {}", result.file, result.name, result.failure.as_ref()?)))
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(results.len() > 100, "only {} rule tests were found", results.len());
}

/// A check plays each scenario at random and by the captain, and reports any fault or refused script answer.
fn check_finds_nothing_wrong(wanted: fn(&Item) -> bool) {
    let library = stock();
    let items: Vec<_> = library.items().into_iter().filter(wanted).collect();
    let problems: Vec<String> = items.iter().flat_map(|item| library.check(item)).map(|one| one.to_string()).collect();
    assert!(items.len() > 5 && problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn check_finds_nothing_wrong_with_the_packages() {
    check_finds_nothing_wrong(|item| matches!(item, Item::Package(_)));
}

#[test]
fn check_finds_nothing_wrong_with_the_scenarios() {
    check_finds_nothing_wrong(|item| matches!(item, Item::Scenario(_)));
}

/// A game that is saved, loaded, undone and replayed along the way ends as an undisturbed one does.
#[test]
fn save_load_undo_and_replay_agree_at_random_points() {
    let library = stock();
    for (number, scenario) in (0..).zip(library.scenarios()) {
        // The levels take turns, to keep the test short.
        let level = Level::QUICK[number as usize % Level::QUICK.len()];
        let mut game = Game::new(library.bundle(&Selection::of(&scenario.id)).unwrap(), 100 + number).unwrap();
        game.play_out(|_| level).unwrap();
        assert_eq!(game.stumbles(), [], "{}, {level}", scenario.id);
        let (undisturbed, length) = (game.digest(), game.decisions());
        // The digest is as good as a random number, and the same in every run.
        let point = |n: usize| usize::from_str_radix(&undisturbed[n * 4..n * 4 + 4], 16).unwrap() % length;
        let (loads, undos) = ([0, 1].map(point), [2, 3, 4, 5, 6, 7].map(point));

        game.restart(100 + number).unwrap();
        while let Some(side) = game.to_move().map(String::from) {
            let now = game.decisions();
            let name = format!("{}, {level}, decision {now}", scenario.id);
            if loads.contains(&now) {
                let (before, save) = (picture(&mut game), through_a_file(&mut game));
                assert_eq!(picture(&mut Game::replay(save.clone()).unwrap()), before, "replay of {name}");
                game = Game::load(save).unwrap();
                assert_eq!(picture(&mut game), before, "load of {name}");
            }
            if undos.contains(&now) {
                let before = picture(&mut game);
                game.play(level).unwrap();
                game.undo(&side, Undo::Free).unwrap();
                assert_eq!(picture(&mut game), before, "undo of {name}");
            }
            game.play(level).unwrap();
        }
        assert_eq!(game.digest(), undisturbed, "{}, {level}", scenario.id);
        assert_eq!(Game::replay(through_a_file(&mut game)).unwrap().digest(), undisturbed);
    }
}
