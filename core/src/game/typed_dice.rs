//! The players' own dice. An answer is played as far as its next die, then taken back until the face is typed in.

use super::Game;
use crate::decision::Pick;
use crate::history::{By, Noted, Source};
use crate::log::{Entry, Event};
use crate::value::Value;
use crate::{Problem, Refusal, Rejection};
use serde::Serialize;
use std::ops::Range;

/// An answer that waits for a die.
pub(super) struct Rolling {
    pick: Pick,
    by: By,
    memory: Option<Value>,
    /// The faces typed so far.
    typed: Vec<i64>,
    faces: Range<i64>,
    /// What has happened since the answer.
    story: Vec<Event>,
    /// The event that will show the roll.
    purpose: Option<Event>,
}

/// A die that the game is waiting for, as one side may know of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WantedDie {
    pub lowest: i64,
    pub highest: i64,
    /// The rule that calls for it.
    pub rule: Option<String>,
    /// What has happened since the last answer. It is not in the log yet.
    pub story: Vec<Entry>,
}

impl Game {
    pub fn types_dice(&self) -> bool {
        self.types_dice
    }

    /// Has the game ask for each die instead of rolling it. Turned off, it rolls any that it is waiting for.
    pub fn type_dice(&mut self, on: bool) -> Result<(), Problem> {
        self.unless_by_mail("its dice cannot be typed in")?;
        self.types_dice = on;
        self.rolling.take_if(|_| !on).map_or(Ok(()), |rolling| self.roll_on(rolling, false))
    }

    pub fn wanted_die(&self, side: &str) -> Option<WantedDie> {
        let (rolling, side) = (self.rolling.as_ref()?, Some(self.side(side).ok()?));
        let purpose = rolling.purpose.as_ref().and_then(|event| event.read(side));
        Some(WantedDie {
            lowest: rolling.faces.start,
            highest: rolling.faces.end - 1,
            rule: purpose.and_then(|entry| entry.rule),
            story: rolling.story.iter().filter_map(|event| event.read(side)).collect(),
        })
    }

    /// Gives the face of the wanted die. With none, the program rolls all that the answer still needs.
    pub fn give_die(&mut self, face: Option<i64>) -> Result<(), Rejection> {
        let faces = &self.rolling.as_ref().ok_or_else(|| Refusal::new("No die is wanted."))?.faces;
        if face.is_some_and(|face| !faces.contains(&face)) {
            return Err(Refusal::new(format!("This die shows {} to {}.", faces.start, faces.end - 1)).into());
        }
        let Some(mut rolling) = self.rolling.take() else { return Ok(()) };
        rolling.typed.extend(face);
        Ok(self.roll_on(rolling, face.is_some())?)
    }

    pub(super) fn apply_with_own_dice(&mut self, pick: &Pick, by: By, memory: Option<Value>) -> Result<(), Problem> {
        let (typed, story) = (Vec::new(), Vec::new());
        self.roll_on(Rolling { pick: pick.clone(), by, memory, typed, faces: 0..0, story, purpose: None }, true)
    }

    /// Plays the answer with the faces typed so far. If `asking`, it stops for the next.
    fn roll_on(&mut self, rolling: Rolling, asking: bool) -> Result<(), Problem> {
        self.rolling = None;
        let Some(before) = self.mark() else { return Ok(()) };
        let (events, waiting_edits) = (self.host.scene().log.len(), self.waiting_edits.clone());
        let source = Source::Typed { faces: rolling.typed.clone().into(), wanted: None };
        let usual = std::mem::replace(&mut self.host.scene_mut().tape.source, source);
        let played = self.play_pick(&rolling.pick, rolling.by, rolling.memory.clone());
        let source = std::mem::replace(&mut self.host.scene_mut().tape.source, usual);
        let (Source::Typed { wanted: Some(Noted { faces, position }), .. }, true) = (source, asking) else {
            return played.or_else(|problem| self.go_back(&before).and(Err(problem)));
        };
        let mut story = self.host.scene().log[events..].to_vec();
        let purpose = story.split_off(position - events).into_iter().find(|event| event.entry.roll.is_some());
        self.go_back(&before)?;
        (self.waiting_edits, self.rolling) = (waiting_edits, Some(Rolling { faces, story, purpose, ..rolling }));
        Ok(())
    }
}
