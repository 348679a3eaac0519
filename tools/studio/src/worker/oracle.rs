//! Questions that change nothing: paths, reasons, odds and advice. The window asks as it draws,
//! and has the reply a frame or more later.

use flagplot_core::view::{Odds, Subject};
use flagplot_core::{Answer, Game, Level, Problem, Refusal, Rejection};
use std::cell::RefCell;

#[derive(Clone, Debug, PartialEq)]
pub enum Query {
    Preview(Answer),
    Why(Subject),
    Odds(Answer),
    Advice,
}

pub enum Reply {
    Answer(Answer),
    Refused(Refusal),
    Odds(Odds),
    Nothing,
}

impl Query {
    pub(super) fn put_to(&self, game: &mut Game) -> Result<Reply, Problem> {
        let reply = match self {
            Self::Preview(answer) => game.preview(answer).map(Reply::Answer),
            Self::Why(subject) => Ok(game.why(subject)?.map_or(Reply::Nothing, Reply::Refused)),
            Self::Odds(answer) => (game.odds(answer)).map(|odds| odds.map_or(Reply::Nothing, Reply::Odds)),
            Self::Advice => Ok(Reply::Answer(game.advice(Level::Admiral)?)),
        };
        reply.or_else(|rejection| match rejection {
            Rejection::Refused(refusal) => Ok(Reply::Refused(refusal)),
            Rejection::Fault(problem) => Err(problem),
        })
    }
}

/// The replies about the open decision. Each method gives `None` until its reply has come.
#[derive(Default)]
pub struct Oracle {
    replies: Vec<(Query, Reply)>,
    wanted: RefCell<Vec<Query>>,
    asked: Vec<Query>,
}

impl Oracle {
    fn reply(&self, query: Query) -> Option<&Reply> {
        let known = self.replies.iter().find(|(known, _)| *known == query);
        let mut wanted = self.wanted.borrow_mut();
        if known.is_none() && !wanted.contains(&query) {
            wanted.push(query);
        }
        known.map(|(_, reply)| reply)
    }

    /// The answer in full, or why it would be refused.
    pub fn preview(&self, answer: &Answer) -> Option<Result<&Answer, &Refusal>> {
        match self.reply(Query::Preview(answer.clone()))? {
            Reply::Answer(answer) => Some(Ok(answer)),
            Reply::Refused(refusal) => Some(Err(refusal)),
            _ => None,
        }
    }

    pub fn why(&self, subject: Subject) -> Option<Option<&Refusal>> {
        self.reply(Query::Why(subject)).map(|reply| match reply {
            Reply::Refused(refusal) => Some(refusal),
            _ => None,
        })
    }

    pub fn odds(&self, answer: &Answer) -> Option<Option<&Odds>> {
        self.reply(Query::Odds(answer.clone())).map(|reply| match reply {
            Reply::Odds(odds) => Some(odds),
            _ => None,
        })
    }

    pub fn advice(&self) -> Option<&Answer> {
        match self.reply(Query::Advice)? {
            Reply::Answer(answer) => Some(answer),
            _ => None,
        }
    }

    pub fn learn(&mut self, query: Query, reply: Reply) {
        self.asked.retain(|asked| *asked != query);
        self.replies.push((query, reply));
    }

    /// Ends a frame. Gives what it lacked, unless the worker has that list already.
    pub fn take_queries(&mut self) -> Option<Vec<Query>> {
        let mut wanted = self.wanted.take();
        wanted.sort_by_key(|query| matches!(query, Query::Odds(_)));
        (wanted != self.asked).then(|| {
            self.asked.clone_from(&wanted);
            wanted
        })
    }
}
