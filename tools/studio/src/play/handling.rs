//! What a click on a place or a piece means. Hovering, clicking and menus all ask here.

use super::draft::Draft;
use super::scene::{Act, Scene};
use crate::worker::{Intent, Mode};
use flagplot_core::view::{PieceView, Shape, Subject};
use flagplot_core::{Answer, Refusal};

/// What is pointed at. A piece in a panel has no place.
#[derive(Clone, Debug, PartialEq)]
pub struct Aim {
    pub place: Option<String>,
    pub piece: Option<String>,
}

/// One thing that a click could do.
pub struct Meaning {
    pub label: String,
    pub act: Act,
    /// The answer that it gives or leads to, for its path and its odds.
    pub answer: Option<Answer>,
}

impl Meaning {
    fn answering(label: String, answer: Answer) -> Self {
        Self { label, act: Act::answer(answer.clone()), answer: Some(answer) }
    }

    pub(super) fn drafting(label: String, draft: Draft) -> Self {
        Self { label, act: Act::Draft(draft), answer: None }
    }
}

impl<'a> Scene<'a> {
    /// `adding` is Shift or Ctrl: one more piece, one more waypoint, or all the rest.
    pub fn meanings(&self, aim: &Aim, adding: bool) -> Vec<Meaning> {
        if let Mode::Referee(bench) = &self.snapshot.mode {
            return self.rulings(bench, aim);
        }
        let here = self.options().iter().filter(|option| option.at.is_some() && option.at == aim.place);
        let mut meanings: Vec<_> = (here.filter(|option| option.refused.is_none() && !adding))
            .map(|option| Meaning::answering(option.label.clone(), Answer::Option(option.key.clone())))
            .collect();
        let open = aim.place.as_ref().filter(|place| self.open_places().contains(place));
        match self.shape() {
            Some(Shape::Pieces { .. }) => meanings.extend(self.picks(aim, adding)),
            Some(Shape::Place { .. }) => meanings.extend(
                open.map(|place| Meaning::answering(self.sheet().in_words(place), Answer::Place(place.clone()))),
            ),
            Some(Shape::Path { .. }) => meanings.extend(self.moves(aim, open, adding)),
            Some(Shape::Assign { pieces, on_map: true, .. }) => {
                meanings.extend(self.placing(pieces, aim, open, adding))
            }
            _ => meanings.extend(aim.piece.as_ref().and_then(|piece| self.sorting(piece))),
        }
        meanings
    }

    fn picks(&self, aim: &Aim, adding: bool) -> Vec<Meaning> {
        let Some(Shape::Pieces { from, bundles, max, .. }) = self.shape() else { return Vec::new() };
        // Off an offered counter, a click on a place means any that is offered there.
        let candidates: Vec<&String> = match aim.piece.as_ref().filter(|piece| from.contains(piece)) {
            Some(piece) => vec![piece],
            None => (self.pieces(from).into_iter())
                .filter(|piece| piece.at.is_some() && piece.at == aim.place)
                .map(|piece| &piece.id)
                .collect(),
        };
        let picking = adding || bundles.is_empty() || !self.draft.advised && !self.draft.picked().is_empty();
        let mut meanings: Vec<Meaning> = Vec::new();
        for piece in candidates {
            if picking && *max > 1 {
                let verb = if self.draft.picked().contains(piece) { "Leave out" } else { "Add" };
                let label = format!("{verb} {}", self.name(piece));
                meanings.push(Meaning::drafting(label, self.draft.toggling(piece, from)));
                continue;
            }
            let bundle = bundles.iter().find(|bundle| bundle.contains(piece));
            let ids = bundle.cloned().unwrap_or_else(|| vec![piece.clone()]);
            let meaning = Meaning::answering(format!("Select {}", self.names(&ids)), Answer::Pieces(ids));
            if meanings.iter().all(|other| other.answer != meaning.answer) {
                meanings.push(meaning);
            }
        }
        meanings
    }

    fn moves(&self, aim: &Aim, open: Option<&String>, adding: bool) -> Vec<Meaning> {
        let Some(Shape::Path { reach, allowance, .. }) = self.shape() else { return Vec::new() };
        let through = |place: &String| Answer::Path([self.draft.waypoints(), std::slice::from_ref(place)].concat());
        let mut meanings = Vec::new();
        // A waypoint may be somewhere that no move can end, so any place is tried.
        if let Some(place) = aim.place.as_ref().filter(|_| adding && !reach.is_empty()) {
            let label = format!("Go by way of {}", self.sheet().in_words(place));
            return vec![Meaning { answer: open.map(through), ..Meaning::drafting(label, through(place).into()) }];
        } else if let Some(place) = open {
            let mut label = format!("Move to {}", self.sheet().in_words(place));
            if self.draft.waypoints().is_empty() {
                label += &format!("  ·  {} of {allowance}", reach[place]);
            }
            meanings.push(Meaning::answering(label, through(place)));
        }
        if let (Some(selected), Some(piece)) = (&self.snapshot.selected, &aim.piece)
            && selected.others.contains(piece)
            && (selected.fresh
                || open.is_none() && self.options().iter().any(|option| option.done && option.refused.is_none()))
        {
            let label = match selected.fresh {
                true => format!("Select {} instead", self.name(piece)),
                false => format!("Finish, and select {}", self.name(piece)),
            };
            meanings.push(Meaning { label, act: Act::Send(Intent::Switch(piece.clone())), answer: None });
        }
        meanings
    }

    fn placing(
        &self,
        pieces: &[(String, Vec<String>)],
        aim: &Aim,
        open: Option<&String>,
        adding: bool,
    ) -> Option<Meaning> {
        let Some(place) = open else {
            let piece = aim.piece.clone().filter(|piece| pieces.iter().any(|(id, _)| id == piece))?;
            let label = format!("Pick up {}", self.name(&piece));
            return Some(Meaning::drafting(
                label,
                Draft { in_hand: Some(piece), advised: false, ..self.draft.clone() },
            ));
        };
        let carried: Vec<String> = self.carried(adding).iter().map(|piece| piece.id.clone()).collect();
        let label = format!("Put {} at {}", self.names(&carried), self.sheet().in_words(place));
        let mut placed = self.draft.slots();
        placed.extend(carried.into_iter().map(|id| (id, place.clone())));
        Some(match pieces.len() {
            1 => Meaning::answering(label, Answer::Assign(placed)),
            _ => Meaning::drafting(label, Draft::placing(pieces, placed)),
        })
    }

    /// The pieces that a click on the map would put down.
    pub fn carried(&self, adding: bool) -> Vec<&'a PieceView> {
        let Some(Shape::Assign { pieces, .. }) = self.shape() else {
            return self.pieces(self.acting()).into_iter().filter(|piece| piece.at.is_none()).collect();
        };
        let held = |id: &&String| self.draft.in_hand.as_ref() == Some(id) || adding && self.planned_place(id).is_none();
        pieces.iter().map(|(id, _)| id).filter(held).filter_map(|id| self.piece(id)).collect()
    }

    /// Why a click there does nothing, if the rules say. The outer `None` lasts until they have.
    pub fn why(&self, aim: &Aim) -> Option<Option<Refusal>> {
        if self.decision().is_none() {
            return Some(None);
        }
        let mut here = self.options().iter().filter(|option| option.at.is_some() && option.at == aim.place);
        if let Some(refusal) = here.find_map(|option| option.refused.clone()) {
            return Some(Some(refusal));
        }
        let involved = aim.piece.as_ref().is_some_and(|piece| self.is_involved(piece));
        let piece = aim.piece.clone().filter(|_| !involved).map(Subject::Piece);
        let place = aim.place.clone().filter(|_| !involved).map(|place| match &self.draft.in_hand {
            Some(piece) => Subject::Slot { piece: piece.clone(), slot: place },
            None => Subject::Place(place),
        });
        let mut subjects = [piece, place];
        if matches!(self.shape(), Some(Shape::Place { .. } | Shape::Assign { .. })) {
            subjects.reverse();
        }
        for subject in subjects.into_iter().flatten() {
            if let Some(refusal) = self.oracle.why(subject)? {
                return Some(Some(refusal.clone()));
            }
        }
        Some(None)
    }
}
