//! A painter that speaks of places.

use super::camera::Camera;
use super::sheet::{Edge, Sheet};
use super::spaces::Fill;
use crate::theme::Palette;
use egui::epaint::Vertex;
use egui::{Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2};
use flagplot_core::board::Place;
use std::collections::BTreeSet;

pub struct Canvas<'a> {
    pub painter: Painter,
    pub camera: Camera,
    pub sheet: &'a Sheet,
    pub palette: &'static Palette,
}

impl Canvas<'_> {
    /// The middle of a place, on the screen.
    pub fn at(&self, name: &str) -> Option<Pos2> {
        Some(self.camera.screen_from_map(self.sheet.centre(name)?))
    }

    pub fn middle(&self, place: Place) -> Pos2 {
        self.camera.screen_from_map(self.sheet.middle(place))
    }

    /// The corners of a hex on the screen, or none if it is out of sight.
    pub fn outline(&self, place: Place) -> Option<Vec<Pos2>> {
        let corners = self.sheet.board.outline(place).into_iter();
        let corners: Vec<_> = corners.map(|corner| self.camera.screen_from_map(corner.into())).collect();
        Rect::from_points(&corners).intersects(self.painter.clip_rect()).then_some(corners)
    }

    pub fn places<'n>(&self, names: impl IntoIterator<Item = &'n String>) -> BTreeSet<Place> {
        names.into_iter().filter_map(|name| self.sheet.board.place(name)).collect()
    }

    /// Tints some places. Hexes go into one mesh, which is quick and shows no seams.
    pub fn fill(&self, places: impl IntoIterator<Item = Place>, colour: Color32) {
        let mut hexes = Mesh::default();
        for place in places {
            if let Some(space) = self.sheet.spaces.get(&place) {
                if space.bounds.intersects(self.camera.visible()) {
                    self.mesh(&space.fill, colour);
                }
            } else if let Some(corners) = self.outline(place) {
                add_convex(&mut hexes, &corners, colour);
            }
        }
        if !hexes.is_empty() {
            self.painter.add(hexes);
        }
    }

    pub fn mesh(&self, fill: &Fill, colour: Color32) {
        let vertex = |point: &Pos2| Vertex::untextured(self.camera.screen_from_map(*point), colour);
        let (vertices, indices) = (fill.points.iter().map(vertex).collect(), fill.triangles.as_flattened().to_vec());
        self.painter.add(Mesh { vertices, indices, ..Mesh::default() });
    }

    /// The edges in sight, joined end to end on the screen, without detail too fine to see.
    pub fn lines(&self, edges: &[Edge]) -> Vec<Vec<Pos2>> {
        let line = |run: &[Edge]| {
            let ends = std::iter::once(run[0][0]).chain(run.iter().map(|edge| edge[1]));
            let mut points: Vec<Pos2> = ends.map(|end| self.camera.screen_from_map(end)).collect();
            let end = points[run.len()];
            points.dedup_by(|next, kept| next.distance_sq(*kept) < 5.0);
            *points.last_mut()? = end;
            (points.len() > 1 && Rect::from_points(&points).intersects(self.camera.screen)).then_some(points)
        };
        edges.chunk_by(|a, b| a[1] == b[0]).filter_map(line).collect()
    }

    /// Tints some places, and draws a line around the lot.
    pub fn area(&self, places: &BTreeSet<Place>, tint: Color32, stroke: Stroke) {
        if tint != Color32::TRANSPARENT {
            self.fill(places.iter().copied(), tint);
        }
        self.edges(&self.sheet.rim(places), stroke);
    }

    pub fn edges(&self, edges: &[Edge], stroke: Stroke) {
        if self.sheet.has_spaces() {
            return self.painter.extend(self.lines(edges).into_iter().map(|line| Shape::line(line, stroke)));
        }
        let visible = self.camera.visible();
        let seen = edges.iter().filter(|[a, b]| Rect::from_two_pos(*a, *b).intersects(visible));
        let line = |edge: &Edge| Shape::line_segment(edge.map(|end| self.camera.screen_from_map(end)), stroke);
        self.painter.extend(seen.map(line));
    }

    /// Writes text with a pale edge, so that it reads over anything.
    pub fn haloed(&self, corner: Pos2, text: &str, font: FontId, colour: Color32) {
        let words = self.painter.layout_no_wrap(text.into(), font, colour);

        let halo = self.palette.paper.gamma_multiply(0.5);
        for step in 0..8 {
            let nudge = Vec2::angled(step as f32 * std::f32::consts::FRAC_PI_4) * 1.2;
            self.painter.galley_with_override_text_color(corner + nudge, words.clone(), halo);
        }
        self.painter.galley(corner, words, colour);
    }

    /// A bold line through `points`, with an arrowhead.
    pub fn arrow(&self, points: &[Pos2], colour: Color32) {
        let [.., before, tip] = *points else { return };
        let width = (self.camera.scale * 0.06).clamp(2.0, 4.0);
        let along = (tip - before).normalized() * width * 3.6;
        let shaft = [&points[..points.len() - 1], &[tip - along * 0.8]].concat();
        let head = vec![tip, tip - along + along.rot90() * 0.55, tip - along - along.rot90() * 0.55];
        let edge = self.palette.paper.gamma_multiply(0.75);
        self.painter.line(shaft.clone(), Stroke::new(width + 2.5, edge));
        self.painter.add(Shape::convex_polygon(head, colour, Stroke::new(1.0, edge)));
        self.painter.line(shaft, Stroke::new(width, colour));
    }
}

pub(super) fn add_convex(mesh: &mut Mesh, corners: &[Pos2], colour: Color32) {
    let first = mesh.vertices.len() as u32;
    corners.iter().for_each(|corner| mesh.colored_vertex(*corner, colour));
    (first + 2..mesh.vertices.len() as u32).for_each(|corner| mesh.add_triangle(first, corner - 1, corner));
}
