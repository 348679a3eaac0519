//! Judging and proposing answers. All of it must run in the deciding side's view.

use super::world::Mind;
use super::{Host, Open};
use crate::decision::{Form, Misfit, Pick};
use crate::dice::{Purpose, Stream};
use crate::value::{Slot, Value};
use crate::visibility::Sight;
use crate::{Answer, Problem, Refusal, Rejection};
use mlua::{FromLuaMulti, Function, IntoLuaMulti, Table, Value as Any};

/// A legal answer from a computer player or a standing order.
pub(crate) struct Advice {
    pub pick: Pick,
    /// The captain's memory, if it changed.
    pub memory: Option<Value>,
    /// What was wrong with a script's first answer, if another had to be found.
    pub stumble: Option<Problem>,
}

impl From<Pick> for Advice {
    fn from(pick: Pick) -> Self {
        Self { pick, memory: None, stumble: None }
    }
}

/// How many random answers are tried against a decision's check, in play and as a last resort.
const TRIES: usize = 6;
const LAST_TRIES: usize = 500;

impl Host {
    /// A field of the request that may be a value or a function that gives it.
    pub(super) fn field(&self, open: &Open, key: &str) -> Result<Any, Problem> {
        match self.checked(open.request.raw_get(key))? {
            Any::Function(function) => self.look(&function, ()),
            value => Ok(value),
        }
    }

    /// Calls one of the request's functions that give a reason and a rule.
    pub(super) fn reason(&self, open: &Open, key: &str, about: impl IntoLuaMulti) -> Result<Option<Refusal>, Problem> {
        let Any::Function(function) = self.checked(open.request.raw_get(key))? else {
            return Ok(None);
        };
        let (why, rule) = self.look(&function, about)?;
        self.refusal(why, rule)
    }

    pub(super) fn refusal(&self, why: Any, rule: Any) -> Result<Option<Refusal>, Problem> {
        let rule = self.words(rule)?;
        Ok(self.words(why)?.map(|why| Refusal { why, rule }))
    }

    /// Text, or none for nil and false.
    pub(super) fn words(&self, value: Any) -> Result<Option<String>, Problem> {
        self.checked(self.world.borrow().optional_words(&self.lua, value))
    }

    pub(super) fn piece(&self, slot: Slot) -> Result<Table, Problem> {
        self.checked(self.world.borrow().mirror.table(slot).cloned())
    }

    /// What the decision's own check says against an answer.
    pub(super) fn check(&self, open: &Open, pick: &Pick) -> Result<Option<Refusal>, Problem> {
        let has_check = self.checked(open.request.raw_get::<bool>("check"))?;
        if !has_check || matches!(pick, Pick::Option(_)) && !matches!(open.question.form, Form::Option) {
            return Ok(None);
        }
        let (answer, key) = self.checked(self.world.borrow().reply(&self.lua, pick))?;
        match (answer, self.checked(open.request.raw_get::<String>("shape"))?) {
            (Any::Nil, shape) if shape == "option" => self.reason(open, "check", key),
            (Any::Nil, _) => Ok(None),
            (answer, _) => self.reason(open, "check", answer),
        }
    }

    /// Accepts an answer, or says why not.
    pub fn judge(&self, open: &Open, answer: &Answer) -> Result<Pick, Rejection> {
        let validated = open.question.validate(answer, &self.scene().state, &self.board);
        match validated {
            Ok(pick) => self.check(open, &pick)?.map_or(Ok(pick), |refusal| Err(refusal.into())),
            Err(misfit) => Err(self.explain(open, misfit)?.into()),
        }
    }

    /// The rules' reason for not offering something, or failing that a plain one.
    pub(super) fn explain(&self, open: &Open, misfit: Misfit) -> Result<Refusal, Problem> {
        let id = |slot: Slot| self.scene().state.pieces[slot].id.clone();
        let (reason, plain) = match misfit {
            Misfit::Refused(refusal) => return Ok(refusal),
            Misfit::Amount(why) => (None, why),
            Misfit::Option(key) => {
                let shown = self.choices(open)?.into_iter().find(|choice| choice.key == key);
                (shown.and_then(|choice| choice.refused), format!("'{key}' is not an option here."))
            }
            Misfit::Piece(slot) => {
                (self.reason(open, "why_piece", self.piece(slot)?)?, format!("{} cannot be chosen now.", id(slot)))
            }
            Misfit::Place(place) => {
                let name = self.board.name(place);
                (self.reason(open, "why_place", name)?, format!("{name} cannot be chosen now."))
            }
            Misfit::Slot(slot, to) => {
                let mut reason = self.reason(open, "why_slot", (self.piece(slot)?, &*to))?;
                if reason.is_none() && self.board.place(&to).is_some() {
                    reason = self.reason(open, "why_place", &*to)?;
                }
                (reason, format!("{} cannot go there.", id(slot)))
            }
        };
        let rule = self.words(self.field(open, "rule")?)?;
        Ok(reason.unwrap_or(Refusal { why: plain, rule }))
    }

    /// Judges what a script answered. A refusal comes back as the problem to report.
    pub(super) fn proposed(
        &self,
        open: &Open,
        who: &str,
        value: Any,
    ) -> Result<Result<Pick, Option<Problem>>, Problem> {
        let answer = self.checked(self.world.borrow().answer(&self.lua, open, value))?;
        let Some(answer) = answer else {
            return Ok(Err(None));
        };
        match self.judge(open, &answer) {
            Ok(pick) => Ok(Ok(pick)),
            Err(Rejection::Fault(problem)) => Err(problem),
            Err(Rejection::Refused(refusal)) => {
                let (kind, answer) = (&open.question.kind, serde_json::json!(answer));
                let message = format!("{who} at '{kind}', {answer}, was refused: {refusal}");
                Ok(Err(Some(Problem::new(message))))
            }
        }
    }

    /// The script's suggestion. If it has none, or a house rule has made it illegal, any legal answer.
    pub fn suggested(&self, open: &Open) -> Result<Advice, Problem> {
        let stumble = match self.proposed(open, "the suggestion", self.field(open, "suggest")?)? {
            Ok(pick) => return Ok(pick.into()),
            Err(stumble) => stumble,
        };
        let mut stream = Stream::new(0, Purpose::Player(0), 0);
        let random = (0..LAST_TRIES).filter_map(|_| open.question.random(&self.board, &mut stream));
        for pick in open.question.plain_answers(&self.board).chain(random) {
            if self.check(open, &pick)?.is_none() {
                return Ok(Advice { stumble, ..pick.into() });
            }
        }
        let message = format!("no legal answer to '{}' can be found", open.question.kind);
        let check = self.checked(open.request.raw_get::<Function>("check"))?;
        Err(self.blame(&check, stumble.unwrap_or(Problem::new(message))))
    }

    /// A side's own random numbers for this decision. Read them before entering its view.
    pub fn stream(&self, side: u8) -> Stream {
        let scene = self.scene();
        Stream::new(scene.seed, Purpose::Player(side), scene.state.answered[usize::from(side)])
    }

    /// What a side's captain has stored. Read it before entering its view.
    pub fn memory(&self, side: u8) -> Value {
        self.scene().state.memories[usize::from(side)].clone()
    }

    pub fn random_answer(&self, open: &Open, mut stream: Stream) -> Result<Advice, Problem> {
        for _ in 0..TRIES {
            let mut pick = open.question.random(&self.board, &mut stream);
            // Bundles are what a person picks most often, and a random handful rarely is one.
            if matches!(pick, Some(Pick::Pieces(_))) && stream.below(2) == 0 {
                let mut bundles = self.bundles(open)?;
                if !bundles.is_empty() {
                    let bundle = Pick::Pieces(bundles.swap_remove(stream.below(bundles.len())));
                    let state = &self.scene().state;
                    let answer = bundle.answer(state, &self.board);
                    pick = open.question.validate(&answer, state, &self.board).ok();
                }
            }
            if let Some(pick) = pick
                && self.check(open, &pick)?.is_none()
            {
                return Ok(pick.into());
            }
        }
        self.suggested(open)
    }

    /// A list of pieces from a script, in an order that tells nothing of the backs.
    pub(super) fn pieces_in(&self, list: &Table) -> Result<Vec<Slot>, Problem> {
        let mut slots = self.checked(self.world.borrow().slots(list))?;
        let pieces = &self.scene().state.pieces;
        slots.retain(|&slot| pieces[slot].seen != Sight::Absent);
        slots.sort_by_key(|&slot| pieces[slot].seen);
        Ok(slots)
    }

    pub(super) fn bundles(&self, open: &Open) -> Result<Vec<Vec<Slot>>, Problem> {
        let lists = self.field(open, "bundles")?;
        let lists = lists.as_table().into_iter().flat_map(Table::sequence_values);
        let bundles = lists.map(|list| self.pieces_in(&self.checked(list)?));
        let mut bundles = bundles.collect::<Result<Vec<_>, _>>()?;
        bundles.retain(|bundle| !bundle.is_empty());
        let pieces = &self.scene().state.pieces;
        bundles.sort_by_key(|bundle| bundle.last().map(|&slot| pieces[slot].seen));
        Ok(bundles)
    }

    /// Puts the request to a report that has a computer player's own things to use.
    pub(super) fn think<R: FromLuaMulti>(
        &self,
        name: &str,
        open: &Open,
        mind: Mind,
    ) -> (Result<R, Problem>, Option<Mind>) {
        self.world.borrow_mut().mind = Some(mind);
        self.world.borrow().touch();
        let thought = self.report(name, &open.request);
        self.world.borrow().touch();
        (thought, self.world.borrow_mut().mind.take())
    }

    pub fn captain(&self, open: &Open, stream: Stream, memory: Value) -> Result<Advice, Problem> {
        let (answer, mind) = self.think("decide", open, Mind { stream, memory: memory.clone() });
        let mut advice = match self.proposed(open, "the captain's answer", answer?)? {
            Ok(pick) => pick.into(),
            Err(None) => self.suggested(open)?,
            Err(stumble) => Advice { stumble, ..self.suggested(open)? },
        };
        advice.memory = mind.map(|mind| mind.memory).filter(|now| *now != memory);
        Ok(advice)
    }

    /// The answer that a standing order gives, if it gives a legal one.
    pub fn follow(&self, open: &Open, key: &str) -> Result<Option<Pick>, Problem> {
        let answer = self.report("follow", (&open.request, key))?;
        Ok(self.proposed(open, "the standing order", answer)?.ok())
    }
}
