//! Where places lie, for drawing and pointing. Nothing here affects play.

use super::hex::Hex;
use super::spaces::in_map_space;
use super::{Board, Layout, Place};
use rustc_hash::FxHashMap;

impl Board {
    /// A hex's number, or a space's name.
    pub fn title(&self, place: Place) -> &str {
        self.space(place).map_or(self.name(place), |space| &space.name)
    }

    pub fn centre(&self, place: Place) -> [f32; 2] {
        match &self.layout {
            Layout::Hexes(grid) => grid.hex(place).centre(),
            Layout::Spaces(_) => in_map_space(self.file.spaces[place.index()].centre.into()),
        }
    }

    /// Each part of a place: its outline, then its holes. A hex is one part with one ring.
    pub fn shapes(&self, place: Place) -> Vec<Vec<Vec<[f32; 2]>>> {
        match &self.layout {
            Layout::Hexes(grid) => vec![vec![grid.hex(place).corners().into()]],
            Layout::Spaces(_) => self.file.spaces[place.index()].shapes(),
        }
    }

    /// The outline of a place's first part.
    pub fn outline(&self, place: Place) -> Vec<[f32; 2]> {
        match &self.layout {
            Layout::Hexes(grid) => grid.hex(place).corners().into(),
            Layout::Spaces(_) => self.shapes(place).into_iter().flatten().next().unwrap_or_default(),
        }
    }

    /// Each edge of a place, with the neighbour across it.
    pub fn border(&self, place: Place) -> Vec<(Option<Place>, [[f32; 2]; 2])> {
        if let Layout::Hexes(grid) = &self.layout {
            let (corners, across) = (grid.hex(place).corners(), grid.hex(place).neighbours());
            return (0..6).map(|n| (self.hex_in_play(across[n]), [corners[n], corners[(n + 1) % 6]])).collect();
        }
        let edges = |place: Place| self.file.spaces[place.index()].edges();
        let across: FxHashMap<_, Place> = (self.neighbours(place))
            .flat_map(|next| edges(next).flat_map(move |[a, b]| [([a, b], next), ([b, a], next)]))
            .collect();
        edges(place).map(|edge| (across.get(&edge).copied(), edge.map(in_map_space))).collect()
    }

    /// The place in play under a point.
    pub fn place_at(&self, point: [f32; 2]) -> Option<Place> {
        match &self.layout {
            Layout::Hexes(_) => self.hex_in_play(Hex::containing(point)),
            Layout::Spaces(_) => self.places().filter(|place| self.file.spaces[place.index()].holds(point)).last(),
        }
    }
}
