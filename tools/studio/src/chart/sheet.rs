//! A map, worked up once into the shapes that are drawn.

use super::spaces::{self, Fill, Space};
use crate::art::{self, Coverage};
use egui::{Context, Pos2, Rect, TextureHandle};
use flagplot_core::board::map_file::{Coast, Look};
use flagplot_core::board::{Board, Place};
use rustc_hash::FxHashSet;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

pub type Edge = [Pos2; 2];

/// A shoreline is cut into runs of this many points, so that most can be skipped unseen.
const RUN: usize = 64;

/// Everything is in map space.
pub struct Sheet {
    pub board: Arc<Board>,
    /// Of the places in play.
    pub bounds: Rect,
    /// Empty on a hex map.
    pub(super) spaces: BTreeMap<Place, Space>,
    /// From the board's units to map space.
    pub factor: f32,
    pub(super) land: Fill,
    pub(super) shores: Vec<(Rect, Vec<Pos2>)>,
    /// The places that have a look, from their terrain or a region.
    pub(super) looks: Vec<(Place, Look)>,
    pub(super) grid: Vec<Edge>,
    /// The borders of land spaces, which are not in `grid`.
    pub(super) frontiers: Vec<Edge>,
    pub(super) boundaries: Vec<Edge>,
    /// Each with the index of its feature.
    pub(super) hexsides: Vec<(usize, Edge)>,
    halo: Coverage,
    halo_texture: OnceLock<TextureHandle>,
}

/// Pixels of the inshore tint to a unit of map space.
const HALO_SCALE: f32 = 10.0;

impl Sheet {
    pub fn new(board: Arc<Board>, coast: &Coast) -> Self {
        let (spaces, factor) = spaces::of(&board);
        let coast = flagplot_workshop::map::drawn_coast(board.file(), coast);
        let corners = board.places().flat_map(|place| board.shapes(place)).flatten().flatten();
        let bounds = Rect::from_points(&corners.map(|corner| Pos2::from(corner) * factor).collect::<Vec<_>>());
        let mut sheet = Self {
            board,
            bounds,
            spaces,
            factor,
            land: Fill::default(),
            frontiers: Vec::new(),
            shores: Vec::new(),
            looks: Vec::new(),
            grid: Vec::new(),
            boundaries: Vec::new(),
            hexsides: Vec::new(),
            halo: Coverage::new(bounds, HALO_SCALE),
            halo_texture: OnceLock::new(),
        };
        for landmass in &coast.land {
            let rings: Vec<_> = landmass.iter().map(|ring| art::ring(ring, 0.01 * factor)).collect();
            if Rect::from_points(&rings.concat()).intersects(bounds) {
                sheet.add_land(&rings);
            }
        }
        sheet.halo.spread(0.72);
        for place in sheet.board.clone().places() {
            sheet.add_place(place);
        }
        sheet
    }

    fn add_land(&mut self, rings: &[Vec<Pos2>]) {
        self.halo.fill(rings);
        self.land.add(rings);
        for ring in rings.iter().filter(|ring| ring.len() > 2) {
            let closed = [ring, &ring[..1]].concat();
            for start in (0..ring.len()).step_by(RUN) {
                let run = &closed[start..closed.len().min(start + RUN + 1)];
                self.shores.push((Rect::from_points(run), run.to_vec()));
            }
        }
    }

    fn add_place(&mut self, place: Place) {
        let (board, file) = (&self.board, self.board.file());
        let regions: Vec<_> = (file.regions.iter())
            .filter(|region| region.look != Look::Plain && board.in_region(place, &region.id))
            .collect();
        let looks = regions.iter().map(|region| region.look).chain([board.terrain(place).look]);
        // With a coastline to show it, a land hex needs no colour of its own.
        let drawn = |look: &Look| match look {
            Look::Plain | Look::Border => false,
            Look::Land => self.land.points.is_empty() || self.has_spaces(),
            _ => true,
        };
        let looks: Vec<_> = looks.filter(drawn).map(|look| (place, look)).collect();
        self.looks.extend(looks);

        let is_land = |place: Place| !file.spaces.is_empty() && board.terrain(place).look == Look::Land;
        for (across, edge) in self.border(place) {
            if across.is_none_or(|other| place < other) {
                let ashore = is_land(place) || across.is_some_and(is_land);
                if ashore { &mut self.frontiers } else { &mut self.grid }.push(edge);
            }
            let Some(other) = across else { continue };
            let bounded = regions.iter().filter(|region| region.look == Look::Border);
            if bounded.clone().any(|region| !board.in_region(other, &region.id))
                && !self.boundaries.iter().any(|known| same(*known, edge))
            {
                self.boundaries.push(edge);
            }
            for (index, feature) in file.hexsides.iter().enumerate() {
                if place < other && board.hexside(place, other, &feature.id) {
                    self.hexsides.push((index, edge));
                }
            }
        }
    }

    /// The tint of the water near land, and what it covers.
    pub(super) fn halo(&self, ctx: &Context) -> (&TextureHandle, Rect) {
        let texture = self.halo_texture.get_or_init(|| self.halo.texture(ctx));
        (texture, Rect::from_min_size(self.bounds.min, texture.size_vec2() / HALO_SCALE))
    }

    /// Whether it is an area map.
    pub fn has_spaces(&self) -> bool {
        !self.spaces.is_empty()
    }

    pub fn middle(&self, place: Place) -> Pos2 {
        Pos2::from(self.board.centre(place)) * self.factor
    }

    pub fn centre(&self, name: &str) -> Option<Pos2> {
        Some(self.middle(self.board.place(name)?))
    }

    pub fn name_at(&self, point: Pos2) -> Option<&str> {
        Some(self.board.name(self.board.place_at((point / self.factor).into())?))
    }

    /// A hex's number, or a space's name.
    pub fn title<'a>(&'a self, name: &'a str) -> &'a str {
        self.board.place(name).map_or(name, |place| self.board.title(place))
    }

    /// A place as players say it: "Bodo (3516)", "2010" or "North Cape".
    pub fn in_words(&self, name: &str) -> String {
        match self.board.file().sites.iter().find(|site| site.at == name && !self.has_spaces()) {
            Some(site) => format!("{} ({name})", site.name),
            None => self.title(name).into(),
        }
    }

    fn border(&self, place: Place) -> Vec<(Option<Place>, Edge)> {
        match self.spaces.get(&place) {
            Some(space) => space.border.clone(),
            None => self.board.border(place).into_iter().map(|(across, edge)| (across, edge.map(Pos2::from))).collect(),
        }
    }

    /// The edges between these places and the rest.
    pub fn rim(&self, places: &BTreeSet<Place>) -> Vec<Edge> {
        // Darkness covers a thousand hexes, and is outlined in every frame.
        let inside: FxHashSet<_> = places.iter().copied().collect();
        let surrounded = |place: Place| self.board.neighbours(place).filter(|next| inside.contains(next)).count() == 6;
        let exposed = places.iter().filter(|place| self.has_spaces() || !surrounded(**place));
        let edges = exposed.flat_map(|place| self.border(*place));
        let outer = edges.filter(|(across, _)| across.is_none_or(|other| !inside.contains(&other)));
        outer.map(|(_, edge)| edge).collect()
    }
}

fn same(a: Edge, b: Edge) -> bool {
    a[0].lerp(a[1], 0.5).distance(b[0].lerp(b[1], 0.5)) < 0.01
}
