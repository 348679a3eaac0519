//! `flagplot drive`.

use crate::fixture::*;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

/// A conversation, a line at a time.
struct Driven(Child, BufReader<ChildStdout>);

impl Driven {
    fn new(content: &Content, arguments: &str) -> Self {
        let mut command = content.command(&format!("drive {arguments}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    fn send(&mut self, command: &str, mut request: Value) -> Value {
        request["command"] = command.into();
        writeln!(self.0.stdin.as_mut().unwrap(), "{request}").unwrap();
        let mut line = String::new();
        self.1.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    #[track_caller]
    fn ask(&mut self, command: &str, request: Value) -> Value {
        let reply = self.send(command, request);
        assert_eq!(reply["ok"], true, "{reply}");
        reply
    }

    #[track_caller]
    fn answer(&mut self, answer: Value) -> Value {
        self.ask("answer", json!({"answer": answer}))
    }

    fn digest(&mut self) -> Value {
        self.ask("digest", json!({}))["digest"].take()
    }
}

impl Drop for Driven {
    /// Waiting closes its input, which ends it.
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

#[test]
fn a_bot_plays_looks_undoes_fixes_dice_and_saves() {
    let content = picket();
    let mut game = Driven::new(&content, "picket --seed 2");
    game.answer(json!({"assign": {"Gunboat": "0502", "Decoy": "0504", "Decoy-2": "0605"}}));
    game.answer(json!({"assign": {"Mine": "0505"}}));
    let (runner, mine) = (json!({"pieces": ["Runner"]}), json!({"pieces": ["Mine"]}));
    for answer in [&mine, &runner, &json!({"path": ["0402"]}), &json!({"option": "done"}), &mine] {
        game.answer(answer.clone());
    }
    let before = game.digest();
    game.answer(runner.clone());
    game.ask("undo", json!({}));
    assert_eq!(game.digest(), before);
    game.answer(runner);

    let decision = game.ask("decision", json!({}))["decision"].take();
    assert_eq!((&decision["shape"], &decision["reach"]["0602"]), (&json!("path"), &json!(2)));
    assert_eq!(game.ask("view", json!({"side": "blue"}))["view"]["pieces"][2]["unit"], Value::Null);
    assert_eq!(game.ask("why", json!({"subject": {"place": "0401"}}))["why"]["rule"], "2.1");
    let refused = game.send("answer", json!({"answer": {"path": ["0401"]}}));
    assert_eq!((&refused["ok"], &refused["refused"]["rule"]), (&json!(false), &json!("2.1")));
    let dash = json!({"answer": {"path": ["0502"]}});
    assert_eq!(game.ask("preview", dash.clone())["answer"], dash["answer"]);
    assert_eq!(game.ask("odds", dash.clone())["odds"]["pieces"][0]["outcomes"]["sunk"], 0.5);

    assert_eq!(game.ask("answer", dash)["to_move"], "red");
    game.ask("dice", json!({"rolls": [4]}));
    game.answer(json!({"option": "fire"}));
    assert_eq!(game.ask("log", json!({"from": 5}))["log"][0]["text"], "Runner sinks.");
    assert_eq!(game.send("undo", json!({}))["refused"]["why"], "Something hidden has been learnt since.");

    game.ask("save", json!({"path": "mid.flagplot"}));
    assert_eq!(Driven::new(&content, "mid.flagplot").digest(), game.digest());
    assert_eq!(content.run("replay mid.flagplot --json").json()["digest"], game.digest());
}

#[test]
fn the_computer_moves_by_itself_and_plays_the_game_that_sim_plays() {
    let content = picket();
    let mut game = Driven::new(&content, "picket --seed 4 --player red=captain");
    let mut reply = game.ask("decision", json!({}));
    while reply["result"].is_null() {
        assert_eq!(reply["to_move"], "blue");
        reply = game.ask("play", json!({}));
    }
    assert_eq!(game.digest(), content.run("sim picket --seed 4 --json").json()["digest"]);
}

#[test]
fn reload_takes_up_a_saved_script_and_reports_a_broken_one() {
    let (content, file) = (picket(), "scripts/picket/phases.lua");
    let mut game = Driven::new(&content, "picket");
    assert_eq!(game.ask("reload", json!({}))["reloaded"], "unchanged");
    content.edit(file, "local ask =", "local ask = =");
    let error = game.send("reload", json!({}))["error"].take();
    assert!(error["file"].as_str().unwrap().ends_with("phases.lua") && error["line"] == 2, "{error}");
    content.edit(file, "= =", "=");
    content.edit(file, "Set up.", "Deploy.");
    assert_eq!(game.ask("reload", json!({}))["reloaded"], "now");
    assert_eq!(game.ask("decision", json!({}))["decision"]["prompt"], "Deploy.");
}

#[test]
fn a_bad_line_gets_an_error_and_the_next_is_still_read() {
    let input = "nonsense\n\n{\"command\": \"dance\"}\n{\"command\": \"view\", \"sied\": 1}\n{\"command\": \"digest\"}";
    let out = picket().feed("drive picket", input.as_bytes()).ok();
    let replies = out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let summary = Vec::from_iter(replies.map(|reply| json!([reply["ok"], reply["error"]["line"]])));
    assert_eq!(json!(summary), json!([[false, 1], [false, 3], [false, 4], [true, null]]));
}

#[test]
fn input_may_come_as_windows_writes_it() {
    let (content, text) = (picket(), "{\"command\": \"play\"}\r\n{\"command\": \"digest\"}\r\n");
    let plain = content.feed("drive picket", text.replace('\r', "").as_bytes()).ok();
    let marked = format!("\u{feff}{text}");
    for input in [marked.clone().into_bytes(), marked.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        assert_eq!(content.feed("drive picket", &input).ok(), plain);
    }
}

#[test]
fn a_referee_and_typed_dice_are_driven_and_show_in_the_log() {
    let content = picket();
    let mut game = Driven::new(&content, "picket --player red=captain");
    let pieces = game.ask("referee-view", json!({}))["view"]["pieces"].take();
    assert!(pieces.as_array().unwrap().iter().any(|piece| piece["id"] == "Mine"));
    game.ask("referee", json!({"ruling": {"act": "move", "piece": "Gunboat", "place": "0202"}}));
    game.ask("type-dice", json!({"on": true}));
    game.answer(json!({"pieces": ["Runner"]}));
    assert_eq!(game.answer(json!({"path": ["0202"]}))["die"]["highest"], 6);
    game.ask("die", json!({"face": 6}));
    game.ask("save", json!({"path": "game.flagplot"}));
    content.run("replay game.flagplot --log").fails(1, "use --log blue or --log red");
    let log = content.run("replay game.flagplot --log red").ok();
    assert!(log.contains("The referee moves Gunboat to 0202.") && log.contains("Die: 6 (typed in)"), "{log}");
}
