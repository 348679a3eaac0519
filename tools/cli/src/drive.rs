//! `flagplot drive`: a game played through one JSON object a line.

use crate::{Failure, Opening, Outcome, load, say};
use encoding_rs_io::DecodeReaderBytes;
use flagplot_core::content::{Sources, decode};
use flagplot_core::view::Subject;
use flagplot_core::{Answer, Console, Game, Level, Postbox, Problem, Rejection, Reloaded, Ruling, Seat, Undo, home};
use serde::Deserialize;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;

const MAX_LINE_BYTES: u64 = 4 << 20;

/// Where `side` is left out, it is the side to move; once the game is over, the first. In a game by mail it is the
/// player's own.
#[derive(Deserialize)]
#[serde(tag = "command", rename_all = "kebab-case", deny_unknown_fields)]
enum Request {
    View {
        side: Option<String>,
    },
    Decision {},
    Log {
        side: Option<String>,
        #[serde(default)]
        from: usize,
    },
    Answer {
        answer: Answer,
        side: Option<String>,
    },
    Play {
        level: Option<Level>,
    },
    Preview {
        answer: Answer,
    },
    Odds {
        answer: Answer,
    },
    Why {
        subject: Subject,
    },
    Dice {
        rolls: Vec<i64>,
    },
    Undo {
        side: Option<String>,
        #[serde(default)]
        free: bool,
    },
    Save {
        path: PathBuf,
    },
    Reload {},
    Console {
        lua: String,
        side: Option<String>,
    },
    Digest {},
    Referee {
        ruling: Ruling,
    },
    RefereeView {},
    RefereeChanges {
        piece: String,
    },
    TypeDice {
        on: bool,
    },
    Die {
        face: Option<i64>,
    },
    AwayOrder {
        kind: String,
        key: String,
    },
}

struct Driver<'a> {
    sources: &'a Sources,
    game: Game,
    /// The side that last answered through this protocol.
    last: Option<String>,
}

impl Driver<'_> {
    fn side(&self, named: Option<String>) -> String {
        let first = &self.game.bundle().sides()[0].id;
        named.or(self.game.mail().map(|mail| mail.side)).unwrap_or_else(|| self.game.to_move().unwrap_or(first).into())
    }

    /// Lets computers and a distant player's standing orders move, until it is the caller's turn.
    fn run_computers(&mut self) -> Result<(), Problem> {
        let own = self.game.mail().map(|mail| mail.side);
        while let Some(side) = self.game.to_move().filter(|side| self.game.wanted_die(side).is_none()) {
            match self.game.seat(side) {
                _ if own.as_ref().is_some_and(|own| own != side) => {
                    if !self.game.follow_orders()? {
                        break;
                    }
                }
                Seat::Computer(level) => self.game.play(level)?,
                Seat::Human => break,
            }
        }
        self.keep()
    }

    /// A game by mail is saved as it goes.
    fn keep(&mut self) -> Result<(), Problem> {
        self.game.mail().map_or(Ok(()), |_| Postbox::of(&home::folder()).keep(&mut self.game).map(drop))
    }

    fn obey(&mut self, request: Request) -> Result<Value, Rejection> {
        let done = json!({});
        Ok(match request {
            Request::View { side } => json!({"view": self.game.view(&self.side(side))?}),
            Request::Decision {} => json!({"decision": self.game.view(&self.side(None))?.decision}),
            Request::Log { side, from } => {
                let side = self.side(side);
                self.game.view(&side)?;
                json!({"log": self.game.log(&side).get(from..).unwrap_or_default()})
            }
            Request::Answer { answer, side } => {
                let side = self.side(side);
                self.game.answer(&side, &answer)?;
                self.last = Some(side);
                self.run_computers().map(|()| done)?
            }
            Request::Play { level } => {
                let side = self.side(None);
                self.game.play(level.unwrap_or(Level::Captain))?;
                self.last = Some(side);
                self.run_computers().map(|()| done)?
            }
            Request::Preview { answer } => json!({"answer": self.game.preview(&answer)?}),
            Request::Odds { answer } => json!({"odds": self.game.odds(&answer)?}),
            Request::Why { subject } => json!({"why": self.game.why(&subject)?}),
            Request::Dice { rolls } => self.game.fix_dice(&rolls).map(|()| done)?,
            Request::Undo { side, free } => {
                let side = self.side(side.or(self.last.clone()));
                self.game.undo(&side, if free { Undo::Free } else { Undo::Fair })?;
                self.keep().map(|()| done)?
            }
            Request::Save { path } => self.game.save().write(&path).map(|()| done)?,
            Request::Reload {} => {
                let bundle = self.sources.read().bundle(self.game.bundle().selection())?;
                let reloaded = match self.game.reload(bundle)? {
                    Reloaded::Unchanged => "unchanged",
                    Reloaded::Now => "now",
                    Reloaded::AfterStep => "after-step",
                };
                self.run_computers().map(|()| json!({"reloaded": reloaded}))?
            }
            Request::Console { lua, side } => match self.game.console(&self.side(side), &lua)? {
                Console::Read(lines) => json!({"output": lines}),
                Console::Edited => self.run_computers().map(|()| json!({"edited": "now"}))?,
                Console::EditWaiting => json!({"edited": "after-step"}),
            },
            Request::Digest {} => {
                json!({"digest": self.game.digest(), "decisions": self.game.decisions()})
            }
            Request::Referee { ruling } => {
                self.game.rule(ruling)?;
                self.run_computers().map(|()| done)?
            }
            Request::RefereeView {} => json!({"view": self.game.referee_view(&self.side(None))?.0}),
            Request::RefereeChanges { piece } => {
                let changes = self.game.referee_changes(&piece)?.into_iter();
                json!({"changes": Vec::from_iter(changes.map(|(id, title)| json!({"id": id, "title": title})))})
            }
            Request::TypeDice { on } => {
                self.game.type_dice(on)?;
                self.run_computers().map(|()| done)?
            }
            Request::Die { face } => {
                self.game.give_die(face)?;
                self.run_computers().map(|()| done)?
            }
            Request::AwayOrder { kind, key } => {
                self.game.set_away_order(&kind, &key)?;
                self.run_computers().map(|()| done)?
            }
        })
    }

    /// The reply to one line.
    fn reply(&mut self, line: &str, number: usize) -> Value {
        let request = serde_json::from_str(line).map_err(|error| Problem {
            line: Some(number),
            ..Problem::new(error.to_string()).hint(r#"a request looks like {"command": "decision"}"#)
        });
        let outcome = request.map_err(Rejection::Fault).and_then(|request| self.obey(request));
        let ok = outcome.is_ok();
        let mut reply = outcome.unwrap_or_else(|rejection| match rejection {
            Rejection::Refused(refusal) => json!({"refused": refusal}),
            Rejection::Fault(problem) => json!({"error": problem}),
        });
        reply["ok"] = ok.into();
        reply["to_move"] = json!(self.game.to_move());
        reply["result"] = json!(self.game.result());
        if let Some(die) = self.game.wanted_die(&self.side(self.last.clone())) {
            reply["die"] = json!(die);
        }
        reply
    }
}

pub fn run(sources: &Sources, opening: Opening) -> Outcome {
    let (mut game, seats) = match opening {
        Opening::Scenario { selection, seed, seats } => {
            (Game::new(sources.read().bundle(&selection)?, seed.unwrap_or(0))?, seats)
        }
        Opening::Save { path, seats } => (load(&path)?, seats),
        _ => return Err(Failure::Call("drive needs a scenario or a save".into())),
    };
    for side in game.bundle().sides().to_vec() {
        game.set_seat(&side.id, seats.get(&side.id).copied().unwrap_or_default());
    }
    let mut driver = Driver { sources, game, last: None };
    driver.run_computers()?;
    // Windows' shells write UTF-16, with a byte-order mark.
    let mut input = BufReader::new(DecodeReaderBytes::new(std::io::stdin().lock()));
    for number in 1.. {
        let mut bytes = Vec::new();
        let read = (&mut input).take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes);
        match read.map_err(|error| Problem::new(format!("cannot read the input: {error}")))? as u64 {
            0 => break,
            MAX_LINE_BYTES => {
                return Err(Problem::new(format!("line {number} of the input is over 4 MB")).into());
            }
            _ => {}
        }
        let line = decode(&bytes);
        if !line.trim().is_empty() {
            say(driver.reply(line.trim(), number));
        }
    }
    Ok(())
}
