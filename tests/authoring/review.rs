//! The problems that are found without playing.

use crate::fixture::{CASTS, DRAW, STOCK, victory};
use flagplot_core::authoring::{Finding, Review};
use flagplot_core::content::Selection;

#[track_caller]
fn found<'a>(review: &'a Review, file: &str, line: usize, words: &str) -> &'a Finding {
    let is_it = |Finding { problem, .. }: &&Finding| {
        problem.to_string().starts_with(&format!("trial/{file}:{line}: ")) && problem.message.contains(words)
    };
    review.findings.iter().find(is_it).unwrap_or_else(|| panic!("no '{words}' at {file}:{line} in {review:#?}"))
}

#[test]
fn stock_scenarios_are_clean() {
    for scenario in STOCK.scenarios() {
        assert_eq!(STOCK.bundle(&Selection::of(&scenario.id)).unwrap().review().findings, [], "{}", scenario.id);
    }
}

#[test]
fn every_fault_of_a_deployment_is_reported_at_its_own_line() {
    let lines = r#"(side: "BLUE", units: ["CARRIER"], at: "0303"),
        (side: "BLUE", units: ["ESCORT"], at: "1006"),
        (side: "BLUE", units: ["FRIGATE"], area: (places: ["1006"], range: 1)),
        (side: "soviet", units: ["RAIDER"], area: (places: ["1502"], only: ["land"])),
        (side: "BLUE", units: ["FIGHTER", "FIGHTER", "FIGHTER"], at: "0102"),
        (side: "BLUE", units: ["FIGHTER", "FIGHTER"], at: "0102"),
        (side: "BLUE", units: ["JET", "JET", "JET", "JET", "JET", "JET", "JET", "JET", "JET", "JET", "JET"], aboard: "CARRIER"),
        (side: "soviet", at: "1502",
         units: ["CONSORTx"]),
        (side: "soviet", units: ["SUB"], at: "1504", mission: (kind: Escort, target: "CARRIER")),
        (side: "soviet", units: ["BOMBER"], at: "2011", turn: 9),"#;
    for cast in CASTS {
        let review = cast.bundle(4, lines, &[]).review();
        let at = |line, words: &str| found(&review, "scenario.ron", line, &cast.fill(words));
        let aground = at(3, "ESCORT cannot start at 1006");
        assert_eq!((aground.place.as_deref(), aground.deployment, aground.fatal), (Some("1006"), Some(1), false));
        assert!(aground.problem.hint.is_some());
        assert!(!at(4, "has no place for FRIGATE").fatal && at(5, "is empty").fatal);
        assert_eq!(at(7, "holds").place.as_deref(), Some("0102"));
        at(8, "The carrier is full");
        assert_eq!(at(10, "did you mean 'CONSORT'").deployment, Some(7));
        at(11, "friendly piece to escort");
        at(12, "never enter");
        assert_eq!(review.findings.len(), 8, "{review:#?}");
    }
}

#[test]
fn faults_in_each_lua_file_are_all_reported_and_leave_the_palette_usable() {
    let units = "local units = require('lib.units')\nunits.add({ id = 'A', class = 'FRIGATEx' })\nunits.add({ id = 'B', class = 'FRIGATE' })";
    let rules = "local special = require('lib.special')\nspecial.use('closed-aria')\nspecial.use('closed-area', { who = {}, area = {} })";
    let terms = victory(
        "{ text = \"One\", who = { id = 'RAIDERx' }, fate = 'sunk', points = 1 },\n\
         { text = \"Two\", who = {}, holds = { regions = { 'nowhere' } }, points = 1 },",
        "{ from = 5, name = \"Top\" },\n{ from = 5, name = \"Same\" },\n{ from = 0, name = \"Floor\" },",
    );
    for cast in CASTS {
        let files = [("units.lua", units), ("rules.lua", rules), ("victory.lua", &terms)];
        let bundle = cast.bundle(4, r#"(side: "BLUE", units: ["B"], at: "0303")"#, &files);
        let review = bundle.review();
        found(&review, "units.lua", 2, &cast.fill("did you mean 'FRIGATE'"));
        found(&review, "rules.lua", 2, "did you mean 'closed-area'");
        found(&review, "rules.lua", 3, "holds no place");
        assert_eq!(found(&review, "victory.lua", 3, &cast.fill("did you mean 'RAIDER'")).condition, Some(0));
        assert_eq!(found(&review, "victory.lua", 4, "unknown region").condition, Some(1));
        assert_eq!(found(&review, "victory.lua", 7, "overlaps 'Top'").level, Some(1));
        assert_eq!(found(&review, "victory.lua", 8, "gap").level, Some(2));
        assert_eq!(review.findings.len(), 7, "{review:#?}");
        assert!(bundle.authoring().unwrap().unit("B").is_some());
        assert!(flagplot_core::Game::new(bundle, 1).is_err());
    }
}

#[test]
fn objectives_out_of_reach_and_levels_that_no_score_earns_are_reported() {
    let terms = victory(
        "{ text = \"Far\", who = { id = 'ESCORT' }, visits = { places = { '2001' } }, points = 3 },\n\
         { text = \"Ashore\", who = { id = 'ESCORT' }, ends_in = { places = { '1006' } }, points = 2 },\n\
         { text = \"Near\", who = { id = 'ESCORT' }, fate = 'sunk', points = -4 },",
        "{ from = 6, name = \"Glory\" },\n{ from = 5, name = \"Win\" },\n{ from = -4, name = \"Draw\" },\n{ name = \"Ruin\" },",
    );
    let ship = r#"(side: "BLUE", units: ["ESCORT"], at: "0101")"#;
    for cast in CASTS {
        let review = cast.bundle(2, ship, &[("victory.lua", &terms)]).review();
        assert_eq!(found(&review, "victory.lua", 3, "cannot be reached in time").place.as_deref(), Some("2001"));
        found(&review, "victory.lua", 4, "no way there");
        found(&review, "victory.lua", 7, "no score earns 'Glory'");
        found(&review, "victory.lua", 10, "no score earns 'Ruin'");
        assert_eq!((review.findings.len(), review.scores), (4, Some((-4, 5))));
        let terms = victory("{ text = 'Far', who = {}, visits = { places = { '2001' } }, points = 3 }", DRAW);
        assert_eq!(cast.bundle(19, ship, &[("victory.lua", &terms)]).review().findings, []);
    }
}

#[test]
fn a_line_that_only_an_option_brings_in_is_rehearsed_too() {
    let lines = r#"(side: "BLUE", units: ["ESCORT"], at: "0101"),
        (side: "BLUE", units: ["FRIGATE"], at: "1006", when: {"mines": ["true"]})"#;
    let terms = victory("", DRAW);
    let review = CASTS[0].bundle(2, lines, &[("victory.lua", &terms)]).review();
    let found = Vec::from_iter(review.findings.iter().map(|one| (one.deployment, one.place.as_deref(), one.fatal)));
    assert_eq!(found, [(Some(1), Some("1006"), false)], "a frigate on the island: {review:#?}");
}
