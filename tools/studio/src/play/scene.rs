//! What every panel reads, and what it may ask for.

use super::draft::Draft;
use super::handling::Aim;
use crate::art::Art;
use crate::chart::{Look, Sheet};
use crate::panels::Tab;
use crate::settings::Pace;
use crate::theme::Palette;
use crate::worker::{Intent, Oracle, Snapshot};
use egui::Color32;
use flagplot_core::Answer;
use flagplot_core::log::Cell;
use flagplot_core::view::{Choice, Decision, Panel, PieceView, Reference, Shape};

/// What a panel hands back.
#[derive(Clone, Debug)]
pub enum Act {
    Send(Intent),
    Draft(Draft),
    /// Ask the admiral, and show its answer as the draft.
    Suggest,
    /// Take back the last step: a menu, a draft, or the selection.
    Back,
    /// Say why a click did nothing.
    Explain(Aim),
    /// The pointer is on this piece.
    Point(String),
    /// The pointer is on a control that concerns this place.
    Indicate(String),
    Look(Look),
    /// Cut the animation short.
    Skip,
    Open(Tab),
    /// Light this cell in the tables.
    Consult(Cell),
    Briefing,
    Request(Request),
}

impl Act {
    pub fn answer(answer: Answer) -> Self {
        Self::Send(Intent::Answer(answer))
    }
}

/// What a screen asks of the application.
#[derive(Clone, Debug)]
pub enum Request {
    Start(crate::Start),
    File(crate::filing::Filing),
    House(crate::house::Errand),
    /// Say what has gone wrong, and carry on.
    Tell(flagplot_core::Problem),
    /// Say so, and go Home.
    Fail(flagplot_core::Problem),
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub snapshot: &'a Snapshot,
    pub art: &'a Art,
    pub draft: &'a Draft,
    pub oracle: &'a Oracle,
    /// The piece under the pointer, on the chart or in a panel.
    pub pointed: Option<&'a str>,
    /// The place of the control under the pointer.
    pub indicated: Option<&'a str>,
    pub pace: Pace,
}

impl<'a> Scene<'a> {
    pub fn sheet(&self) -> &'a Sheet {
        &self.snapshot.edition.sheet
    }

    pub fn reference(&self) -> &'a Reference {
        &self.snapshot.edition.reference
    }

    pub fn decision(&self) -> Option<&'a Decision> {
        self.snapshot.view.decision.as_ref()
    }

    pub fn shape(&self) -> Option<&'a Shape> {
        self.decision().map(|decision| &decision.shape)
    }

    pub fn options(&self) -> &'a [Choice] {
        self.decision().map_or(&[], |decision| &decision.options)
    }

    pub fn option(&self, key: &str) -> Option<&'a Choice> {
        self.options().iter().find(|option| option.key == key)
    }

    pub fn piece(&self, id: &str) -> Option<&'a PieceView> {
        self.snapshot.view.pieces.iter().find(|piece| piece.id == id)
    }

    pub fn pieces(&self, ids: &[String]) -> Vec<&'a PieceView> {
        ids.iter().filter_map(|id| self.piece(id)).collect()
    }

    pub fn name(&self, id: &str) -> &'a str {
        let Some(piece) = self.piece(id) else { return "A hidden piece" };
        let names = [&piece.counter.title, &piece.counter.name];
        names.into_iter().find(|name| !name.is_empty()).map_or("A hidden piece", |name| name)
    }

    /// "A", "A and B", or "A and 3 others".
    pub fn names(&self, ids: &[String]) -> String {
        match ids {
            [] => "nothing".into(),
            [only] => self.name(only).into(),
            [first, second] => format!("{} and {}", self.name(first), self.name(second)),
            [first, rest @ ..] => format!("{} and {} others", self.name(first), rest.len()),
        }
    }

    pub fn side_name(&self, id: &'a str) -> &'a str {
        self.art.side(id).map_or(id, |side| &side.name)
    }

    /// The pieces that the open decision is among.
    pub fn offered(&self) -> &'a [String] {
        match self.shape() {
            Some(Shape::Pieces { from: ids, .. } | Shape::Split { over: ids, .. } | Shape::Order { of: ids }) => ids,
            _ => &[],
        }
    }

    pub fn acting(&self) -> &'a [String] {
        self.decision().map_or(&[], |decision| &decision.acting)
    }

    pub fn is_involved(&self, id: &str) -> bool {
        self.offered().iter().chain(self.acting()).any(|involved| involved == id)
    }

    /// The colour around a counter, if it is lit.
    pub fn ring(&self, id: &str, palette: &Palette) -> Option<Color32> {
        let among = |ids: &[String]| ids.iter().any(|other| other == id);
        let in_hand = self.draft.in_hand.as_deref().or(self.under_ruling().map(|piece| &*piece.id));
        if among(self.draft.picked()) || among(&self.draft.held) || in_hand == Some(id) {
            Some(palette.accent)
        } else if among(self.offered()) {
            let enemy = self.piece(id).is_some_and(|piece| piece.side != self.snapshot.view.side);
            Some(if enemy { palette.danger } else { palette.offer })
        } else if among(self.acting()) {
            Some(palette.accent)
        } else {
            (self.pointed == Some(id)).then_some(palette.muted)
        }
    }

    /// The places that a click can answer with.
    pub fn open_places(&self) -> Vec<&'a String> {
        match self.shape() {
            Some(Shape::Place { places }) => places.iter().collect(),
            Some(Shape::Path { reach, .. }) => reach.keys().collect(),
            Some(Shape::Assign { pieces, on_map: true, .. }) => {
                let in_hand = pieces.iter().find(|(id, _)| Some(id) == self.draft.in_hand.as_ref());
                in_hand.into_iter().flat_map(|(_, places)| places).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The places of the options that can be taken.
    pub fn targets(&self) -> impl Iterator<Item = &'a String> + use<'a> {
        let open = self.options().iter().filter(|option| option.refused.is_none());
        open.filter_map(|option| option.at.as_ref())
    }

    pub fn offers_place(&self, place: &str) -> bool {
        self.open_places().into_iter().chain(self.targets()).any(|open| open == place)
    }

    /// Where the draft would put a piece on the map.
    pub fn planned_place(&self, id: &str) -> Option<&'a str> {
        match (self.shape()?, self.draft.answer.as_ref()?) {
            (Shape::Assign { on_map: true, .. }, Answer::Assign(places)) => places.get(id).map(String::as_str),
            _ => None,
        }
    }

    pub fn places_under(&self, ids: &[String]) -> Vec<String> {
        self.pieces(ids).into_iter().filter_map(|piece| piece.at.clone()).collect()
    }

    /// Where an answer happens.
    pub fn places_of(&self, answer: &Answer) -> Vec<String> {
        match (answer, self.shape()) {
            (Answer::Option(key), _) => self.option(key).and_then(|option| option.at.clone()).into_iter().collect(),
            (Answer::Pieces(ids), _) => self.places_under(ids),
            (Answer::Place(place), _) => vec![place.clone()],
            (Answer::Path(places), _) => places.last().cloned().into_iter().collect(),
            (Answer::Assign(places), Some(Shape::Assign { on_map: true, .. })) => places.values().cloned().collect(),
            _ => Vec::new(),
        }
    }

    /// Where the player should be looking, to answer the open decision.
    pub fn focus(&self) -> Vec<String> {
        [self.asked_about(), self.taught().to_vec()].concat()
    }

    /// The places that a lesson points out.
    pub fn taught(&self) -> &'a [String] {
        self.decision().and_then(|decision| decision.lesson.as_ref()).map_or(&[], |lesson| &lesson.places)
    }

    fn asked_about(&self) -> Vec<String> {
        match self.shape() {
            Some(Shape::Path { from, reach, .. }) => {
                let steps = if self.sheet().has_spaces() { 2 } else { 4 };
                let near = reach.iter().filter(|(_, cost)| **cost <= steps).map(|(place, _)| place);
                std::iter::once(from).chain(near).chain(self.targets()).cloned().collect()
            }
            Some(Shape::Place { .. } | Shape::Assign { on_map: true, .. }) => {
                self.open_places().into_iter().cloned().collect()
            }
            Some(Shape::Assign { pieces, .. }) => {
                pieces.iter().filter_map(|(id, _)| self.piece(id)?.at.clone()).collect()
            }
            _ => {
                let at = self.decision().and_then(|decision| decision.at.as_ref());
                let places = at.into_iter().chain(self.targets()).cloned().collect();
                [places, self.places_under(self.offered()), self.places_under(self.acting())].concat()
            }
        }
    }

    /// On an area map, where counters are piled deep: the first display that lays out those being decided about.
    pub fn display_in_use(&self) -> Option<&'a Panel> {
        let decision = self.decision().filter(|decision| !matches!(decision.shape, Shape::Path { .. }))?;
        let at = decision.at.as_ref().filter(|_| self.sheet().has_spaces() && !decision.setup)?;
        let is_there = |id: &String| self.piece(id).is_some_and(|piece| piece.at.as_ref() == Some(at));
        self.snapshot.view.panels.iter().find(|panel| panel.boxes.iter().flat_map(|part| &part.pieces).any(is_there))
    }

    /// Where there are counters, or soon will be.
    pub fn occupied_places(&self) -> Vec<String> {
        let in_play = self.snapshot.view.pieces.iter().filter(|piece| piece.removed.is_none());
        in_play.filter_map(|piece| piece.at.clone()).chain(self.focus()).collect()
    }
}
