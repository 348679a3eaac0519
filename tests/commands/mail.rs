//! `flagplot mail`, between two installed copies: each is a binary in a folder of its own, with its own home.

use crate::fixture::*;
use flagplot_core::{Game, Save, TurnFile};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

struct Installed(tempfile::TempDir);

impl Installed {
    fn new() -> Self {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        // A link and not a copy, which could be busy while another test starts a process.
        std::fs::hard_link(env!("CARGO_BIN_EXE_flagplot"), folder.path().join("flagplot.exe")).unwrap();
        Self(folder)
    }

    /// It runs outside the checkout, so it has only its embedded content.
    fn run(&self, arguments: &[&str]) -> Ran {
        let mut command = Command::new(self.0.path().join("flagplot.exe"));
        command.args(arguments).current_dir(std::env::temp_dir()).env("FLAGPLOT_HOME", self.0.path());
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    fn start(&self, scenario: &str) -> Value {
        self.run(&["mail", "start", scenario, "--side", "nato", "--json"]).json()
    }

    fn send(&self, status: &Value) -> Value {
        let to = self.0.path().to_str().unwrap();
        self.run(&["mail", "send", text(&status["save"]), "--player", "captain", "--to", to, "--json"]).json()
    }

    fn receive(&self, file: &Value) -> Ran {
        self.run(&["mail", "receive", text(file), "--json"])
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// Has two captains play a game out. Returns how many files that took, and how many turns.
fn correspond(scenario: &str) -> (u64, usize) {
    let (mut sender, mut receiver) = (Installed::new(), Installed::new());
    let mut status = sender.start(scenario);
    loop {
        let sent = sender.send(&status);
        status = receiver.receive(&sent["file"]).json();
        if !status["result"].is_null() {
            let digest =
                |copy: &Installed, status: &Value| copy.run(&["replay", text(&status["save"]), "--json"]).json();
            assert_eq!(digest(&sender, &sent), digest(&receiver, &status));
            let mut game = Game::load(Save::read(text(&status["save"]).as_ref()).unwrap()).unwrap();
            return (status["files"].as_u64().unwrap(), game.view("nato").unwrap().track.unwrap().current);
        }
        (sender, receiver) = (receiver, sender);
    }
}

#[test]
fn two_copies_finish_a_fleet_game() {
    assert!(correspond("2nd-fleet/02").0 > 4);
}

#[test]
fn two_copies_finish_the_north_atlantic_convoy_in_at_most_eight_files_a_turn() {
    let (files, turns) = correspond("red-october/03");
    assert!(files <= 8 * turns as u64, "{files} files in {turns} turns");
}

#[test]
fn an_altered_file_is_refused_with_the_reason_and_the_true_one_is_then_taken() {
    let (nato, soviet) = (Installed::new(), Installed::new());
    let first = nato.send(&nato.start("2nd-fleet/02"));
    let second = soviet.send(&soviet.receive(&first["file"]).json());
    let mut altered = json!(TurnFile::read(text(&second["file"]).as_ref()).unwrap());
    altered["seed"] = json!(7);
    let forged = nato.0.path().join("forged.flagturn");
    std::fs::write(&forged, altered.to_string()).unwrap();
    nato.receive(&json!(forged)).fails(1, "forged.flagturn: this turn file is refused: its dice have been changed");
    nato.receive(&first["save"]).fails(1, "this is a save, not a turn file");
    nato.run(&["replay", text(&first["save"]), "--log", "soviet"]).fails(1, "only when the game is over");
    assert_eq!(nato.receive(&second["file"]).json()["files"], 2);
}

#[test]
fn a_program_that_is_killed_has_saved_every_answer_that_it_acknowledged() {
    for answers in [1, 2, 3] {
        let content = picket();
        let save = content.run("mail start picket --side red").ok();
        let mut command = content.command("drive");
        let mut child = command.arg(save.trim()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        // More is asked than is waited for, so that it dies at its work.
        child.stdin.as_mut().unwrap().write_all("{\"command\": \"play\"}\n".repeat(3).as_bytes()).unwrap();
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(answers).count(), answers);
        child.kill().and_then(|()| child.wait()).unwrap();
        let game = Game::replay(Save::read(Path::new(save.trim())).unwrap()).unwrap();
        assert!(game.decisions() >= answers);
    }
}
