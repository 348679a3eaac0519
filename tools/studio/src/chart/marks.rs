//! What is lit on the chart: overlays, reach, targets and paths.

use super::canvas::Canvas;
use super::piles::{self, Pile};
use crate::art::Art;
use crate::play::Scene;
use crate::theme;
use egui::{Align2, Color32, Pos2, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2};
use flagplot_core::Answer;
use flagplot_core::view::{Badge, Overlay, Shape, View};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// So many places are tinted faintly, or not at all.
fn is_wide(canvas: &Canvas, places: usize) -> bool {
    places >= if canvas.sheet.has_spaces() { 30 } else { 130 }
}

/// The game's overlays, and one for the places that earn points.
pub fn overlays(view: &View) -> Vec<Cow<'_, Overlay>> {
    let scoring = view.score.lines.iter().filter(|line| !line.places.is_empty());
    let objectives = scoring.map(|line| Overlay {
        title: "Objectives".into(),
        colour: "#2f9e6b".into(),
        places: line.places.clone(),
        ..Overlay::default()
    });
    let mut overlays: Vec<_> = objectives.map(Cow::Owned).chain(view.overlays.iter().map(Cow::Borrowed)).collect();
    overlays.retain(|overlay| !overlay.places.is_empty());
    overlays.dedup();
    overlays
}

/// An overlay's title, with its marker if it has one.
pub fn in_words(overlay: &Overlay) -> String {
    if overlay.marker.is_empty() { overlay.title.clone() } else { format!("{}: {}", overlay.title, overlay.marker) }
}

pub fn paint_outline(canvas: &Canvas, overlay: &Overlay) {
    let places = canvas.places(&overlay.places);
    let colour = theme::colour(&overlay.colour).unwrap_or(canvas.palette.accent);
    let (rim, stroke) = (canvas.sheet.rim(&places), Stroke::new(2.0, colour));
    if overlay.shade {
        canvas.fill(places, colour.gamma_multiply(0.2));
    } else if !is_wide(canvas, places.len()) {
        // A wide tint as faint as this would pass for terrain.
        canvas.fill(places, colour.gamma_multiply(0.06));
    }
    // Broken lines, so that an overlay is never taken for something to click.
    if canvas.sheet.has_spaces() {
        let dashes = |line: Vec<Pos2>| egui::Shape::dashed_line(&line, stroke, 9.0, 7.0);
        return canvas.painter.extend(canvas.lines(&rim).into_iter().flat_map(dashes));
    }
    let dash = |[a, b]: [Pos2; 2]| [a.lerp(b, 0.2), a.lerp(b, 0.8)];
    canvas.edges(&rim.into_iter().map(dash).collect::<Vec<_>>(), stroke);
}

/// An overlay's marker at one place.
pub struct Marker {
    badge: Badge,
    pub rect: Rect,
}

/// The markers in sight, clear of the counters and of each other.
pub fn markers(canvas: &Canvas, overlays: &[Cow<Overlay>], piles: &[Pile]) -> Vec<Marker> {
    let (mut markers, mut heights) = (Vec::new(), BTreeMap::<_, f32>::new());
    for overlay in overlays.iter().filter(|overlay| !overlay.marker.is_empty()) {
        for place in canvas.places(&overlay.places) {
            let (name, middle) = (canvas.sheet.board.name(place), canvas.middle(place));
            let title = format!("{} ({})", in_words(overlay), canvas.sheet.title(name));
            let badge = Badge { text: overlay.marker.clone(), colour: overlay.colour.clone(), title };
            let foot = match piles::extent(piles, name) {
                Some(counters) => counters.center_top() - vec2(0.0, 10.0),
                None if canvas.sheet.has_spaces() => middle - vec2(0.0, 17.0),
                None => middle - vec2(0.0, canvas.camera.scale * 0.18 + 2.0),
            };
            let height = heights.entry(place).or_default();
            let rect =
                Align2::CENTER_BOTTOM.anchor_size(foot - vec2(0.0, *height), Art::badge_size(&canvas.painter, &badge));
            *height += rect.height() + 2.0;
            markers.push(Marker { badge, rect });
        }
    }
    markers.retain(|marker| canvas.camera.screen.intersects(marker.rect));
    markers
}

impl Marker {
    pub fn ui(&self, ui: &Ui, canvas: &Canvas) {
        Art::badge(&canvas.painter, &self.badge, self.rect.left_center());
        let named = ui.interact(self.rect, ui.scope_id().with(&self.badge.title), Sense::hover());
        named.widget_info(|| WidgetInfo::labeled(Role::Label, true, &self.badge.title));
    }
}

/// Under the counters: where the answer can go, and a lesson's rings.
pub fn paint_offers(canvas: &Canvas, scene: &Scene) {
    let Some(decision) = scene.decision() else { return };
    let palette = canvas.palette;
    let open = canvas.places(scene.open_places());
    let tint = match (is_wide(canvas, open.len().saturating_sub(1)), canvas.sheet.has_spaces()) {
        (true, false) => {
            // With most of the view on offer, it is the rest that is set apart.
            let closed = canvas.sheet.board.places().filter(|place| !open.contains(place));
            let closed =
                closed.filter(|place| canvas.camera.screen.expand(canvas.camera.scale).contains(canvas.middle(*place)));
            canvas.fill(closed, palette.veil);
            palette.reach.gamma_multiply(0.22)
        }
        (false, false) => palette.reach,
        (_, true) => palette.reach_of_spaces,
    };
    canvas.area(&open, tint, Stroke::new(2.2, palette.offer));
    if canvas.sheet.has_spaces() {
        let stroke = Stroke::new(0.7, palette.offer.gamma_multiply(0.5));
        open.iter().for_each(|place| canvas.area(&[*place].into(), Color32::TRANSPARENT, stroke));
    }
    if !matches!(decision.shape, Shape::Path { .. }) {
        canvas.area(&canvas.places(&decision.at), Color32::TRANSPARENT, Stroke::new(2.5, palette.accent));
    }
    for place in canvas.places(scene.targets()) {
        canvas.area(&[place].into(), palette.danger.gamma_multiply(0.25), Stroke::new(2.2, palette.danger));
    }
    for at in scene.taught().iter().filter_map(|place| canvas.at(place)) {
        for stroke in [(6.0, theme::NAVY.gamma_multiply(0.55)), (3.5, theme::BRASS)] {
            canvas.painter.circle_stroke(at, canvas.camera.counter_size() * 0.95, stroke);
        }
    }
}

/// Over the counters: sights on each target, and the answer being drafted.
pub fn paint_plans(canvas: &Canvas, scene: &Scene, piles: &[Pile], hovering_path: bool) {
    let (palette, size) = (canvas.palette, canvas.camera.counter_size());
    for (place, at) in scene.targets().filter_map(|place| Some((place, canvas.at(place)?))) {
        let here = piles.iter().filter(|pile| pile.place == place).map(Pile::room);
        let target = here.fold(Rect::from_center_size(at, Vec2::splat(size + 7.0)), Rect::union).expand(1.0);
        for corner in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)] {
            let tip = target.center() + corner * target.size() / 2.0;
            let arm = |along: Vec2| tip - corner * along * size * 0.22;
            for stroke in [(4.5, palette.raised), (2.2, palette.danger)] {
                canvas.painter.line(vec![arm(Vec2::X), tip, arm(Vec2::Y)], Stroke::from(stroke));
            }
        }
    }
    let Some(answer) = &scene.draft.answer else { return };
    match answer {
        Answer::Path(waypoints) => {
            if !hovering_path {
                paint_path(canvas, scene, answer);
            }
            for at in waypoints.iter().filter_map(|place| canvas.at(place)) {
                canvas.painter.circle(at, 4.5, palette.paper, Stroke::new(2.0, palette.accent));
            }
        }
        Answer::Place(_) | Answer::Option(_) => {
            let chosen = canvas.places(&scene.places_of(answer));
            canvas.area(&chosen, Color32::TRANSPARENT, Stroke::new(4.0, palette.accent));
        }
        _ => {}
    }
}

/// The way that a path through some waypoints would go.
pub fn paint_path(canvas: &Canvas, scene: &Scene, waypoints: &Answer) {
    if let Some(Shape::Path { from, .. }) = scene.shape()
        && let Some(Ok(Answer::Path(entered))) = scene.oracle.preview(waypoints)
    {
        let places = std::iter::once(from).chain(entered);
        let mut points: Vec<Pos2> = places.filter_map(|place| canvas.at(place)).collect();
        if let [start, next, ..] = &mut points[..] {
            *start = start.lerp(*next, if canvas.sheet.has_spaces() { 0.2 } else { 0.45 });
        }
        canvas.arrow(&points, canvas.palette.accent);
    }
}

/// Shows the place of what is pointed at in a panel: by a ring or, if out of sight, an arrow at the edge.
/// `covered` is the width at the left that something else lies over.
pub fn paint_whereabouts(canvas: &Canvas, scene: &Scene, covered: f32) {
    let piece = scene.pointed.and_then(|id| scene.piece(id)).filter(|piece| piece.removed.is_none());
    let place = scene.indicated.or(piece.and_then(|piece| piece.at.as_deref()));
    let Some(at) = place.and_then(|place| canvas.at(place)) else { return };
    let screen = canvas.camera.screen;
    let clear = screen.with_min_x((screen.left() + covered).min(screen.center().x));
    if clear.contains(at) {
        for stroke in [(6.0, canvas.palette.raised), (3.0, canvas.palette.accent)] {
            canvas.painter.circle_stroke(at, canvas.camera.counter_size(), stroke);
        }
    } else {
        let along = (at - clear.center()).normalized();
        let tip = clear.shrink(8.0).intersects_ray_from_center(along);
        let (back, across) = (tip - along * 34.0, along.rot90() * 15.0);
        let edge = Stroke::new(2.5, canvas.palette.raised);
        canvas.painter.add(egui::Shape::convex_polygon(
            vec![tip, back - across, back + across],
            canvas.palette.accent,
            edge,
        ));
    }
}
