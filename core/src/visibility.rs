//! What each side may know. Whatever faces a player runs on [`State::seen_by`], never on the truth.

use crate::dice::{Purpose, Stream};
use crate::state::{Cursor, Piece, Schema, State, Task, Visible, defaults};
use crate::value::{Name, Slot, Value};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// How one side sees one piece. The order is that of lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Sight {
    #[default]
    Known,
    /// Its handle, or 0 until one is issued.
    Back(u32),
    Absent,
}

impl Piece {
    pub fn sight(&self, side: u8) -> Sight {
        let sight = self.sight.get(usize::from(side));
        sight.copied().unwrap_or_default()
    }

    fn hides_fields_from(&self, side: u8, schema: &Schema) -> bool {
        self.side != side
            && (schema.fields.iter().zip(&self.fields))
                .any(|(field, value)| field.visible == Visible::Owner && *value != field.default)
    }

    fn seen_by(&self, side: u8, schema: &Schema, sight: &impl Fn(Slot) -> Sight) -> Self {
        let seen = self.sight(side);
        if seen == Sight::Absent {
            return Self { seen, fields: defaults(&schema.fields), ..Self::default() };
        }
        let mut piece = self.clone();
        for (field, value) in schema.fields.iter().zip(&mut piece.fields) {
            let shown = match field.visible {
                Visible::Back => true,
                Visible::Owner => self.side == side,
                _ => seen == Sight::Known,
            };
            *value = match shown {
                true => value.seen(sight),
                false => field.default.clone(),
            };
        }
        if let Sight::Back(handle) = seen {
            piece.id = format!("?{handle}").into();
            piece.unit = None;
            piece.seen = seen;
        }
        piece
    }
}

/// A table by side, with the other sides' entries as they are by default.
fn own_share(value: &Value, default: &Value, side: &Name) -> Value {
    let entries = |value: &Value| match value {
        Value::Map(entries) => (**entries).clone(),
        _ => BTreeMap::new(),
    };
    let (mut seen, own) = (entries(default), entries(value).remove(side));
    if own.as_ref() == seen.get(side) {
        return default.clone();
    }
    seen.remove(side);
    seen.extend(own.map(|own| (side.clone(), own)));
    Value::Map(seen.into())
}

impl State {
    /// Whether the game deals in secrets. That it has none just now may itself be one.
    pub fn may_have_secrets(&self) -> bool {
        let mut declared = self.schema.fields.iter().chain(&self.schema.variables);
        declared.any(|one| one.visible != Visible::All) || self.pieces.iter().any(|piece| !piece.sight.is_empty())
    }

    pub fn has_secrets_from(&self, side: u8) -> bool {
        let schema = &self.schema;
        let mut owned = schema.fields.iter().enumerate().filter(|(_, field)| field.visible == Visible::Owner);
        let others = || self.pieces.iter().filter(|piece| piece.side != side);
        others().any(|piece| piece.sight(side) != Sight::Known)
            || owned.any(|(index, field)| others().any(|piece| piece.fields[index] != field.default))
            || (schema.variables.iter().zip(self.variables.iter()))
                .any(|(one, value)| one.visible != Visible::All && *value != one.default)
    }

    fn sight(&self, slot: Slot, side: u8) -> Sight {
        self.pieces.get(slot).map_or(Sight::Absent, |piece| piece.sight(side))
    }

    pub fn task_seen_by(&self, task: &Task, side: u8) -> Task {
        match task {
            Task::Procedure(name, value) => Task::Procedure(name.clone(), value.seen(&|slot| self.sight(slot, side))),
            task => task.clone(),
        }
    }

    /// The state with all that a side may not know taken out, and with nothing left to run.
    pub fn seen_by(&self, side: u8) -> Self {
        let schema = &self.schema;
        let sight = |slot: Slot| self.sight(slot, side);
        let hidden = |slot: Slot| sight(slot) != Sight::Known;
        let id = &schema.sides[usize::from(side)];
        let variables = schema.variables.iter().zip(self.variables.iter());
        let variables = variables.map(|(one, value)| match one.visible {
            Visible::All => value.seen(&sight),
            Visible::PerSide => own_share(value, &one.default, id).seen(&sight),
            _ => one.default.clone(),
        });
        let pieces = self.pieces.iter().map(|piece| {
            let changes = piece.sight(side) != Sight::Known
                || piece.hides_fields_from(side, schema)
                || piece.fields.iter().any(|value| value.mentions(&hidden));
            match changes {
                true => Arc::new(piece.seen_by(side, schema, &sight)),
                false => piece.clone(),
            }
        });
        Self {
            pieces: Arc::new(pieces.collect()),
            variables: Arc::new(variables.collect()),
            running: self.running.as_ref().map(|task| self.task_seen_by(task, side)),
            cursor: Cursor::Idle,
            handles: self.handles,
            ..Self::new(schema.clone())
        }
    }

    /// Numbers the newly concealed pieces by what shows of them, and at random where that is alike,
    /// so that a handle says nothing of the piece behind it.
    pub fn issue_handles(&mut self, seed: u64) {
        for side in 0..self.schema.sides.len() {
            let mut waiting: Vec<Slot> =
                (0..self.pieces.len()).filter(|&slot| self.pieces[slot].sight(side as u8) == Sight::Back(0)).collect();
            // In an imagined game, the order of the slots is itself a hidden fact.
            waiting.sort_by_key(|&slot| self.pieces[slot].seen);
            let turn = u64::from(self.handles[side]);
            Stream::new(seed, Purpose::Handles, turn).shuffle(&mut waiting);
            waiting.sort_by_cached_key(|&slot| {
                let back = self.pieces[slot].seen_by(side as u8, &self.schema, &|_| Sight::Absent);
                (back.side, back.at, format!("{:?}", back.fields))
            });
            for slot in waiting {
                self.handles[side] += 1;
                self.piece_mut(slot).sight[side] = Sight::Back(self.handles[side]);
            }
        }
    }
}
