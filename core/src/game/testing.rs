//! Carries out a rule test's commands on a game.

use super::{Game, Level};
use crate::content::Bundle;
use crate::history::Source;
use crate::host::{Command, Reply, Stop};
use crate::state::{Cursor, Task};
use crate::view::Shape;
use crate::{Answer, Problem, Refusal, Rejection};
use mlua::Thread;
use serde_json::{Value as Json, json};

/// A test that gives this many commands is in a loop.
const COMMAND_LIMIT: usize = 200_000;

/// Loaded rules, ready to run test files.
pub(crate) struct Tester(Game);

fn refusal_reply(refusal: Option<Refusal>) -> Reply {
    refusal.map_or(Vec::new(), |refusal| vec![json!(refusal.why), json!(refusal.rule)])
}

impl Tester {
    pub fn new(bundle: Bundle) -> Result<Self, Problem> {
        let mut game = Game::idle(bundle)?;
        game.under_test = true;
        Ok(Self(game))
    }

    /// Runs a file's tests, and returns each one's name and failure.
    pub fn run_file(&mut self, package: &str, path: &str) -> Result<Vec<(String, Option<Problem>)>, Problem> {
        let tests = self.0.host.load_tests(package, path)?;
        Ok((tests.into_iter().map(|(name, test)| (name, self.run(&test).err()))).collect())
    }

    pub fn audit(&self) -> Vec<Problem> {
        self.0.host.audit()
    }

    fn run(&mut self, test: &Thread) -> Result<(), Problem> {
        self.0.clear(0)?;
        self.0.host.scene_mut().tape.source = Source::None;
        let mut reply = Reply::new();
        for _ in 0..COMMAND_LIMIT {
            let Some(command) = self.0.host.resume_test(test, &reply, self.0.open.as_ref())? else {
                let unused = &self.0.host.scene().tape.fixed;
                return match self.0.stumbles.first() {
                    Some(stumble) => Err(stumble.clone()),
                    None if unused.is_empty() => Ok(()),
                    None => Err(Problem::new(format!("these fixed dice were never rolled: {unused:?}"))),
                };
            };
            reply = self.obey(command).map_err(|rejection| {
                let problem = match rejection {
                    Rejection::Fault(problem) => problem,
                    Rejection::Refused(refusal) => Problem::new(refusal.to_string()),
                };
                self.0.host.fail_test(test, problem)
            })?;
        }
        Err(Problem::new("the test never ends"))
    }

    /// Drops whatever is running, and runs something else.
    fn start(&mut self, scope: Option<String>) -> Result<Reply, Rejection> {
        let game = &mut self.0;
        (game.open, game.result) = (None, None);
        let mut scene = game.host.scene_mut();
        let state = &mut scene.state;
        (state.agenda, state.cursor) = match scope {
            Some(_) => (Vec::new(), Cursor::Start),
            None => (vec![Task::Test], Cursor::Idle),
        };
        (state.scope, state.finishing) = (scope.map(Into::into), false);
        drop(scene);
        game.proceed(Stop::Done)?;
        Ok(Reply::new())
    }

    fn or_suggested(&self, answer: Option<Answer>) -> Result<Answer, Problem> {
        let suggested = || {
            self.0.deciding(|host, open| {
                let advice = host.suggested(open)?;
                let answer = advice.pick.answer(&host.scene().state, &host.board);
                advice.stumble.map_or(Ok(answer), Err)
            })
        };
        answer.map_or_else(suggested, Ok)
    }

    fn decision(&self) -> Result<Json, Problem> {
        if self.0.open.is_none() {
            return Ok(Json::Null);
        }
        let decision = self.0.deciding(|host, open| host.decision(open))?;
        let offered = match decision.shape {
            Shape::Option => Vec::new(),
            Shape::Pieces { from: ids, .. } | Shape::Split { over: ids, .. } | Shape::Order { of: ids } => ids,
            Shape::Place { places } => places,
            Shape::Path { reach, .. } => reach.into_keys().collect(),
            Shape::Assign { pieces, .. } => pieces.into_iter().map(|(id, _)| id).collect(),
        };
        let options = decision.options.iter().filter(|one| one.refused.is_none());
        Ok(json!({
            "kind": decision.kind,
            "side": decision.side,
            "prompt": decision.prompt,
            "offered": offered,
            "lesson": decision.lesson,
            "options": Vec::from_iter(options.map(|one| &one.key)),
        }))
    }

    fn odds(&mut self, answer: Option<Answer>) -> Result<Json, Rejection> {
        let odds = self.0.odds(&self.or_suggested(answer)?)?;
        let odds = odds.ok_or_else(|| Problem::new("there are no odds for this answer"))?;
        let pieces = odds.pieces.into_iter().chain(odds.others);
        let thousandths = |(status, chance): (String, f64)| (status, json!((chance * 1000.0).round()));
        let by_piece = pieces.map(|one| (one.piece, Json::from_iter(one.outcomes.into_iter().map(thousandths))));
        Ok(by_piece.collect())
    }

    fn obey(&mut self, command: Command) -> Result<Reply, Rejection> {
        let value = match command {
            Command::Run => return self.start(None),
            Command::Step(id) => return self.start(Some(id)),
            Command::Dice(rolls) => json!(self.0.fix_dice(&rolls)?),
            Command::AnyDice => json!(self.0.host.scene_mut().tape.source = Source::Seeded),
            Command::Decision => self.decision()?,
            Command::Answer(answer) => {
                let answer = self.or_suggested(answer)?;
                let side = self.0.to_move().unwrap_or_default().to_owned();
                match self.0.answer(&side, &answer) {
                    Err(Rejection::Refused(refusal)) => return Ok(refusal_reply(Some(refusal))),
                    played => json!(played?),
                }
            }
            Command::Why(subject) => return Ok(refusal_reply(self.0.why(&subject)?)),
            Command::Captain => json!(self.0.play(Level::Captain)?),
            Command::Order(key) => {
                let open = self.0.open()?;
                let (side, kind) = (self.0.to_move().unwrap_or_default().to_owned(), open.question.kind.clone());
                self.0.set_standing_order(&side, &kind, &key)?;
                json!(self.0.follow_orders()?)
            }
            Command::Odds(answer) => self.odds(answer)?,
            Command::Events { kind, side } => {
                let log = self.0.read_log(side.map(|id| self.0.side(&id)).transpose()?);
                json!(Vec::from_iter(log.into_iter().filter(|entry| entry.kind == kind)))
            }
            Command::Seen { side, piece, field } => {
                let pieces = self.0.view(&side)?.pieces;
                let seen = json!(pieces.into_iter().find(|one| one.id == piece));
                seen["fields"].get(&field).unwrap_or(&seen[&field]).clone()
            }
            Command::Result => json!(self.0.result()),
        };
        Ok(vec![value])
    }
}
