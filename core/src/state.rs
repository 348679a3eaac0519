//! Everything that a game in progress consists of. Cloning it is cheap: that is a checkpoint.

use crate::board::{Board, Place};
use crate::value::{Name, Slot, Value};
use crate::visibility::Sight;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Sides are numbered by their order in the game's package.
pub(crate) const MAX_SIDES: usize = 8;
pub(crate) const MAX_PIECES: usize = 10_000;
/// No game counts this high, so a counter read from a file cannot overflow.
const MAX_COUNT: u64 = 1 << 31;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Visible {
    /// A variable: to everyone. A field: to those who know the piece.
    All,
    /// A field that shows even on a concealed piece.
    Back,
    Owner,
    None,
    /// A table by side, of which each sees its own entry.
    PerSide,
}

/// A declared field or variable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Declared {
    pub name: Name,
    pub default: Value,
    pub visible: Visible,
}

/// What the rules have declared. Values are stored in this order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Schema {
    pub sides: Vec<Name>,
    pub fields: Vec<Declared>,
    pub variables: Vec<Declared>,
}

pub(crate) fn defaults(declared: &[Declared]) -> Vec<Value> {
    declared.iter().map(|one| one.default.clone()).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Piece {
    pub id: Name,
    /// None only in a side's view, for a piece that it does not know.
    pub unit: Option<Name>,
    pub side: u8,
    pub at: Option<Name>,
    /// `at` on the present board.
    #[serde(skip)]
    pub place: Option<Place>,
    pub removed: Option<Name>,
    pub last_at: Option<Name>,
    pub fields: Vec<Value>,
    /// By side; empty if all know it.
    pub sight: Vec<Sight>,
    /// In a side's view, how that side sees it.
    #[serde(skip)]
    pub seen: Sight,
}

/// Something for Lua to run as one step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Task {
    Step(Name),
    Procedure(Name, Value),
    /// The function that a rule test has handed over.
    Test,
}

/// The place in the sequence of play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Cursor {
    /// The sequence is not running.
    #[default]
    Idle,
    Start,
    At(Name),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct State {
    pub schema: Arc<Schema>,
    pub pieces: Arc<Vec<Arc<Piece>>>,
    pub variables: Arc<Vec<Value>>,
    pub cursor: Cursor,
    /// The part of the sequence to run; all of it, except in a rule test.
    #[serde(skip)]
    pub scope: Option<Name>,
    pub running: Option<Task>,
    /// What waits to run; the next is last.
    pub agenda: Vec<Task>,
    /// The game ends with the running step.
    pub finishing: bool,
    /// How many steps have begun.
    pub steps: u64,
    /// How many seeded dice have been rolled.
    pub rolled: u64,
    /// By side, how many decisions it has answered and how many handles it has been given.
    pub answered: [u64; MAX_SIDES],
    pub handles: [u32; MAX_SIDES],
    /// By side, what its computer player has stored.
    pub memories: Arc<[Value; MAX_SIDES]>,
}

impl State {
    pub fn new(schema: Arc<Schema>) -> Self {
        Self { variables: Arc::new(defaults(&schema.variables)), schema, ..Self::default() }
    }

    /// About how much memory scripts have put in it.
    pub fn bytes(&self) -> usize {
        self.values().map(Value::bytes).sum()
    }

    fn values(&self) -> impl Iterator<Item = &Value> {
        let arguments = self.agenda.iter().chain(&self.running).filter_map(|task| match task {
            Task::Procedure(_, arguments) => Some(arguments),
            _ => None,
        });
        let fields = self.pieces.iter().flat_map(|piece| &piece.fields);
        fields.chain(self.variables.iter()).chain(arguments)
    }

    pub fn piece_mut(&mut self, slot: Slot) -> &mut Piece {
        Arc::make_mut(&mut Arc::make_mut(&mut self.pieces)[slot])
    }

    pub fn side(&self, id: &str) -> Option<u8> {
        let index = self.schema.sides.iter().position(|side| **side == *id)?;
        Some(index as u8)
    }

    /// The piece with this id, unless it is absent from this view.
    pub fn find(&self, id: &str) -> Option<Slot> {
        (self.pieces.iter()).position(|piece| *piece.id == *id && piece.seen != Sight::Absent)
    }

    /// A piece's id, unless it is absent from this view.
    pub fn name(&self, slot: Slot) -> Option<Name> {
        let piece = self.pieces.get(slot)?;
        (piece.seen != Sight::Absent).then(|| piece.id.clone())
    }

    /// The pieces that pass a test, in an order that tells nothing: the known ones as they were
    /// created, then the backs by handle.
    pub fn listed(&self, test: impl Fn(&Piece) -> bool) -> Vec<Slot> {
        let shown = |piece: &Piece| test(piece) && piece.seen != Sight::Absent;
        let mut slots: Vec<Slot> =
            (self.pieces.iter().enumerate()).filter_map(|(slot, piece)| shown(piece).then_some(slot)).collect();
        slots.sort_by_key(|&slot| self.pieces[slot].seen);
        slots
    }

    /// The same position under other rules: values follow their names, and new ones start at
    /// their defaults. It also vets a state read from a file.
    pub fn conformed(&self, schema: &Arc<Schema>, board: &Board) -> Result<Self, String> {
        if schema.sides != self.schema.sides {
            return Err("the sides have changed".into());
        }
        let counts = [self.steps, self.rolled].into_iter().chain(self.answered);
        if counts.chain(self.handles.map(u64::from)).any(|n| n > MAX_COUNT) {
            return Err("it has gone on for too long".into());
        }
        if self.pieces.len() > MAX_PIECES {
            return Err(format!("it has over {MAX_PIECES} pieces"));
        }
        if self.values().any(|value| value.mentions(&|slot| slot >= self.pieces.len())) {
            return Err("it refers to a piece that it does not have".into());
        }
        let carry = |values: &[Value], old: &[Declared], new: &[Declared]| -> Vec<Value> {
            let kept = |wanted: &Declared| {
                let index = old.iter().position(|one| one.name == wanted.name)?;
                values.get(index).cloned()
            };
            (new.iter()).map(|one| kept(one).unwrap_or_else(|| one.default.clone())).collect()
        };
        let mut state = self.clone();
        state.schema = schema.clone();
        state.variables = carry(&self.variables, &self.schema.variables, &schema.variables).into();
        for slot in 0..self.pieces.len() {
            let piece = state.piece_mut(slot);
            piece.fields = carry(&piece.fields, &self.schema.fields, &schema.fields);
            if usize::from(piece.side) >= schema.sides.len() {
                return Err(format!("{} belongs to no side", piece.id));
            }
            if let Some(at) = &piece.at {
                let missing = || format!("{} is at {at}, which is not on the map", piece.id);
                piece.place = Some(board.place(at).ok_or_else(missing)?);
            }
        }
        Ok(state)
    }
}
