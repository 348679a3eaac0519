//! The pointer on the chart.

use crate::player::{Player, home, repository, scenario};
use egui::{Key, Modifiers, Pos2, Rect, Shape};

/// The middle of each hex that is painted lit, with the number painted in it.
fn painted_hexes(player: &Player) -> Vec<(String, Pos2)> {
    let shapes = || player.harness.output().shapes.iter().map(|clipped| &clipped.shape);
    // A hex is six corners and four triangles.
    let tints = shapes().filter_map(|shape| match shape {
        Shape::Mesh(mesh) if mesh.indices.len() == 2 * mesh.vertices.len() => Some(mesh),
        _ => None,
    });
    let corners = tints.flat_map(|mesh| mesh.vertices.chunks_exact(6));
    let hexes = corners.map(|hex| Rect::from_points(&Vec::from_iter(hex.iter().map(|corner| corner.pos))));
    let number = |hex: Rect| {
        shapes().find_map(|shape| match shape {
            Shape::Text(text)
                if text.galley.text().len() == 4 && hex.contains(text.visual_bounding_rect().center()) =>
            {
                Some((text.galley.text().to_owned(), hex.center()))
            }
            _ => None,
        })
    };
    hexes.filter_map(number).collect()
}

#[test]
fn a_click_on_the_drawn_centre_of_a_hex_selects_it_at_any_display_scale() {
    for scale in [1.0, 1.25, 1.5, 2.0] {
        let home = home();
        let mut player = Player::new(&repository(), &home, scenario(2, &["nato"]), scale);
        player.click("To the chart");
        player.click("Zoom in");
        let lit = player.lit_places();
        let chart = player.find("Chart").rect().shrink(60.0);
        let mut hexes = painted_hexes(&player);
        hexes.retain(|(name, at)| lit.contains(name) && chart.contains(*at) && at.x > 400.0);

        for (boat, (name, at)) in ["Newport News", "La Jolla"].into_iter().zip([&hexes[0], &hexes[hexes.len() - 1]]) {
            player.click_at(((*at * scale).round()) / scale, Modifiers::NONE);
            assert_eq!(player.counter(boat), Some(format!("{boat} at {name}")), "at scale {scale}");
        }
    }
}

#[test]
fn a_selection_can_be_taken_back_or_swapped_and_a_move_undone() {
    let home = home();
    let mut player = Player::with_submarines(&repository(), &home);
    let [first, second] = ["Newport News", "La Jolla"].map(|name| player.counter(name).unwrap());
    player.click(&first);
    player.expect("move up to");
    player.press(Key::Escape);
    player.expect("Choose a submarine");

    player.click(&first);
    player.click(&second);
    if player.sees("Select La Jolla instead") {
        player.click("Select La Jolla instead");
    }
    let mut free = player.lit_places();
    free.retain(|place| !first.ends_with(place));
    player.click(&format!("Place {}", free[0]));
    assert_eq!(player.counter("La Jolla"), Some(format!("La Jolla at {}", free[0])));
    assert_eq!(player.counter("Newport News"), Some(first));

    player.click("Undo");
    assert_eq!(player.counter("La Jolla"), Some(second));
}

#[test]
fn a_refused_hover_and_a_refused_click_give_the_reason_and_the_rule() {
    let home = home();
    let mut player = Player::with_submarines(&repository(), &home);
    player.press(Key::F);

    let enemy = player.find(&player.counter("Karelskaya").unwrap()).rect().center();
    assert!(!player.sees("enemy unit"));

    player.harness.hover_at(enemy);
    player.settle();
    assert!(player.expect("enemy unit").ends_with("(4.2,\u{a0}F1)"));
    player.click_at(enemy, Modifiers::NONE);
    assert!(player.expect("enemy unit").contains("(4.2"), "it stays after the pointer has gone");
}

#[test]
fn a_waypoint_bends_the_path_and_counts_against_the_allowance() {
    let home = home();
    let mut player = Player::with_submarines(&repository(), &home);
    let start = player.counter("La Jolla").unwrap();
    player.click(&start);
    let centre = |player: &Player, place: &str| player.find(&format!("Place {place}")).rect().center();
    let mut places = player.lit_places();
    places.sort_by_key(|place| centre(&player, place).x as i32);
    let (west, east) = (&places[0], &places[places.len() - 1]);

    player.click_at(centre(&player, west), Modifiers::SHIFT);
    player.click_at(centre(&player, east), Modifiers::NONE);
    assert_eq!(player.counter("La Jolla"), Some(start), "there and back is too far");
    player.click("Confirm");
    assert_eq!(player.counter("La Jolla"), Some(format!("La Jolla at {west}")));
}

#[test]
fn a_standing_order_answers_the_open_decision() {
    let home = home();
    let mut player = Player::under_way(&repository(), &home, scenario(5, &["nato"]));
    player.expect("Combat Air Patrol");
    assert!(!player.sees("Segment 1"));
    player.click("From now on");
    let captain = player.expect("Let the captain");
    player.click(&captain);
    assert!(!player.sees("From now on"), "{:#?}", player.words());
    player.expect("Segment 1");
}
