//! The palette, the chart and the order of battle.

use super::{Author, SKIRMISH};
use egui::{Event, Key, Modifiers, PointerButton, vec2};
use flagplot_core::content::MissionKind;

#[test]
fn moving_one_ship_changes_one_entry_and_undo_restores_every_byte() {
    let mut author = Author::with_skirmish();
    author.drag_to("Knox at 2314", "2513");
    author.saved();
    assert_eq!(author.text("scenario.ron"), SKIRMISH.replace("2314", "2513"));
    author.click("Undo");
    author.saved();
    assert_eq!(author.text("scenario.ron"), SKIRMISH);
    author.control(Key::Y);
    author.expect("Knox at 2513");
}

#[test]
fn counters_go_to_sea_onto_a_carrier_and_onto_a_base_but_not_where_they_cannot_be() {
    let mut author = Author::new("2nd-fleet");
    author.fill("Search the counters", "roosevelt");
    author.drag_to("Add Theodore Roosevelt", "2314");
    author.put("Knox", "2314");
    author.put("F-14 Tomcat", "2314");
    // There are many F-14s, so another is in hand.
    author.click_place("2314");
    author.click_place("2713");
    author.press(Key::Escape);
    author.put("F-16 Fighting Falcon", "3516");
    assert_eq!(author.forces(), ["Rsvlt Knox @ 2314", "F14 F14 @ Rsvlt", "F16 @ 3516"]);

    author.press(Key::Escape);
    author.drag_to("Theodore Roosevelt at 2314", "2713");
    assert_eq!(author.forces(), ["Rsvlt Knox @ 2713", "F14 F14 @ Rsvlt", "F16 @ 3516"]);
    author.click("Theodore Roosevelt");
    author.press(Key::Delete);
    assert_eq!(author.forces(), ["Knox @ 2713", "F16 @ 3516"]);
}

#[test]
fn several_forces_are_boxed_moved_in_formation_copied_and_joined() {
    let mut author = Author::with_skirmish();
    let (from, to) = (author.place("2314") - vec2(40.0, 40.0), author.place("2316") + vec2(40.0, 40.0));
    let modifiers = Modifiers::SHIFT;
    let button = |pos, pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers };
    for event in [Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)] {
        author.harness.event_modifiers(event, modifiers);
    }
    author.settle();
    author.drag_to("Knox at 2314", "2513");
    assert_eq!(author.forces(), ["Knox @ 2513", "Bgley Tripe @ 2515", "Udloy @ 2713"]);

    author.harness.event(Event::Copy);
    author.settle();
    author.choose("Edit", "Paste");
    author.click_place("2313");
    assert_eq!(author.forces()[3..], ["Knox @ 2313", "Bgley Tripe @ 2315"]);
    author.control(Key::Z);

    author.click("Knox at 2513");
    author.shift_click("Trippe");
    author.click("Join");
    assert_eq!(author.forces(), ["Knox Tripe @ 2513", "Bgley @ 2515", "Udloy @ 2713"]);
}

#[test]
fn a_force_gets_a_set_up_area_a_turn_and_a_mission() {
    let mut author = Author::with_skirmish();
    author.click("Open: At 2316");
    author.click("In an area");
    // Two rings around a hex: 1 + 6 + 12.
    author.expect("19 hexes");
    author.click("Lower Area range");
    author.click("Area: pick on the chart");
    author.click_place("2714");
    author.press(Key::Escape);
    author.expect("14 hexes");
    author.choose("Stacking", "Not stacked");
    author.reach("Not next to the enemy");
    author.reach("Arrives later");
    author.choose("Mission", "Escort");

    let line = author.saved().deployment.remove(1);
    let (area, mission) = (line.area.unwrap(), line.mission.unwrap());
    assert_eq!((line.at, area.places, area.range), (None, vec!["2316".into(), "2714".into()], 1));
    assert_eq!((line.apart, line.clear_of_enemy, line.turn), (true, Some(1), Some(2)));
    assert_eq!((mission.kind, mission.target.as_deref()), (MissionKind::Escort, Some("Knox")));
    author.expect("No problems");
}

#[test]
fn an_area_map_takes_task_forces_and_aircraft() {
    let mut author = Author::new("red-october");
    author.expect("Nothing scores yet");
    author.put("Kirov", "severomorsk");
    author.reach("Starts as one task force");
    author.put("Backfire", "kola");
    assert_eq!(author.forces(), ["Kirov @ severomorsk", "Backfire @ kola"]);
    assert!(author.saved().deployment[0].group);
    // Home opens on what was edited, though another game is listed first.
    author.choose("File", "Home");
    author.expect("Choose Trial");
}

#[test]
fn a_force_comes_with_a_wave_under_a_choice_and_the_chart_can_leave_it_out() {
    let mut author = Author::with_skirmish();
    author.click("Scenario");
    author.reach("Add a choice");
    author.fill("Answers of choice 1", "Calm, Rough sea");
    author.click("Forces");
    author.click_place("2314");
    author.reach("Comes when a rule calls it");
    author.choose("Only when", "Readiness: calm");
    let file = author.saved();
    assert_eq!(file.choices[0].values, ["calm", "rough-sea"]);
    assert_eq!(
        (file.deployment[0].wave, &file.deployment[0].when["choice-1"][..]),
        (Some(1), &["calm".to_owned()][..])
    );

    author.press(Key::Escape);
    author.expect("3 units");
    author.choose("Forces shown", "Show those at the start");
    author.expect("2 units");
    assert_eq!(author.counter("Knox"), None);
}
