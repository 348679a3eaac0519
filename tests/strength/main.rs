//! The computer players on scenarios that they have never seen. `benches/strength.rs` measures them at length.

mod generator;

use flagplot_core::content::Sources;
use flagplot_core::{Game, Level};

#[test]
fn the_captain_beats_random_play_on_generated_scenarios() {
    let library = Sources::folder(env!("CARGO_MANIFEST_DIR").as_ref()).read();
    let (generator, mut failures) = (generator::Generator::new(&library), Vec::new());
    for number in 0..12 {
        let bundle = generator.scenario(number, None);
        let mut game = Game::ready(bundle.clone()).unwrap();
        for side in bundle.sides() {
            game.restart(number).unwrap();
            let result = game.play_out(|mover| if mover == side.id { Level::Captain } else { Level::Random }).unwrap();
            assert_eq!(game.stumbles(), [], "scenario {number}");
            failures.extend((result.winner.as_ref() != Some(&side.id)).then(|| (number, side.id.clone())));
        }
    }
    // A player that wins nine games in ten fails more than five of 24 once in 36 tries; random play wins about ten.
    assert!(failures.len() <= 5, "the captain did not win {failures:?}");
}
