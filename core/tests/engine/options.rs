//! Options that need others, a scenario's own choices, and the lines of a deployment that depend on them.

use crate::fixture::*;
use flagplot_core::content::{Bundle, Selection};
use flagplot_core::{Game, Problem};

const CHOICES: &str = r#"turns: 4, choices: [
    (id: "season", title: "Season", values: ["off", "winter", "summer"]),
    (id: "ice", title: "Ice", needs: ["season"]),
    (id: "breakers", title: "Icebreakers", needs: ["ice"]),
],"#;

fn with_choices() -> Content {
    let content = picket();
    content.edit(SCENARIO, "turns: 4,", CHOICES);
    content
}

fn choosing(content: &Content, options: &[(&str, &str)]) -> Result<Bundle, Problem> {
    let options = options.iter().map(|&(id, value)| (id.into(), value.into())).collect();
    content.library().bundle(&Selection { options, ..Selection::of(STRAIT) })
}

#[test]
fn an_option_that_needs_another_says_so() {
    let content = with_choices();
    let problem = choosing(&content, &[("ice", "true")]).unwrap_err();
    assert_eq!(problem.message, "'Ice' needs 'Season'");
    assert!(problem.hint.unwrap().contains("`season`"));
    assert!(choosing(&content, &[("ice", "true"), ("season", "summer")]).is_ok());
}

#[test]
fn setting_an_option_carries_those_that_it_needs_or_that_need_it() {
    let mut selection = Selection::of(STRAIT);
    let offered = with_choices().library().options(&selection).unwrap();
    let mut set = |id, value| {
        selection.set_option(&offered, id, value);
        ["season", "ice", "breakers"].map(|id| selection.options[id].clone()).join(" ")
    };
    assert_eq!(set("breakers", "true"), "winter true true");
    assert_eq!(set("season", "summer"), "summer true true");
    assert_eq!(set("ice", "false"), "summer false false");
    assert_eq!(set("ice", "true"), "summer true false");
    assert_eq!(set("season", "off"), "off false false");
}

#[test]
fn a_choice_narrows_the_option_of_its_id() {
    let content = picket();
    content.edit(SCENARIO, "turns: 4,", r#"turns: 4, choices: [(id: "fog", title: "Fog", values: ["true"])],"#);
    assert_eq!(evaluate(&content, "require('lib.scenario').options.fog"), "true");
    assert!(choosing(&content, &[("fog", "false")]).unwrap_err().message.contains("value of fog"));
}

#[test]
fn a_faulty_choice_is_reported_at_its_line() {
    for (old, new, words) in [
        (r#"needs: ["season"]"#, r#"needs: ["seson"]"#, "did you mean 'season'?"),
        (r#"(id: "breakers","#, r#"(id: "fog", values: ["thick"],"#, "value of fog"),
        (r#"at: "0102""#, r#"at: "0102", when: {"season": ["wnter"]}"#, "did you mean 'winter'?"),
        (r#"at: "0102""#, r#"at: "0102", turn: 2, wave: 1"#, "both a `turn` and a `wave`"),
    ] {
        let content = with_choices();
        content.edit(SCENARIO, old, new);
        assert_problem(&content.problem(&[]), &content.place_of(SCENARIO, new), words);
    }
}

#[test]
fn a_line_is_in_play_only_under_its_values() {
    let content = with_choices();
    content.edit(
        SCENARIO,
        r#"at: "0102"),"#,
        r#"at: "0102"),
        (side: "blue", units: ["Runner"], at: "0101", when: {"season": ["winter", "summer"], "ice": ["false"]}),"#,
    );
    for (season, ice, runners) in [("off", "false", 2), ("summer", "false", 3), ("winter", "true", 2)] {
        let mut game = Game::new(choosing(&content, &[("season", season), ("ice", ice)]).unwrap(), 1).unwrap();
        game.deploy();
        assert_eq!(game.view("blue").unwrap().pieces.iter().filter(|piece| piece.side == "blue").count(), runners);
    }
}

#[test]
fn what_is_aboard_enters_with_its_carrier() {
    let entry = |carrier: &str| {
        let content = with_choices();
        let lines = format!(
            r#"(side: "red", units: ["Gunboat"], at: "0801", {carrier}),
            (side: "red", units: ["Mine"], aboard: "Gunboat"),"#
        );
        content.edit(
            SCENARIO,
            r#"(side: "red", units: ["Gunboat", "Decoy", "Decoy"], area: (regions: ["middle"])),"#,
            &lines,
        );
        let line = "require('lib.scenario').deployment[2]";
        evaluate(&content, &format!("{{ {line}.units[1], {line}.turn or 0, {line}.wave or 0 }}"))
    };
    assert_eq!(entry("turn: 3"), "Mine, 3 and 0");
    assert_eq!(entry("wave: 7"), "Mine, 0 and 7");
    assert_eq!(entry(r#"when: {"ice": ["true"]}"#), "Runner, 0 and 0");
}
