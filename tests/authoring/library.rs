//! The library of special rules, as the editor writes its calls.

use crate::fixture::CASTS;
use flagplot_core::authoring::ParameterKind;
use flagplot_core::content::Area;
use flagplot_core::{Game, Level};
use flagplot_workshop::special::{self, Use};

#[test]
fn every_rule_of_the_library_loads_plays_and_has_a_sentence_in_the_briefing() {
    let forces = r#"(side: "BLUE", units: ["CARRIER", "ESCORT"], area: (places: ["0404"], range: 1), group: true),
                    (side: "BLUE", units: ["FIGHTER"], at: "0102"), (side: "soviet", units: ["RAIDER"], at: "0804"),"#;
    let area_for = |rule: &str| {
        let place = match rule {
            "home-base" => "0102",
            "cargo" | "overland-advance" => "0202",
            "sea-denial" => "0804",
            _ => "0604",
        };
        Area { places: vec![place.into()], ..Area::default() }
    };
    for cast in CASTS {
        let rules = cast.bundle(2, forces, &[]).authoring().unwrap().rules;
        let uses = Vec::from_iter(rules.iter().map(|rule| {
            let mut one = Use::new(rule);
            for parameter in rule.parameters.iter().filter(|parameter| parameter.kind == ParameterKind::Area) {
                one.set_area(&parameter.id, &area_for(&rule.id));
            }
            one.values.get_mut("nation").into_iter().for_each(|nation| *nation = "US".into());
            one
        }));
        let text = special::write(None, &uses).unwrap();
        let bundle = cast.bundle(2, forces, &[("rules.lua", &text)]);
        let review = bundle.review();
        assert_eq!(review.findings, [], "{text}");
        assert!(review.special_rules.len() == rules.len() && !review.special_rules.concat().contains('{'));
        let mut game = Game::ready(bundle).unwrap();
        assert_eq!(game.reference().unwrap().scenario.special_rules, review.special_rules);
        for &level in Level::QUICK {
            game.restart(1).unwrap();
            game.play_out(|_| level).unwrap();
        }
    }
}

#[test]
fn a_closed_area_turns_a_ship_back_and_says_so() {
    let ship = r#"(side: "BLUE", units: ["ESCORT"], at: "0404", mission: (kind: Transit, area: (places: ["0406"])))"#;
    let rules =
        r#"require("lib.special").use("closed-area", { who = { side = "BLUE" }, area = { places = { "0406" } } })"#;
    for cast in CASTS {
        let end = |files| cast.piece(&cast.played(cast.bundle(2, ship, files)), "ESCORT").at.clone().unwrap();
        let closed = [("rules.lua", rules)];
        assert!(end(&[]) == "0406" && end(&closed) != "0406");
        let review = cast.bundle(2, ship, &closed).review();
        assert!(review.special_rules[0].contains(" units may not ") && review.special_rules[0].ends_with("0406."));
        assert!(review.findings[0].problem.message.contains("no way there"));
    }
}
