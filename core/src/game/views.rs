//! What a game shows to a side.

use super::Game;
use crate::debrief::{Debrief, Usage};
use crate::host::{Host, Open};
use crate::log::Entry;
use crate::view::{Reference, Subject, View};
use crate::{Answer, Problem, Refusal, Rejection};

pub(super) fn view_of(host: &Host, open: Option<&Open>, side: u8) -> Result<View, Problem> {
    let step = host.step_path();
    host.refuel();
    host.in_view(side, || picture(host, open, side, step, open.filter(|open| open.question.side == side)))
}

/// The true position, seen from a side's place at the table. It has no decision.
pub(super) fn whole_view_of(host: &Host, open: Option<&Open>, side: u8) -> Result<View, Problem> {
    host.refuel();
    picture(host, open, side, host.step_path(), None)
}

fn picture(host: &Host, open: Option<&Open>, side: u8, step: Vec<String>, own: Option<&Open>) -> Result<View, Problem> {
    let id = |side: u8| host.schema.sides[usize::from(side)].to_string();
    let state = host.scene().state.clone();
    let variables = host.schema.variables.iter().zip(state.variables.iter());
    Ok(View {
        side: id(side),
        to_move: open.map(|open| id(open.question.side)),
        decision: own.map(|open| host.decision(open)).transpose()?,
        step,
        track: host.gather("track", ())?,
        pieces: host.piece_views()?,
        variables: (variables.map(|(one, value)| (one.name.to_string(), value.json(&|slot| state.name(slot)))))
            .collect(),
        panels: host.gather("panels", ())?,
        overlays: host.gather("overlays", ())?,
        score: host.gather("score", ())?,
        result: None,
        edited: false,
    })
}

pub(super) fn reference_of(host: &Host) -> Result<Reference, Problem> {
    let bundle = &host.bundle;
    let game = &bundle.game().manifest;
    host.refuel();
    let mut scenario = bundle.scenario.file.clone();
    scenario.turns = host.gather("turns", ())?;
    // The editor writes these into the file too, for the list of scenarios.
    let mut untold = host.gather::<Vec<String>>("special_rules", ())?;
    untold.retain(|sentence| !scenario.special_rules.contains(sentence));
    scenario.special_rules.extend(untold);
    Ok(Reference {
        scenario_id: bundle.scenario.id.clone(),
        scenario,
        game_title: game.title.clone(),
        credit: game.credit.clone(),
        sides: bundle.sides().to_vec(),
        mods: bundle.mods().map(|one| one.manifest.id.clone()).collect(),
        terms: bundle.terms(),
        sequence: host.sequence_view(),
        tables: host.gather("tables", ())?,
        symbols: host.gather("symbols", ())?,
        orders: host.orders.clone(),
    })
}

impl Game {
    pub fn view(&mut self, side: &str) -> Result<View, Problem> {
        let view = view_of(&self.host, self.open.as_ref(), self.own_side(side)?)?;
        Ok(View { result: self.result.clone(), edited: self.is_edited(), ..view })
    }

    /// What stays the same until [`Game::edition`] changes.
    pub fn reference(&mut self) -> Result<Reference, Problem> {
        reference_of(&self.host)
    }

    /// The whole truth, once the game is over.
    pub fn debrief(&mut self) -> Result<Option<Debrief>, Problem> {
        self.host.refuel();
        self.result.as_ref().map(|_| self.host.gather("debrief", ())).transpose()
    }

    /// Which rules have fired, in every game since they were loaded.
    pub fn usage(&mut self) -> Result<Usage, Problem> {
        self.host.usage()
    }

    /// The log as a side reads it; empty for a side that is unknown, or is the other player's in a game by mail.
    pub fn log(&self, side: &str) -> Vec<Entry> {
        self.own_side(side).map_or(Vec::new(), |side| self.read_log(Some(side)))
    }

    pub(super) fn read_log(&self, side: Option<u8>) -> Vec<Entry> {
        let log = &self.host.scene().log;
        log.iter().filter_map(|event| event.read(side)).collect()
    }

    /// Whether players at one screen must look away: a side has something hidden from it, or the
    /// open decision is secret.
    pub fn has_secrets(&self) -> bool {
        let mut sides = 0..self.host.schema.sides.len() as u8;
        self.open.as_ref().is_some_and(|open| open.question.secret)
            || sides.any(|side| self.host.scene().state.has_secrets_from(side))
    }

    /// Judges an answer without playing it. A path comes back with every place entered.
    pub fn preview(&mut self, answer: &Answer) -> Result<Answer, Rejection> {
        self.own_open()?;
        self.deciding(|host, open| {
            let pick = host.judge(open, answer)?;
            Ok(pick.answer(&host.scene().state, &host.board))
        })
    }

    /// Why the open decision does not offer something. For a place that a move can reach, it may
    /// say why nothing else can be done there.
    pub fn why(&mut self, subject: &Subject) -> Result<Option<Refusal>, Problem> {
        match self.own_open() {
            Ok(_) => self.deciding(|host, open| host.why(open, subject)),
            Err(_) => Ok(None),
        }
    }
}
