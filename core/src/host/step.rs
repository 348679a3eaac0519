//! Runs one step as a coroutine, answering from the history and wherever there is no choice.

use super::world::Mode;
use super::{Host, Open};
use crate::decision::Pick;
use crate::history::{Answered, By, DIVERGED, Record};
use crate::state::Task;
use crate::value::Value;
use crate::{Answer, Problem};
use mlua::{Function, Thread, Value as Any};
use std::sync::Arc;

/// Why a step is not running.
pub(crate) enum Stop {
    Asked(Open),
    /// Odds are read here; the step can be carried on.
    Settled(Thread),
    Done,
}

impl Host {
    /// Starts the state's running task.
    pub fn begin(&self) -> Result<Stop, Problem> {
        self.scene_mut().pushed.clear();
        let Some(task) = self.scene().state.running.clone() else {
            return Ok(Stop::Done);
        };
        let function = self.function_of(&task)?;
        let arguments = match &task {
            Task::Procedure(_, arguments) => self.world.borrow().mirror.to_lua(&self.lua, arguments),
            _ => Ok(Any::Nil),
        };
        let thread = self.checked(self.lua.create_thread(function.clone()))?;
        (self.resume(thread, (self.checked(arguments)?, Any::Nil))).map_err(|problem| self.blame(&function, problem))
    }

    /// Records an answer and carries on.
    pub fn answer(&self, open: Open, pick: &Pick, by: By, memory: Option<Value>) -> Result<Stop, Problem> {
        let question = &open.question;
        let answered = Answered {
            side: question.side,
            kind: question.kind.clone(),
            answer: pick.answer(&self.scene().state, &self.board),
            by,
            secret: question.secret,
            forced: question.always && question.answers(&self.board) < 2,
            memory,
        };
        self.note(&answered);
        self.scene_mut().tape.record(Record::Answer(answered));
        let reply = self.checked(self.world.borrow().reply(&self.lua, pick))?;
        self.resume(open.thread, reply)
    }

    /// Runs something that changes the game as a step would, but asks nothing.
    pub fn between_steps(&self, work: impl FnOnce(&Self) -> Result<(), Problem>) -> Result<(), Problem> {
        self.scene_mut().pushed.clear();
        work(self)?;
        self.issue_handles();
        let scene = &mut *self.scene_mut();
        scene.state.agenda.extend(scene.pushed.drain(..).rev());
        Ok(())
    }

    pub fn carry_on(&self, thread: Thread) -> Result<Stop, Problem> {
        self.resume(thread, (Any::Nil, Any::Nil))
    }

    fn note(&self, answered: &Answered) {
        if !self.scene().imagined {
            self.refuel();
        }
        let (state, side) = (&mut self.scene_mut().state, usize::from(answered.side));
        state.answered[side] += 1;
        if let Some(memory) = &answered.memory {
            Arc::make_mut(&mut state.memories)[side] = memory.clone();
        }
    }

    fn resume(&self, thread: Thread, mut reply: (Any, Any)) -> Result<Stop, Problem> {
        loop {
            let copied = self.budget.copied();
            self.checked(self.fired.raw_set(1, !self.scene().imagined))?;
            let resumed = self.enter(Mode::Playing, || thread.resume(reply));
            self.checked(self.fired.raw_set(1, false))?;
            self.scene_mut().stored += self.budget.copied() - copied;
            let (signal, request): (Any, Any) = resumed.map_err(|p| self.locate(&thread, p))?;
            self.issue_handles();
            if !thread.is_resumable() {
                let scene = &mut *self.scene_mut();
                scene.state.agenda.extend(scene.pushed.drain(..).rev());
                scene.state.running = None;
                return Ok(Stop::Done);
            }
            let request = match (signal.as_string(), request) {
                (Some(signal), Any::Table(request)) if signal == "ask" => request,
                (Some(signal), _) if signal == "settle" => return Ok(Stop::Settled(thread)),
                _ => {
                    return Err(self.raise(&thread, "a test acts through t only outside t.run".into()));
                }
            };
            let question = self.question(&request)?;
            let question = question.map_err(|error| self.raise(&thread, self.problem(&error).message))?;
            let open = Open { question, request, thread: thread.clone() };
            let Some(pick) = self.unasked(&open)? else {
                return Ok(Stop::Asked(open));
            };
            reply = self.checked(self.world.borrow().reply(&self.lua, &pick))?;
        }
    }

    /// Running out of memory names no line, but the stopped thread still knows its own.
    fn locate(&self, thread: &Thread, problem: Problem) -> Problem {
        let traceback = self.sandbox.raw_get::<Function>("traceback");
        match traceback.and_then(|traceback| traceback.call::<String>(thread)) {
            Ok(frames) if problem.file.is_none() => self.scripts.located(problem, frames.lines()),
            _ => problem,
        }
    }

    pub(super) fn issue_handles(&self) {
        let scene = &mut *self.scene_mut();
        if scene.state.pieces.iter().any(|piece| !piece.sight.is_empty()) {
            scene.state.issue_handles(scene.seed);
        }
    }

    /// The answer, if nobody need be asked: there is only one, or the history has it.
    fn unasked(&self, open: &Open) -> Result<Option<Pick>, Problem> {
        let question = &open.question;
        let kind = &question.kind;
        match question.answers(&self.board) {
            0 => {
                let message = format!("the decision '{kind}' has no possible answer");
                return Err(self.raise(&open.thread, message));
            }
            1 if !question.always => {
                self.checked(self.budget.burn(100))?;
                return Ok(question.plain_answers(&self.board).next());
            }
            _ => {}
        }
        let is_paused = self.scene().tape.pause.is_some_and(|pause| self.scene().tape.position >= pause);
        let recorded = match self.scene().tape.peek() {
            None => return Ok(None),
            Some(Record::Answer(_)) if is_paused => return Ok(None),
            Some(Record::Answer(one)) if one.side == question.side && one.kind == *kind => Some(one.clone()),
            Some(_) => None,
        };
        let unfit = |why: &str| Problem::new(format!("{DIVERGED}: at '{kind}', {why}"));
        let recorded = recorded.ok_or_else(|| unfit("it has no answer"))?;
        let pick = self.judge_recorded(open, &recorded.answer)?.map_err(|why| unfit(&why))?;
        self.note(&recorded);
        self.scene_mut().tape.position += 1;
        Ok(Some(pick))
    }

    /// Accepts an answer that gives pieces their true ids, or says why not.
    pub fn judge_recorded(&self, open: &Open, answer: &Answer) -> Result<Result<Pick, String>, Problem> {
        let validated = open.question.validate(answer, &self.scene().state, &self.board);
        let Ok(pick) = validated else { return Ok(Err("its answer is not on offer".into())) };
        let refusal = self.in_view(open.question.side, || self.check(open, &pick))?;
        Ok(refusal.map_or(Ok(pick), |refusal| Err(refusal.to_string())))
    }

    /// Carries on from a decision at which replaying had paused.
    pub fn unpause(&self, open: Open) -> Result<Stop, Problem> {
        let Some(pick) = self.unasked(&open)? else { return Ok(Stop::Asked(open)) };
        let reply = self.checked(self.world.borrow().reply(&self.lua, &pick))?;
        self.resume(open.thread, reply)
    }

    /// A problem at the line where a step is waiting. The step cannot be carried on afterwards.
    pub(super) fn raise(&self, thread: &Thread, message: String) -> Problem {
        let raised = self.enter(Mode::Looking, || thread.resume_error::<()>(&*message));
        raised.err().unwrap_or_else(|| Problem::new(message))
    }
}
