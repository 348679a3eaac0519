//! Lessons beside a decision, and the rules reference that they lead to.

use crate::fixture::*;
use flagplot_core::content::Item;

#[test]
fn a_decision_shows_the_first_lesson_that_suits_it_but_does_not_overrule_the_players_own_order() {
    let lessons = "local guide = require('lib.guide')
        guide.lesson({ title = 'Never', text = {}, when = function() return false end })
        guide.lesson({ title = 'Firing', kind = 'fire', rule = '3.0', places = { '0502' }, text = { 'Fire.' } })
        guide.lesson({ title = 'Blue', side = 'blue', text = function() return { #pieces.all('red') .. ' in sight.' } end })";
    let mut game = modded(lessons).unwrap();
    assert_eq!(game.decision().lesson, None);
    game.deploy();
    assert_eq!(game.decision().lesson.unwrap().text, ["3 in sight."], "the mine is hidden from a lesson too");
    game.set_standing_order("red", "fire", "hold").unwrap();
    game.say(&[
        pieces(&["Runner"]),
        path(&["0402"]),
        option("done"),
        pieces(&["Mine"]),
        pieces(&["Runner"]),
        path(&["0502"]),
    ]);
    assert_eq!(game.decision().lesson.unwrap().places, ["0502"]);
    assert!(game.follow_orders().unwrap(), "the player chose this order");
}

const CHAPTER: &str = r#"(format: 1, title: "Guns", topics: [
    (rule: "special rules", text: ["Some."]),
    (rule: "3.1", title: "Alerts", also: ["watch"], text: ["Add one."]),
    (rule: "3.0", title: "Firing", text: ["Roll a die."]),
])"#;

#[test]
fn a_citation_leads_to_its_topic_or_to_the_section_that_holds_it() {
    let content = picket();
    content.write("scripts/picket/reference/03-guns.ron", CHAPTER);
    let handbook = content.library().handbook(&content.bundle(&[]).unwrap());
    assert_eq!(
        Vec::from_iter(handbook.topics().map(|topic| topic.heading())),
        ["3.0 Firing", "3.1 Alerts", "special rules"]
    );
    for (cited, found) in
        [("3.1", Some("3.1")), ("watch", Some("3.1")), ("3.14", Some("3.1")), ("3.2", Some("3.0")), ("4.0", None)]
    {
        assert_eq!(handbook.topic(cited).map(|topic| &*topic.rule), found, "{cited}");
    }
}

#[test]
fn a_mod_replaces_or_adds_to_a_topic_and_the_rules_stay_the_same() {
    let content = picket();
    content.add_mod("house", "");
    let fingerprint = content.bundle(&["house"]).unwrap().fingerprint();
    content.write("scripts/picket/reference/03-guns.ron", CHAPTER);
    let ours = r#"(format: 1, title: "Ours", topics: [(rule: "3.0", text: ["Twice."], adds: true), (rule: "3.1", text: ["None."])])"#;
    content.write("mods/house/reference/ours.ron", ours);
    let bundle = content.bundle(&["house"]).unwrap();
    let handbook = content.library().handbook(&bundle);
    assert_eq!(handbook.topic("3.0").unwrap().text, ["Roll a die.", "Twice."]);
    assert_eq!(handbook.topic("3.1").unwrap().text, ["None."]);
    assert_eq!(bundle.fingerprint(), fingerprint);

    content.edit("mods/house/reference/ours.ron", "adds:", "\nads:");
    let problems = content.library().check(&Item::read(&content.path("mods/house")).unwrap());
    assert_problem(&problems[0], "reference/ours.ron:2", "ads");
}

#[test]
fn a_default_order_does_not_skip_a_lesson() {
    let order = "require('lib.orders').declare({ kind = 'choose', title = 'Choosing', default = 'captain' })";
    let lesson = "require('lib.guide').lesson({ title = 'Choosing', kind = 'choose', text = { 'Pick one.' } })";
    for (rules, is_answered) in [(order.into(), true), (format!("{order} {lesson}"), false)] {
        let mut game = modded(&rules).unwrap();
        game.deploy();
        assert_eq!(game.follow_orders().unwrap(), is_answered);
    }
}
