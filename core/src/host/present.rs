//! Turns what scripts present into the types of a view. What concerns a side must run in its view.

use super::mirror::from_data;
use super::world::Mode;
use super::{Host, Open, sandbox};
use crate::decision::{Form, Misfit};
use crate::value::{Name, Slot};
use crate::view::{Choice, Decision, Lesson, PieceView, Shape, Subject};
use crate::{Problem, Refusal};
use mlua::{Function, IntoLuaMulti, Table, Value as Any};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;
use std::collections::BTreeMap;

/// Something whose condition odds report.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Thing {
    Piece(Slot),
    Other(Name),
}

/// In a display, `false` means what nil does, since `condition and value` gives it.
fn drop_falses(json: &mut Json) {
    match json {
        Json::Array(items) => items.iter_mut().for_each(drop_falses),
        Json::Object(map) => {
            map.retain(|key, value| *value != Json::Bool(false) || key == "value");
            map.values_mut().for_each(drop_falses);
        }
        _ => {}
    }
}

impl Host {
    /// What a function of `reports.lua` returns, as one of our types.
    pub fn gather<T: DeserializeOwned>(&self, name: &str, arguments: impl IntoLuaMulti) -> Result<T, Problem> {
        let function = self.reporter(name)?;
        self.read(name, &function, self.look(&function, arguments)?)
    }

    /// Runs a script of the engine that returns a function, and calls that. It may make pieces, so the host is of
    /// no further use.
    pub fn rehearse<T: DeserializeOwned>(self, file: &str, text: &str, given: &impl Serialize) -> Result<T, Problem> {
        self.refuel();
        let (function, value) = self.enter(Mode::Playing, || {
            let script = sandbox::compile(&self.lua, file, text, self.sandbox.raw_get("lib_globals")?)?;
            let function: Function = script.call(())?;
            let value = function.call(from_data(&self.lua, given)?)?;
            Ok((function, value))
        })?;
        self.read(file.trim_end_matches(".lua"), &function, value)
    }

    pub(super) fn read<T: DeserializeOwned>(&self, name: &str, function: &Function, value: Any) -> Result<T, Problem> {
        let wrong = |why: String| {
            let message = format!("the rules' `{name}` cannot be shown: {why}");
            self.blame(function, Problem::new(message))
        };
        let value = self.checked(self.world.borrow().mirror.value(&value));
        let value = value.map_err(|problem| wrong(problem.message))?;
        let mut json = value.json(&|slot| self.scene().state.name(slot));
        drop_falses(&mut json);
        serde_json::from_value(json).map_err(|error| wrong(error.to_string()))
    }

    pub fn piece_views(&self) -> Result<Vec<PieceView>, Problem> {
        let state = self.scene().state.clone();
        let text = |name: &Option<Name>| name.as_deref().map(String::from);
        let view = |slot: Slot| {
            let piece = &state.pieces[slot];
            let fields = self.schema.fields.iter().zip(&piece.fields);
            Ok(PieceView {
                id: piece.id.to_string(),
                side: self.schema.sides[usize::from(piece.side)].to_string(),
                unit: text(&piece.unit),
                at: text(&piece.at),
                removed: text(&piece.removed),
                fields: (fields.map(|(one, value)| (one.name.to_string(), value.json(&|s| state.name(s))))).collect(),
                counter: self.gather("counter", self.piece(slot)?)?,
            })
        };
        state.listed(|_| true).into_iter().map(view).collect()
    }

    /// The condition of everything that has one.
    pub fn statuses(&self) -> Result<BTreeMap<Thing, String>, Problem> {
        let list: Table = self.report("statuses", ())?;
        let world = self.world.borrow();
        let entries = list.sequence_values::<Table>().map(|entry| {
            let entry = entry?;
            let thing = match entry.raw_get(1)? {
                Any::String(name) => Thing::Other(world.mirror.text(&name)?),
                piece => Thing::Piece(world.mirror.slot(&piece)?),
            };
            Ok((thing, world.words(&self.lua, entry.raw_get(2)?)?))
        });
        self.checked(entries.collect())
    }

    /// Lets the game fill in what an imagined state lacks.
    pub fn imagine(&self, side: u8) -> Result<(), Problem> {
        let imagine = self.reporter("imagine")?;
        self.enter(Mode::Playing, || imagine.call(&*self.schema.sides[usize::from(side)]))
    }

    fn label(&self, open: &Open, key: &str) -> Result<String, Problem> {
        let label = match self.checked(open.request.raw_get("label"))? {
            Any::Function(label) => self.words(self.look(&label, key)?)?,
            _ => None,
        };
        Ok(label.unwrap_or_else(|| key.into()))
    }

    pub(super) fn choices(&self, open: &Open) -> Result<Vec<Choice>, Problem> {
        let choice = |option: mlua::Result<Any>| {
            let option = self.checked(option)?;
            let get = |key: &str| match &option {
                Any::Table(option) => self.checked(option.raw_get::<Any>(key)),
                key_alone if key == "key" => Ok(key_alone.clone()),
                _ => Ok(Any::Nil),
            };
            let key = self.words(get("key")?)?.unwrap_or_default();
            Ok(Choice {
                label: self.words(get("label")?)?.map_or_else(|| self.label(open, &key), Ok)?,
                at: self.words(get("at")?)?,
                odds: is_set(&get("odds")?),
                done: is_set(&get("done")?),
                refused: self.refusal(get("refused")?, get("rule")?)?,
                key,
            })
        };
        let options = self.field(open, "options")?;
        (options.as_table().into_iter().flat_map(Table::sequence_values).map(choice)).collect()
    }

    fn ids(&self, slots: &[Slot]) -> Vec<String> {
        let state = &self.scene().state;
        (slots.iter().filter_map(|&slot| Some(state.name(slot)?.to_string()))).collect()
    }

    fn shape(&self, open: &Open) -> Result<Shape, Problem> {
        let name = |place| self.board.name(place).to_owned();
        Ok(match &open.question.form {
            form if form.answers(&self.board) == 0 => Shape::Option,
            Form::Option => Shape::Option,
            Form::Pieces { from, min, max } => Shape::Pieces {
                from: self.ids(from),
                min: *min,
                max: *max,
                bundles: self.bundles(open)?.iter().map(|one| self.ids(one)).collect(),
            },
            Form::Place(places) => Shape::Place { places: places.iter().map(name).collect() },
            Form::Path(route) => Shape::Path {
                from: name(route.from),
                allowance: route.allowance,
                reach: (route.reach(&self.board).into_iter().map(|(place, cost)| (name(place), cost))).collect(),
            },
            Form::Split { over, total, min, max } => {
                Shape::Split { over: self.ids(over), total: *total, min_targets: *min, max_targets: *max }
            }
            Form::Order(of) => Shape::Order { of: self.ids(of) },
            Form::Assign { pieces, on_map, optional } => {
                let mut labels = BTreeMap::new();
                for slot in pieces.iter().flat_map(|(_, slots)| slots.iter()).filter(|_| !on_map) {
                    if !labels.contains_key(&**slot) {
                        labels.insert(slot.to_string(), self.label(open, slot)?);
                    }
                }
                let open_to = |(slot, slots): &(Slot, std::sync::Arc<Vec<Name>>)| {
                    (self.ids(&[*slot]).concat(), slots.iter().map(Name::to_string).collect())
                };
                Shape::Assign {
                    pieces: pieces.iter().map(open_to).collect(),
                    labels,
                    on_map: *on_map,
                    optional: *optional,
                }
            }
        })
    }

    pub fn decision(&self, open: &Open) -> Result<Decision, Problem> {
        let question = &open.question;
        let acting = match self.field(open, "acting")? {
            Any::Table(pieces) => self.pieces_in(&pieces)?,
            _ => Vec::new(),
        };
        let suggested = self.suggested(open)?.pick;
        let suggested = suggested.answer(&self.scene().state, &self.board);
        Ok(Decision {
            side: self.schema.sides[usize::from(question.side)].to_string(),
            kind: question.kind.to_string(),
            prompt: (self.words(self.field(open, "prompt")?)?).unwrap_or_else(|| question.kind.to_string()),
            rule: self.words(self.field(open, "rule")?)?,
            shape: self.shape(open)?,
            options: self.choices(open)?,
            suggested,
            at: self.words(self.field(open, "at")?)?,
            acting: self.ids(&acting),
            odds: is_set(&self.field(open, "odds")?),
            secret: question.secret,
            setup: is_set(&self.field(open, "setup")?),
            lesson: self.lesson(open)?,
        })
    }

    pub fn lesson(&self, open: &Open) -> Result<Option<Lesson>, Problem> {
        self.gather("lesson", &open.request)
    }

    /// Why something is not offered; none if it is, or if the decision is not about such things.
    pub fn why(&self, open: &Open, subject: &Subject) -> Result<Option<Refusal>, Problem> {
        let find = |id: &str| self.scene().state.find(id);
        let explain = |misfit| self.explain(open, misfit).map(Some);
        match (subject, &open.question.form) {
            (Subject::Piece(id), form) => match (find(id), form.pieces()) {
                (None, _) => Ok(None),
                (Some(slot), None) => self.reason(open, "why_piece", self.piece(slot)?),
                (Some(slot), Some(offered)) if offered.contains(&slot) => Ok(None),
                (Some(slot), Some(_)) => explain(Misfit::Piece(slot)),
            },
            (Subject::Place(name), form) => {
                let Some(place) = self.board.place(name) else {
                    return Ok(None);
                };
                let is_target = |one: &Choice| one.at.as_ref() == Some(name) && one.refused.is_none();
                let barred = match form {
                    _ if self.choices(open)?.iter().any(is_target) => return Ok(None),
                    Form::Place(places) if places.contains(place) => return Ok(None),
                    Form::Place(_) => return explain(Misfit::Place(place)),
                    Form::Path(route) if route.from == place => None,
                    Form::Path(route) => match route.path(&self.board, &[place]) {
                        Ok(_) => return self.reason(open, "why_place", &**name),
                        Err(refusal) => Some(refusal),
                    },
                    Form::Assign { pieces, on_map: true, .. } => {
                        let is_open = pieces.iter().any(|(_, slots)| slots.iter().any(|one| **one == **name));
                        return if is_open { Ok(None) } else { explain(Misfit::Place(place)) };
                    }
                    _ => None,
                };
                Ok(self.reason(open, "why_place", &**name)?.or(barred))
            }
            (Subject::Slot { piece, slot }, Form::Assign { pieces, .. }) => {
                match pieces.iter().find(|(one, _)| Some(*one) == find(piece)) {
                    Some((_, slots)) if slots.iter().any(|one| **one == **slot) => Ok(None),
                    Some((piece, _)) => explain(Misfit::Slot(*piece, slot.clone())),
                    None => self.why(open, &Subject::Piece(piece.clone())),
                }
            }
            (Subject::Slot { .. }, _) => Ok(None),
        }
    }
}

fn is_set(value: &Any) -> bool {
    !matches!(value, Any::Nil | Any::Boolean(false))
}
