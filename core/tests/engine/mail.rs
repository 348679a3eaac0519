//! Play by mail: each player has a folder of their own, and only turn files pass between them.

use crate::fixture::*;
use flagplot_core::content::Library;
use flagplot_core::{Arrival, Eyes, Game, Level, Postbox, Problem, Replay, Ruling, Save, TurnFile, Undo};
use serde_json::{Value, json};

struct Players {
    content: Content,
    library: Library,
}

impl Players {
    fn new() -> Self {
        let content = picket();
        content.edit(SCENARIO, r#"at: "0102""#, r#"at: "0202""#);
        Self { library: content.library(), content }
    }

    fn postbox(&self, side: &str) -> Postbox {
        Postbox::of(&self.content.path(side))
    }

    fn send(&self, game: &mut Game) -> Value {
        let postbox = self.postbox(&game.mail().unwrap().side);
        json!(TurnFile::read(&postbox.send(game, "Your move.", &self.content.path("")).unwrap()).unwrap())
    }

    fn open(&self, side: &str, file: &Value, is_trusted: bool) -> Result<Arrival, Problem> {
        self.postbox(side).receive(&TurnFile::from_bytes(file.to_string().as_bytes())?, &self.library, is_trusted)
    }

    #[track_caller]
    fn receive(&self, side: &str, file: &Value) -> Game {
        let Arrival::Received { game, caution: None, .. } = self.open(side, file, false).unwrap() else { panic!() };
        *game
    }

    /// Red deploys, with a standing order for firing. Blue is to choose a runner.
    fn opening(&self, order: &str) -> (Game, Game) {
        let mut red = Game::by_mail(self.content.bundle(&[]).unwrap(), "red").unwrap();
        red.set_away_order("fire", order).unwrap();
        let backs = assign(&[("Gunboat", "0502"), ("Decoy", "0504"), ("Decoy-2", "0605")]);
        red.say(&[backs, assign(&[("Mine", "0505")]), pieces(&["Mine"])]);
        let blue = self.receive("blue", &self.send(&mut red));
        (red, blue)
    }

    /// Blue's first turn, in which Red's captain fires on a runner. Returns Red's copy and Blue's file.
    fn shot_at(&self) -> (Game, Value) {
        let (red, mut blue) = self.opening("captain");
        blue.say(&[pieces(&["Runner"]), path(&["0502"])]);
        assert!(blue.follow_orders().unwrap());
        blue.say(&[option("done")]);
        (red, self.send(&mut blue))
    }

    #[track_caller]
    fn assert_refused(&self, game: &Game, file: &Value, words: &str) {
        let side = game.mail().unwrap().side;
        let kept = || std::fs::read(self.postbox(&side).path_of(game).unwrap()).unwrap();
        let before = kept();
        let problem = self.open(&side, file, true).err().unwrap_or_else(|| panic!("accepted, for all of '{words}'"));
        assert!(problem.message.contains(words), "expected '{words}', got {problem}");
        assert_eq!(kept(), before);
    }
}

fn finish_turn(game: &mut Game) {
    while game.follow_orders().unwrap() || !game.is_ready_to_send() && game.play(Level::Random).is_ok() {}
}

fn position(file: &Value, key: &str, kind: Option<&str>) -> usize {
    let is_it = |record: &Value| record.get(key).is_some_and(|inner| kind.is_none_or(|kind| inner["kind"] == kind));
    file["history"].as_array().unwrap().iter().position(is_it).unwrap()
}

#[test]
fn a_game_is_finished_by_exchanging_files_and_both_copies_agree() {
    for order in ["ask", "captain", "hold"] {
        let players = Players::new();
        let (mut idle, mut playing) = players.opening(order);
        loop {
            finish_turn(&mut playing);
            if !playing.is_ready_to_send() {
                break;
            }
            let received = players.receive(&idle.mail().unwrap().side, &players.send(&mut playing));
            (idle, playing) = (playing, received);
        }
        assert!(playing.result().is_some() && playing.result() == idle.result());
        assert_eq!(playing.digest(), idle.digest());
        playing.assert_restorable();
        assert!(playing.send("").unwrap_err().why.contains("both players have seen it"));
    }
}

#[test]
fn an_interrupt_costs_an_exchange_only_without_a_standing_order() {
    for (order, is_answered) in [("ask", false), ("hold", true)] {
        let (_, mut blue) = Players::new().opening(order);
        blue.say(&[pieces(&["Runner"]), path(&["0502"])]);
        assert_eq!(blue.follow_orders().unwrap(), is_answered);
        assert_eq!(blue.is_ready_to_send(), !is_answered);
    }
}

#[test]
fn an_order_for_ones_own_turn_holds_for_the_others_until_another_is_given() {
    let (_, mut blue) = Players::new().opening("ask");
    assert_eq!(blue.away_order("fire"), "ask");
    blue.set_standing_order("blue", "fire", "hold").unwrap();
    assert_eq!(blue.away_order("fire"), "hold");
    blue.set_away_order("fire", "captain").unwrap();
    assert_eq!([blue.away_order("fire"), blue.standing_order("blue", "fire")], ["captain", "hold"]);
    let problem = modded("require('lib.orders').declare({ kind = 'move', title = 'Moving', away = 'captian' })").err();
    assert!(problem.unwrap().message.contains("did you mean 'captain'"));
}

#[test]
fn the_receiver_watches_only_what_the_file_added_through_their_own_eyes() {
    let players = Players::new();
    let (_, file) = players.shot_at();
    let Arrival::Received { game, mut news, .. } = players.open("red", &file, false).unwrap() else { panic!() };
    assert_eq!(game.mail().unwrap().message, "Your move.");
    assert!(news.log().is_empty() && news.open_eyes() == [Eyes::Side("red".into())]);
    news.seek(usize::MAX).unwrap();
    assert_eq!(news.log()[0].text, "Runner enters 0302.");
    assert!(news.look_through(Eyes::Side("blue".into())).is_err() && news.branch_refusal().is_some());
}

#[test]
fn every_alteration_is_refused_with_its_reason_and_the_honest_file_still_opens() {
    let players = Players::new();
    let (red, honest) = players.shot_at();
    let (roll, fire) = (position(&honest, "roll", None), position(&honest, "answer", Some("fire")));
    let (set_up, moved) = (position(&honest, "answer", Some("set-up")), position(&honest, "answer", Some("move")));
    let face = honest["history"][roll]["roll"].as_i64().unwrap();
    let texts = honest["rules"]["texts"].as_array().unwrap();
    let units = texts.iter().position(|text| text.as_str().unwrap().contains("move = 3,")).unwrap();
    let alterations = [
        (format!("/history/{set_up}/answer/answer/assign/Gunboat"), json!("0503"), "earlier history has been changed"),
        (format!("/history/{roll}/roll"), json!(face % 6 + 1), "where the game's dice give"),
        (format!("/history/{roll}"), json!({"typed": face}), "a die that was typed in"),
        (
            format!("/history/{fire}/answer/answer"),
            json!({"option": "hold"}),
            "not the one that your standing orders give",
        ),
        (format!("/history/{moved}/answer/answer/path"), json!(["0802"]), "do not allow its answer at 'move'"),
        (format!("/history/{moved}"), json!({"edit": {"code": "", "step": 3}}), "the position was edited"),
        (format!("/history/{moved}"), json!({"rules": {"edition": 0, "step": 3}}), "rules were changed"),
        (
            format!("/rules/texts/{units}"),
            json!(texts[units].as_str().unwrap().replace("move = 3,", "move = 9,")),
            "its rules are not those",
        ),
        ("/seed".into(), json!(1), "its dice have been changed"),
        ("/reseeds/0/seed".into(), json!(1), "its dice have been changed"),
        ("/cover/share".into(), json!("1234"), "not those that the sender's last file pledged"),
        (
            "/history".into(),
            json!(honest["history"].as_array().unwrap()[..moved]),
            "stops before the sender's turn is over",
        ),
        ("/number".into(), json!(4), "your copy has only seen 1"),
        ("/format".into(), json!(2), "reads up to format 1"),
    ];
    for (pointer, value, words) in alterations {
        let mut altered = honest.clone();
        *altered.pointer_mut(&pointer).expect(&pointer) = value;
        players.assert_refused(&red, &altered, words);
    }
    let red = players.receive("red", &honest);
    players.assert_refused(&red, &honest, "this is file 2 of the game, and 2 have passed");
}

#[test]
fn a_file_may_not_answer_what_the_receiver_kept_for_themselves() {
    let players = Players::new();
    let (red, mut blue) = players.opening("ask");
    blue.say(&[pieces(&["Runner"]), path(&["0502"])]);
    let mut file = players.send(&mut blue);
    let forged = json!({"answer": {"side": 1, "kind": "fire", "answer": {"option": "hold"}, "by": "order"}});
    file["history"].as_array_mut().unwrap().push(forged);
    players.assert_refused(&red, &file, "it answers for you at 'fire'");
}

#[test]
fn each_players_file_decides_the_others_next_dice() {
    let players = Players::new();
    let (_, mut file) = players.shot_at();
    let kept = players.content.path("red/saves").read_dir().unwrap().next().unwrap().unwrap().path();
    let before = std::fs::read(&kept).unwrap();
    let seed = |file: &Value| {
        std::fs::write(&kept, &before).unwrap();
        json!(players.receive("red", file).save())["reseeds"].as_array().unwrap().last().unwrap()["seed"].clone()
    };
    let first = seed(&file);
    assert_eq!(seed(&file), first, "opening the file again must not roll afresh");
    file["cover"]["salt"] = json!("1");
    assert_ne!(seed(&file), first);
}

#[test]
fn a_copy_shows_one_side_and_takes_no_edit_reload_or_dice() {
    let players = Players::new();
    let (mut red, mut blue) = players.opening("ask");
    assert!(blue.view("red").is_err() && blue.log("red").is_empty() && blue.console("red", "1").is_err());
    assert!(blue.referee_view("blue").is_err() && blue.rule(Ruling::Remove { piece: "Mine".into() }).is_err());
    assert!(blue.console("blue", "pieces.set(pieces.get('Runner'), 'at', '0702')").is_err());
    assert!(blue.fix_dice(&[6]).is_err() && blue.type_dice(true).is_err());
    players.content.edit(INIT, "move = 3,", "move = 9,");
    assert!(blue.reload(players.content.bundle(&[]).unwrap()).unwrap_err().message.contains("played by mail"));
    assert_eq!(Replay::open(blue.saved()).unwrap().open_eyes(), [Eyes::Side("blue".into())]);

    assert_eq!(refusal(red.undo("red", Undo::Free)).why, "That has been sent already.");
    assert_eq!(refusal(red.answer("blue", &pieces(&["Runner"]))).why, "It is the other player's move.");
    assert!(red.play(Level::Captain).is_err() && red.advice(Level::Captain).is_err());
    assert_eq!(blue.send("").unwrap_err().why, "It is still your move.");
}

#[test]
fn a_turn_is_sent_once_and_an_old_save_does_not_take_it_back() {
    let players = Players::new();
    let (_, mut blue) = players.opening("ask");
    let old: Save = blue.saved();
    blue.say(&[option("done")]);
    let file = players.send(&mut blue);
    let mut again = Game::load(players.postbox("blue").latest(old)).unwrap();
    assert_eq!(players.send(&mut again), file);
    assert!(players.open("blue", &file, true).err().unwrap().message.contains("a turn file that you sent"));
}

#[test]
fn strange_rules_or_a_lost_copy_need_the_players_trust() {
    let players = Players::new();
    let (_, file) = players.shot_at();
    let Arrival::Doubted(doubts) = players.open("elsewhere", &file, false).unwrap() else { panic!() };
    assert!(doubts[0].contains("of which you have no copy here") && !players.content.path("elsewhere").exists());
    let Arrival::Received { mut game, .. } = players.open("elsewhere", &file, true).unwrap() else { panic!() };
    finish_turn(&mut game);
    let reply = json!(game.send("").unwrap());
    let Arrival::Received { caution, .. } = players.open("blue", &reply, false).unwrap() else { panic!() };
    assert!(caution.unwrap().contains("a second set of dice"));

    players.content.edit(INIT, "guns = 2", "guns = 5");
    let mut red = Game::by_mail(players.content.bundle(&[]).unwrap(), "red").unwrap();
    red.deploy();
    let Arrival::Doubted(doubts) = players.open("blue", &players.send(&mut red), false).unwrap() else { panic!() };
    assert_eq!(doubts, ["Its \"Picket\" differs from yours, in init.lua."]);
}

#[test]
fn a_turn_cannot_stop_short_to_have_the_rest_rolled_afresh() {
    let players = Players::new();
    let (red, mut file) = players.shot_at();
    let fire = position(&file, "answer", Some("fire"));
    file["history"].as_array_mut().unwrap().truncate(fire);
    players.assert_refused(&red, &file, "stops at a question that your standing orders answer");

    let (_, mut blue) = players.opening("hold");
    blue.say(&[pieces(&["Runner"]), path(&["0502"])]);
    assert_eq!(blue.send("").unwrap_err().why, "It is still your move.", "sending follows the orders first");
}

#[test]
fn a_file_leaves_no_piece_in_the_captains_memory_and_no_unknown_order_in_the_copy() {
    let players = Players::new();
    let (red, honest) = players.shot_at();
    let mut file = honest.clone();
    file["history"][position(&honest, "answer", Some("move"))]["answer"]["memory"] = json!({"piece": 99});
    players.assert_refused(&red, &file, "remember a piece");

    let mut file = honest;
    file["cover"]["orders"] = json!({"fire": "hold", "dance": "always"});
    assert_eq!(json!(players.receive("red", &file).save())["post"]["heard"]["orders"], json!({"fire": "hold"}));
}

#[test]
fn a_copy_is_replaced_neither_by_a_stale_window_nor_by_its_own_turn_file() {
    let players = Players::new();
    let (_, mut blue) = players.opening("ask");
    blue.say(&[option("done")]);
    let (postbox, mut stale) = (players.postbox("blue"), Game::load(blue.saved()).unwrap());
    let copy = postbox.path_of(&blue).unwrap();
    assert!(postbox.send(&mut blue, "", &copy).unwrap_err().message.contains("the name of a save"));
    players.send(&mut blue);
    let kept = std::fs::read(&copy).unwrap();
    for problem in [postbox.keep(&mut stale), postbox.send(&mut stale, "", &players.content.path(""))] {
        assert!(problem.unwrap_err().message.contains("has gone on in another window"));
    }
    assert_eq!(std::fs::read(&copy).unwrap(), kept);
}
