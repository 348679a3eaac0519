//! Twin games, which differ only in what one side cannot see, must look the same to that side.
//!
//! A twin is made by editing a save of a game in progress. The two are then played on with the same answers
//! until a die or a revelation tells them apart, as the rules intend.

use flagplot_core::board::Board;
use flagplot_core::content::{Selection, Sources};
use flagplot_core::view::{Decision, Shape, Subject, View};
use flagplot_core::{Answer, Game, Level, Save, Undo};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// How many answers a pair of twins is played on for.
const STEPS: usize = 16;
/// At how many decisions in a row a twin is attempted.
const TRIES: usize = 4;
/// How many places are asked about, besides those where hidden pieces are.
const PLACES: usize = 24;

/// Kinds of decision at which the admiral searches.
const SEARCHED: [&str; 2] = ["order", "sail"];

/// Whether the rules have meant to tell a side something that differs between two twins.
type Excuse = fn(&mut Twins) -> bool;

struct Twins<'a> {
    real: &'a mut Game,
    twin: Game,
    side: String,
    /// How long the history was when they parted.
    since: usize,
}

fn stored(game: &mut Game) -> Value {
    json!(game.save())
}

/// Moves each stack of absent pieces to an empty place of the same terrain. Every other one goes as near as it can
/// to a piece of the side, where a leak is likeliest to show. Returns the places left and entered.
fn move_absent(state: &mut Value, side: usize, board: &Board) -> Vec<String> {
    // The rules keep notes of their own on pieces that are in the middle of something.
    let notes = json!([state["variables"], state["running"], state["agenda"]]).to_string();
    let pieces = state["pieces"].as_array_mut().unwrap();
    let place_of = |piece: &Value| board.place(piece["at"].as_str()?);
    let mut taken: Vec<_> = pieces.iter().filter_map(place_of).collect();
    let own: Vec<_> = pieces.iter().filter(|piece| piece["side"] == side).filter_map(place_of).collect();
    let mut stacks: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (slot, piece) in pieces.iter().enumerate().filter(|(_, piece)| piece["sight"][side] == "absent") {
        piece["at"].as_str().into_iter().for_each(|at| stacks.entry(at.into()).or_default().push(slot));
    }
    stacks.retain(|_, slots| !slots.iter().any(|slot| notes.contains(&json!({ "piece": slot }).to_string())));
    let mut touched = Vec::new();
    for (index, (at, slots)) in stacks.into_iter().enumerate() {
        let from = board.place(&at).unwrap();
        let lure = if index % 2 == 0 && !own.is_empty() { own[(index + notes.len()) % own.len()] } else { from };
        let free = board.places().filter(|to| !taken.contains(to) && board.terrain(*to).id == board.terrain(from).id);
        let Some(to) = free.min_by_key(|&to| board.distance(to, lure)) else { continue };
        slots.into_iter().for_each(|slot| pieces[slot]["at"] = json!(board.name(to)));
        taken.push(to);
        touched.extend([at, board.name(to).into()]);
    }
    touched
}

/// Has enemy pieces with the same back trade identities, and wipes secret orders.
fn disguise(state: &mut Value, side: usize) {
    let declared = state["schema"]["fields"].as_array().unwrap().clone();
    let pieces = state["pieces"].as_array_mut().unwrap();
    let original = pieces.clone();
    let shown = |index: &usize| declared[*index]["visible"] == "back";
    let mut alike: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (slot, piece) in pieces.iter_mut().enumerate().filter(|(_, piece)| piece["side"] != side) {
        if piece["sight"][side].get("back").is_some() {
            let back: Vec<_> = (0..declared.len()).filter(shown).map(|index| &piece["fields"][index]).collect();
            alike.entry(json!([back, piece["removed"]]).to_string()).or_default().push(slot);
        } else {
            for (index, field) in declared.iter().enumerate().filter(|(_, field)| field["visible"] == "owner") {
                piece["fields"][index] = field["default"].clone();
            }
        }
    }
    for slots in alike.values() {
        for (&slot, &next) in slots.iter().zip(slots.iter().cycle().skip(1)) {
            pieces[slot]["unit"] = original[next]["unit"].clone();
        }
    }
}

/// The first option whose odds the window would show.
fn gamble(view: &View) -> Option<Answer> {
    let option = view.decision.as_ref()?.options.iter().find(|option| option.odds && option.refused.is_none())?;
    Some(Answer::Option(option.key.clone()))
}

/// All that a side can learn from a game, part by part. `probes` are places to ask about.
fn knowledge(game: &mut Game, side: &str, probes: &[String], with_odds: bool) -> BTreeMap<&'static str, String> {
    let view = game.view(side).unwrap();
    let mut known = BTreeMap::from([("log", format!("{:#?}", game.log(side))), ("view", format!("{view:#?}"))]);
    if let Some(decision) = &view.decision {
        let board = game.board();
        let pieces = view.pieces.iter().map(|piece| Subject::Piece(piece.id.clone()));
        let places = board.places().step_by(board.places().count().div_ceil(PLACES));
        let places = places.map(|place| board.name(place).into()).chain(probes.iter().cloned()).map(Subject::Place);
        let mut why = |subject| game.why(&subject).unwrap_or_else(|e| panic!("{subject:?} at {}: {e}", decision.kind));
        let reasons: Vec<_> = pieces.chain(places).map(&mut why).collect();
        known.insert("refusals", format!("{reasons:#?}"));
        known.insert("orders", format!("{:#?}", [Level::Captain, Level::Random].map(|level| game.advice(level))));
        let paths = probes.iter().map(|place| Answer::Path(vec![place.clone()]));
        let previews: Vec<_> = paths.chain([decision.suggested.clone()]).map(|answer| game.preview(&answer)).collect();
        known.insert("previews", format!("{previews:#?}"));
        known.insert("undo", format!("{:#?}", game.undo_refusal(side, Undo::Fair)));
    }
    if let Some(answer) = gamble(&view).filter(|_| with_odds) {
        known.insert("odds", format!("{:#?}", game.odds(&answer).unwrap()));
    }
    known
}

/// Whether a die has been rolled, or something shown, since the history was this long.
fn has_learnt(game: &mut Game, since: usize) -> bool {
    let history = stored(game)["history"].as_array().unwrap()[since..].to_vec();
    history.iter().any(|record| record.get("answer").is_none())
}

/// Where what is hidden is what a piece is, any die or revelation may tell.
fn anything_learnt(twins: &mut Twins) -> bool {
    !twins.real.has_secrets() || has_learnt(twins.real, twins.since) || has_learnt(&mut twins.twin, twins.since)
}

/// Under fog of war a side is told only of the enemies in sight and their missions, its contacts and its own markers.
/// An unseen roll also moves the dice on, so that later rolls fall differently.
fn sightings_differ(twins: &mut Twins) -> bool {
    let side = &twins.side;
    let [real, twin] = [&mut *twins.real, &mut twins.twin].map(|game| {
        let view = game.view(side).unwrap();
        let pieces = view
            .pieces
            .iter()
            .map(|piece| json!([piece.id, piece.at, piece.fields["detected"], piece.fields["mission"]]));
        let contacts = view.variables["contacts"][side].as_object().into_iter().flatten();
        let contacts = contacts.map(|(id, contact)| json!([id, contact["at"], contact["turn"]]));
        let rolls: Vec<_> = game.log(side).into_iter().filter_map(|entry| Some(entry.roll?.natural)).collect();
        (pieces.chain(contacts).collect::<Vec<_>>(), rolls)
    });
    real.0 != twin.0 || real.1.iter().zip(&twin.1).any(|(one, other)| one != other)
}

fn open_decision(game: &mut Game) -> Option<Decision> {
    let side = game.to_move()?.to_owned();
    game.view(&side).unwrap().decision
}

/// Gives the twin the enemy's answer to a decision. A force that is somewhere else makes some other move.
fn follow(twin: &mut Game, asked: Decision, real: &Decision, answer: Answer) -> bool {
    let answer = match (answer, asked.shape, &real.shape) {
        (Answer::Path(_), Shape::Path { from, reach, .. }, Shape::Path { from: there, .. }) if from != *there => {
            Answer::Path(reach.into_keys().take(1).collect())
        }
        (answer, ..) => answer,
    };
    asked.kind == real.kind && twin.answer(&real.side, &answer).is_ok()
}

/// Two texts from where they part.
fn parting(real: &str, twin: &str) -> String {
    let same = real.lines().zip(twin.lines()).take_while(|(one, other)| one == other).count();
    let excerpt = |text: &str| text.lines().skip(same.saturating_sub(2)).take(8).map(str::trim).collect::<String>();
    format!("real: {}\ntwin: {}", excerpt(real), excerpt(twin))
}

/// Compares a game with a twin for a while, and returns the parts compared. The game plays on meanwhile.
fn compare_with_twin(game: &mut Game, number: usize, name: &str, plan: &Plan) -> Vec<&'static str> {
    let side = game.bundle().sides()[number].id.clone();
    let mut save = stored(game);
    let (since, before) = (save["records"].as_u64().unwrap() as usize, save["state"].clone());
    let probes = move_absent(&mut save["state"], number, &game.board());
    disguise(&mut save["state"], number);
    if save["state"] == before || has_learnt(game, since) {
        return Vec::new();
    }
    // An enemy answer earlier in the open step may be illegal for the twin's pieces.
    let Ok(twin) = Game::load(Save::from_bytes(save.to_string().as_bytes()).unwrap()) else { return Vec::new() };
    let mut twins = Twins { real: game, twin, side: side.clone(), since };
    let (mut compared, mut given, mut answered_last) = (Vec::new(), Vec::new(), false);
    for _ in 0..STEPS {
        // How long the enemy deliberates over its own move is no secret worth keeping.
        let decision = open_decision(twins.real);
        let asked = open_decision(&mut twins.twin);
        let [one, other] = [&decision, &asked].map(|open| open.as_ref().map(|open| (&open.side, &open.kind)));
        if one != other && !answered_last {
            break;
        }
        let with_odds = !compared.contains(&"odds"); // they are slow
        let [real, imagined] = [&mut *twins.real, &mut twins.twin].map(|one| knowledge(one, &side, &probes, with_odds));
        if let Some((part, text)) = real.iter().find(|(part, text)| imagined.get(*part) != Some(text)) {
            let other = imagined.get(part).map_or("", String::as_str);
            assert!(
                (plan.excuse)(&mut twins),
                "{name}: after {given:?}, {side}'s {part} differs:\n{}",
                parting(text, other)
            );
            break;
        }
        compared.extend(real.into_keys());
        if plan.searches && decision.as_ref().is_some_and(|open| open.side == side && SEARCHED.contains(&&*open.kind)) {
            let [real, imagined] = [&mut *twins.real, &mut twins.twin].map(|one| one.advice(Level::Admiral).unwrap());
            assert!(
                real == imagined || (plan.excuse)(&mut twins),
                "{name}: the admiral gives {real:?} or {imagined:?}"
            );
            compared.push("admiral");
        }
        let Some((decision, asked)) = decision.zip(asked) else { break };
        // The captain's answers lead to combat, and random ones to whatever it would never do.
        let answer = twins.real.advice(if given.len() % 3 == 2 { Level::Random } else { plan.level }).unwrap();
        twins.real.answer(&decision.side, &answer).unwrap();
        given.push((decision.kind.clone(), answer.clone()));
        answered_last = decision.side == side;
        if answered_last {
            assert!(twins.twin.answer(&side, &answer).is_ok(), "{name}: {side}'s {answer:?} is refused in the twin");
        } else if !follow(&mut twins.twin, asked, &decision, answer) {
            break;
        }
    }
    compared
}

/// Where twins are made: in the games of these seeds, so many in each, this many decisions apart.
struct Plan {
    seeds: std::ops::Range<u64>,
    twins: usize,
    every: usize,
    /// Who plays. Random players seldom meet, and may end a game in its first turns.
    level: Level,
    excuse: Excuse,
    /// The admiral is asked too, which is slow.
    searches: bool,
}

/// Makes twins in games of a scenario, and returns how often each part of a side's knowledge was compared.
fn comparisons(selection: &Selection, plan: Plan) -> BTreeMap<&'static str, usize> {
    let library = Sources::folder(env!("CARGO_MANIFEST_DIR").as_ref()).read();
    let (mut game, mut counts) = (Game::ready(library.bundle(selection).unwrap()).unwrap(), BTreeMap::new());
    for seed in plan.seeds.clone() {
        game.restart(seed).unwrap();
        for twin in 0..plan.twins {
            let next = game.decisions() + plan.every;
            while game.to_move().is_some() && (game.decisions() < next || !game.has_secrets()) {
                game.play(plan.level).unwrap();
            }
            for _ in 0..TRIES {
                let name = format!("{}, seed {seed}, decision {}", selection.scenario, game.decisions());
                let compared = compare_with_twin(&mut game, (twin + seed as usize) % 2, &name, &plan);
                compared.iter().for_each(|part| *counts.entry(*part).or_default() += 1);
                if !compared.is_empty() || game.to_move().is_none() {
                    break;
                }
                game.play(plan.level).unwrap();
            }
        }
    }
    counts
}

fn assert_compared(counts: &BTreeMap<&str, usize>, part: &str, least: usize) {
    assert!(counts.get(part).is_some_and(|&count| count >= least), "too few comparisons of the {part}: {counts:?}");
}

#[test]
fn secret_air_allocation_stays_secret() {
    for scenario in ["2nd-fleet/01", "2nd-fleet/02"] {
        let plan =
            Plan { seeds: 0..4, twins: 4, every: 1, level: Level::Random, excuse: anything_learnt, searches: false };
        assert_compared(&comparisons(&Selection::of(scenario), plan), "view", 2);
    }
}

fn red_october_keeps_its_secrets(scenarios: &[&str]) {
    for name in scenarios {
        let plan =
            Plan { seeds: 0..1, twins: 4, every: 25, level: Level::Captain, excuse: anything_learnt, searches: false };
        assert_compared(&comparisons(&Selection::of(format!("red-october/{name}")), plan), "view", 6);
    }
}

#[test]
fn red_october_keeps_its_secrets_in_the_first_scenarios() {
    red_october_keeps_its_secrets(&["first-patrol", "01", "02", "03", "04"]);
}

#[test]
fn red_october_keeps_its_secrets_in_the_last_scenarios() {
    red_october_keeps_its_secrets(&["05", "06", "07", "08"]);
}

fn fog_of_war_keeps_its_secrets(scenario: &str) {
    let selection = Selection { mods: vec!["fog-of-war".into()], ..Selection::of(scenario) };
    let plan =
        Plan { seeds: 0..1, twins: 12, every: 12, level: Level::Captain, excuse: sightings_differ, searches: false };
    let counts = comparisons(&selection, plan);
    assert_compared(&counts, "refusals", 20);
    assert_compared(&counts, "odds", 1);
}

#[test]
fn fog_of_war_keeps_its_secrets_in_2nd_fleet() {
    fog_of_war_keeps_its_secrets("2nd-fleet/06");
}

#[test]
fn fog_of_war_keeps_its_secrets_in_7th_fleet() {
    fog_of_war_keeps_its_secrets("7th-fleet/tsushima-gate");
}

#[test]
fn the_admiral_gives_twins_the_same_orders() {
    let foggy = Selection { mods: vec!["fog-of-war".into()], ..Selection::of("2nd-fleet/02") };
    for (selection, excuse) in [(foggy, sightings_differ as Excuse), (Selection::of("red-october/01"), anything_learnt)]
    {
        let plan = Plan { seeds: 0..1, twins: 6, every: 7, level: Level::Captain, excuse, searches: true };
        assert_compared(&comparisons(&selection, plan), "admiral", 2);
    }
}
