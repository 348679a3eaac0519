//! Setting up, missions and victory conditions, in play.

use crate::fixture::{CASTS, DRAW, victory};
use flagplot_core::{Game, Level};

/// Every kind of line.
const FORCES: &str = r#"
    (side: "BLUE", units: ["CARRIER", "ESCORT"], at: "0303", group: true, mission: (kind: Transit, area: (places: ["0709"]))),
    (side: "BLUE", units: ["JET"], aboard: "CARRIER", mission: (kind: Escort, target: "CARRIER")),
    (side: "BLUE", units: ["FIGHTER"], at: "0102"),
    (side: "BLUE", units: ["Own"], area: (places: ["0505"], range: 2), mission: (kind: Escort, target: "CARRIER")),
    (side: "soviet", units: ["RAIDER"], area: (places: ["1402"], range: 2), mission: (kind: Strike, target: "CARRIER")),
    (side: "soviet", units: ["SUB", "Foe"], area: (places: ["0505"], range: 4), clear_of_enemy: 1, spacing: 3,
     mission: (kind: Patrol, area: (places: ["0809"], range: 2))),
    (side: "soviet", units: ["BOMBER"], at: "2011", turn: 2, mission: (kind: Strike, area: (places: ["0709"], range: 3))),
    (side: "soviet", units: ["CONSORT"], at: "1911", turn: 2),
    (side: "BLUE", units: ["FRIGATE"], area: (places: ["0110"], range: 1), turn: 3),"#;

const UNITS: &str = r#"local units = require("lib.units")
    units.add({ id = "Own", class = "FRIGATE", name = "Own", nation = "AR" })
    units.add({ id = "Foe", class = "SUB", name = "Foe" })"#;

#[test]
fn every_computer_player_finishes_a_scenario_on_a_generated_map() {
    let terms = victory(
        r#"{ text = "a", who = { side = "soviet" }, fate = "sunk", points = 3 },
           { text = "b", who = { side = "BLUE", kind = "surface" }, damaged = true, points = -1 },
           { text = "c", who = { id = "FRIGATE" }, visits = { places = { "0310" } }, points = 1 },
           { text = "d", who = { id = "CONSORT" }, exits = { places = { "1711" } }, points = -1 },
           { text = "e", who = { side = "BLUE" }, holds = { places = { "0808" }, range = 1 }, points = 1 },
           { text = "f", who = { kind = "submarine" }, ends_in = { places = { "0809" }, range = 2 }, points = -1 },"#,
        r#"{ from = 1, name = "Won", winner = "BLUE" }, { name = "Lost", winner = "soviet" }"#,
    );
    let two_zones = r#"(id: "SC", name: "West", layer: "zone", places: ["0101-1012"]),
                       (id: "E", name: "East", layer: "zone", places: ["1101-2012"])"#;
    for cast in CASTS {
        for zones in ["", two_zones] {
            let bundle = cast.bundle(4, FORCES, &[("units.lua", UNITS), ("victory.lua", &terms), ("zones", zones)]);
            assert_eq!(bundle.review().findings, [], "{}", cast.game);
            let mut game = Game::ready(bundle).unwrap();
            for (seed, &level) in (0..2).flat_map(|seed| Level::QUICK.iter().map(move |level| (seed, level))) {
                game.restart(seed).unwrap();
                game.play_out(|_| level).unwrap_or_else(|problem| panic!("{} {level:?} {seed}: {problem}", cast.game));
                assert_eq!(game.stumbles(), [], "{} {level:?} {seed}", cast.game);
                game.view("soviet").unwrap();
            }
        }
    }
}

#[test]
fn lines_start_as_groups_spaced_and_clear_of_the_enemy_and_reinforcements_wait_for_their_turn() {
    for cast in CASTS {
        let mut game = Game::ready(cast.bundle(4, FORCES, &[("units.lua", UNITS)])).unwrap();
        for seed in 0..6 {
            game.restart(seed).unwrap();
            let play_until = |game: &mut Game, turn: i64| loop {
                let view = game.view("soviet").unwrap();
                if view.variables["turn"] == turn && view.step.iter().all(|id| id != "setup" && id != "new-arrivals") {
                    break (game.view(&cast.fill("BLUE")).unwrap(), view);
                }
                game.play(Level::Random).unwrap();
            };
            let ((blue, red), board) = (play_until(&mut game, 1), game.board());
            let place = |view, id| board.place(cast.piece(view, id).at.as_ref().unwrap()).unwrap();
            let formation =
                |id| ["group", "force"].map(|field| cast.piece(&blue, id).fields.get(field) == Some(&1.into()));
            assert!(
                formation("CARRIER").contains(&true) && formation("CARRIER") == formation("ESCORT"),
                "{}",
                cast.game
            );
            assert!(board.distance(place(&red, "SUB"), place(&red, "Foe")) >= 3);
            for (hunter, prey) in [("SUB", "Own"), ("Foe", "Own"), ("SUB", "CARRIER"), ("Foe", "CARRIER")] {
                assert!(board.distance(place(&red, hunter), place(&blue, prey)) > 1, "{} {seed}", cast.game);
            }
            assert!(red.pieces.iter().all(|piece| piece.id != cast.fill("CONSORT")));
            assert_eq!(cast.piece(&play_until(&mut game, 2).1, "CONSORT").at.as_deref(), Some("1911"));
        }
    }
}

#[test]
fn reinforcements_with_no_room_where_they_are_due_enter_nearby() {
    for cast in CASTS {
        let late = r#"(side: "BLUE", units: ["ESCORT"], at: "1911", turn: 1, mission: (kind: Transit, area: (places: ["1811"])))"#;
        assert_eq!(cast.piece(&cast.played(cast.bundle(1, late, &[])), "ESCORT").at.as_deref(), Some("1811"));
    }
}

#[test]
fn a_set_up_area_that_earlier_choices_fill_gives_way_to_the_places_around_it() {
    let lines = r#"(side: "BLUE", units: ["CARRIER", "ESCORT"], area: (places: ["0404", "0405"]), apart: true),
                   (side: "BLUE", units: ["FRIGATE", "Own"], area: (places: ["0404", "0405"]), apart: true),"#;
    for cast in CASTS {
        let mut game = Game::new(cast.bundle(1, lines, &[("units.lua", UNITS)]), 1).unwrap();
        let blue = cast.fill("BLUE");
        while game.view(&blue).unwrap().step.iter().any(|id| id == "setup") {
            game.play(Level::Random).unwrap();
        }
        let (view, board) = (game.view(&blue).unwrap(), game.board());
        for id in ["FRIGATE", "Own"] {
            let at = board.place(cast.piece(&view, id).at.as_ref().unwrap()).unwrap();
            let gaps = ["0404", "0405"].map(|name| board.distance(at, board.place(name).unwrap()));
            assert_eq!(gaps.iter().min(), Some(&1), "{}", cast.game);
        }
    }
}

#[test]
fn the_captain_follows_each_kind_of_mission() {
    let forces = r#"
        (side: "BLUE", units: ["CARRIER"], at: "0303", mission: (kind: Transit, area: (places: ["0311"]))),
        (side: "BLUE", units: ["ESCORT"], at: "0603", mission: (kind: Escort, target: "CARRIER")),
        (side: "BLUE", units: ["FRIGATE"], at: "0303", mission: (kind: Patrol, area: (places: ["0801"], range: 1))),
        (side: "BLUE", units: ["Own"], at: "1502", mission: (kind: Strike, area: (places: ["2001"]))),"#;
    let hunt = r#"
        (side: "BLUE", units: ["SUB"], at: "1003", mission: (kind: Strike, target: "CONSORT")),
        (side: "soviet", units: ["CONSORT"], at: "0203", mission: (kind: Transit, area: (places: ["0203"]))),
        (side: "soviet", units: ["Foe"], at: "1403", mission: (kind: Transit, area: (places: ["1403"]))),"#;
    for cast in CASTS {
        let bundle = cast.bundle(5, forces, &[("units.lua", UNITS)]);
        let (board, view) = (bundle.board().unwrap(), cast.played(bundle));
        let gap = |view, id, to| {
            board.distance(board.place(cast.piece(view, id).at.as_ref().unwrap()).unwrap(), board.place(to).unwrap())
        };
        let gaps = [("CARRIER", "0311"), ("ESCORT", "0311"), ("FRIGATE", "0801"), ("Own", "2001")];
        let gaps = gaps.map(|(id, to)| gap(&view, id, to));
        assert!(gaps[0] == 0 && gaps.iter().all(|&gap| gap <= 1), "{}: {gaps:?}", cast.game);
        let view = cast.played(cast.bundle(1, hunt, &[("units.lua", UNITS)]));
        assert!(gap(&view, "SUB", "0203") < 8, "{}: it passes over the nearer enemy", cast.game);
    }
}

#[test]
fn the_captain_earns_each_kind_of_condition_with_no_further_lua() {
    let forces = r#"(side: "BLUE", units: ["CARRIER"], at: "0303"), (side: "BLUE", units: ["ESCORT"], at: "0803"),
                    (side: "BLUE", units: ["FRIGATE"], at: "0310"), (side: "BLUE", units: ["Own"], at: "1502"),"#;
    let terms = victory(
        r#"{ text = "First", who = { id = "CARRIER" }, visits = { places = { "0305" } }, points = 2 },
           { text = "Then", who = { id = "CARRIER" }, visits = { places = { "0301" } }, points = 1 },
           { text = "Exit", who = { id = "ESCORT" }, exits = { places = { "0801" } }, points = 10 },
           { text = "Hold", who = { id = "FRIGATE" }, holds = { places = { "0311" } }, points = 100 },
           { text = "End", who = { id = "Own" }, ends_in = { places = { "1901" } }, points = 1000 },"#,
        DRAW,
    );
    for cast in CASTS {
        let view = cast.played(cast.bundle(4, forces, &[("units.lua", UNITS), ("victory.lua", &terms)]));
        // The frigate is one move from its post, so it holds it at the end of all four turns.
        assert_eq!(
            Vec::from_iter(view.score.lines.iter().map(|line| line.points)),
            [2, 1, 10, 400, 1000],
            "{}",
            cast.game
        );
        assert_eq!(cast.piece(&view, "ESCORT").removed.as_deref(), Some("arrived"));
        assert_eq!(view.score.lines[3].places, ["0311"]);
    }
}

#[test]
fn damage_scores_until_the_ship_is_lost_and_an_enemy_keeps_an_area_from_being_held() {
    let forces = r#"(side: "BLUE", units: ["ESCORT"], at: "0310", mission: (kind: Transit, area: (places: ["0310"]))),
                    (side: "soviet", units: ["CONSORT"], at: "1801", mission: (kind: Transit, area: (places: ["1801"]))),"#;
    let terms = victory(
        r#"{ text = "Hurt", who = { id = "ESCORT" }, damaged = true, points = -1 },
           { text = "Hold", who = { side = "BLUE" }, holds = { places = { "0310", "1801" } }, points = 100 },"#,
        DRAW,
    );
    for cast in CASTS {
        let bundle = cast.bundle(1, forces, &[("victory.lua", &terms)]);
        let harm = if cast.game == "red-october" { "'hits', 1" } else { "'damaged', true" };
        let ship = cast.fill("require('lib.pieces').get('ESCORT')");
        for (edit, score) in
            [(format!("set({ship}, {harm})"), -1), (format!("set({ship}, {harm}) pieces.remove({ship}, 'sunk')"), 0)]
        {
            let mut game = Game::new(bundle.clone(), 1).unwrap();
            game.console(&cast.fill("BLUE"), &format!("local pieces = require('lib.pieces') pieces.{edit}")).unwrap();
            assert_eq!(game.play_out(|_| Level::Captain).unwrap().score, score, "{}", cast.game);
        }
    }
}

#[test]
fn ships_that_exit_at_an_enemy_base_may_land_there() {
    let terms =
        victory(r#"{ text = "Land", who = { id = "ESCORT" }, exits = { places = { "1911" } }, points = 5 }"#, DRAW);
    let bundle = CASTS[0].bundle(2, r#"(side: "BLUE", units: ["ESCORT"], at: "1611")"#, &[("victory.lua", &terms)]);
    assert_eq!(bundle.review().findings, []);
    assert_eq!(CASTS[0].played(bundle).score.total, 5);
}
