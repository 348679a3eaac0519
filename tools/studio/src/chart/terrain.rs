//! The printed map: water, land, ice, the grid and its borders.

use super::canvas::{Canvas, add_convex};
use crate::art::WHOLE;
use crate::theme::Palette;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use flagplot_core::board::map_file::Look;

/// Below this scale the grid and the patterns would be noise.
const GRID_FROM: f32 = 11.0;

pub fn paint(canvas: &Canvas) {
    let Canvas { painter, camera, sheet, palette } = canvas;
    painter.rect_filled(camera.screen_rect(sheet.bounds), 0.0, palette.sea);
    let (halo, covers) = sheet.halo(painter.ctx());
    // On an area map it is faint, so as not to pass for shallows.
    let inshore = palette.inshore.gamma_multiply(if sheet.has_spaces() { 0.3 } else { 1.0 });
    painter.image(halo.id(), camera.screen_rect(covers), WHOLE, inshore);
    if sheet.has_spaces() {
        return paint_spaces(canvas);
    }

    // Ice lies on the water, and so under the land. Other looks go over both.
    let looks = |on_water: bool| {
        for (place, look) in &sheet.looks {
            if (*look != Look::Hatch) == on_water
                && let Some(corners) = canvas.outline(*place)
            {
                let seed = sheet.board.name(*place).bytes().fold(0, |seed, byte| scramble(seed + u32::from(byte)));
                paint_look(painter, palette, *look, corners, seed);
            }
        }
    };
    looks(true);
    paint_land(canvas);
    looks(false);

    if camera.scale >= GRID_FROM {
        let strength = egui::remap_clamp(camera.scale, GRID_FROM..=60.0, 0.1..=0.24);
        canvas.edges(&sheet.grid, Stroke::new(0.8, palette.grid.gamma_multiply(strength)));
        canvas.edges(&sheet.boundaries, boundary_stroke(palette, camera.scale));
        for (feature, edge) in &sheet.hexsides {
            canvas.edges(&[*edge], hexside_stroke(palette, *feature, camera.scale));
        }
    }
}

fn paint_spaces(canvas: &Canvas) {
    let Canvas { painter, camera, sheet, palette } = canvas;
    sheet.looks.iter().for_each(|(place, look)| canvas.fill([*place], tint(palette, *look)));
    paint_land(canvas);
    for (place, _) in sheet.looks.iter().filter(|(_, look)| *look == Look::Hatch) {
        let on_screen = |(_, edge): &(_, [Pos2; 2])| edge.map(|end| camera.screen_from_map(end));
        let edges: Vec<_> = sheet.spaces[place].border.iter().map(on_screen).collect();
        hatch(painter, &edges, (camera.scale * 0.14).max(4.0), palette.water_name.gamma_multiply(0.4));
    }
    let strength = egui::remap_clamp(camera.scale, 4.0..=40.0, 0.2..=0.45);
    canvas.edges(&sheet.frontiers, Stroke::new(0.9, palette.coast.gamma_multiply(strength * 1.2)));
    canvas.edges(&sheet.grid, Stroke::new(1.0, palette.grid.gamma_multiply(strength)));
    for space in sheet.spaces.values().filter(|space| space.is_spot()) {
        canvas.mesh(&space.fill, palette.raised);
        let edges: Vec<_> = space.border.iter().map(|(_, edge)| *edge).collect();
        canvas.edges(&edges, Stroke::new(1.2, palette.grid.gamma_multiply(0.8)));
    }
    canvas.edges(&sheet.boundaries, boundary_stroke(palette, camera.scale));
    for (feature, edge) in &sheet.hexsides {
        painter
            .line_segment(edge.map(|end| camera.screen_from_map(end)), hexside_stroke(palette, *feature, camera.scale));
    }
}

pub fn boundary_stroke(palette: &Palette, scale: f32) -> Stroke {
    Stroke::new((scale * 0.035).clamp(1.0, 2.5), palette.boundary.gamma_multiply(0.55))
}

pub fn hexside_stroke(palette: &Palette, feature: usize, scale: f32) -> Stroke {
    let colour = [palette.barrier, palette.water_name, palette.modded][feature % 3];
    Stroke::new((scale * 0.055).clamp(1.2, 4.5), colour.gamma_multiply(0.8))
}

fn paint_land(canvas: &Canvas) {
    let Canvas { camera, sheet, palette, .. } = canvas;
    canvas.mesh(&sheet.land, palette.land);
    paint_shores(canvas, Stroke::new(egui::remap_clamp(camera.scale, 4.0..=70.0, 0.35..=1.0), palette.coast));
}

/// The lines of the map again, to be compared with a picture that has been laid over it.
pub fn paint_tracing(canvas: &Canvas) {
    let Canvas { camera, sheet, palette, .. } = canvas;
    for edges in [&sheet.grid, &sheet.frontiers] {
        canvas.edges(edges, Stroke::new(1.0, palette.accent.gamma_multiply(0.55)));
    }
    paint_shores(canvas, Stroke::new(1.0, palette.coast));
    canvas.edges(&sheet.boundaries, boundary_stroke(palette, camera.scale));
    for (feature, edge) in &sheet.hexsides {
        canvas.edges(&[*edge], hexside_stroke(palette, *feature, camera.scale));
    }
}

fn paint_shores(canvas: &Canvas, stroke: Stroke) {
    let Canvas { painter, camera, sheet, .. } = canvas;
    for (_, run) in sheet.shores.iter().filter(|(bounds, _)| bounds.intersects(camera.visible())) {
        let mut points: Vec<Pos2> = run.iter().map(|point| camera.screen_from_map(*point)).collect();
        let end = points[points.len() - 1];
        points.dedup_by(|next, kept| next.distance_sq(*kept) < 2.0);
        if points.len() > 1 {
            *points.last_mut().expect("not empty") = end;
            painter.line(points, stroke);
        }
    }
}

fn scramble(seed: u32) -> u32 {
    let mixed = (seed ^ seed >> 15).wrapping_add(0x9e37_79b9).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 13) >> 1
}

fn tint(palette: &Palette, look: Look) -> Color32 {
    match look {
        Look::Plain | Look::Border | Look::Hatch => Color32::TRANSPARENT,
        Look::Land => palette.land,
        Look::Ice => palette.ice.gamma_multiply(0.88),
        Look::Floes => palette.ice.gamma_multiply(0.3),
        Look::Shallows => palette.inshore.gamma_multiply(0.55),
    }
}

/// Paints a look inside an outline on the screen. `seed` varies its pattern from place to place.
pub fn paint_look(painter: &Painter, palette: &Palette, look: Look, corners: Vec<Pos2>, mut seed: u32) {
    let bounds = Rect::from_points(&corners);
    let (middle, size) = (bounds.center(), bounds.size().min_elem());
    let mut fill = Mesh::default();
    add_convex(&mut fill, &corners, tint(palette, look));
    painter.add(fill);
    if size < GRID_FROM {
        return;
    }

    let mut chance = || {
        seed = scramble(seed);
        (seed % 1000) as f32 / 1000.0
    };
    match look {
        Look::Floes => {
            let turn = chance() * 6.0;
            for floe in 0..4 {
                let at = middle + Vec2::angled(turn + floe as f32 * 1.6) * size * (0.16 + 0.2 * chance());
                let (radius, spin) = (size * (0.035 + 0.05 * chance()), chance() * 6.0);
                let corner = |n| at + Vec2::angled(spin + n as f32 * 1.25 + chance() * 0.7) * radius;
                let floe = (0..5).map(corner).collect();
                painter.add(Shape::convex_polygon(floe, palette.ice.gamma_multiply(0.9), Stroke::NONE));
            }
        }
        Look::Ice => {
            let (along, start) = (Vec2::angled(chance() * 6.3), vec2(chance() - 0.5, chance() - 0.5) * 0.3);
            let point = |n| middle + (start + along * (n as f32 - 1.5) * 0.13 + along.rot90() * chance() * 0.12) * size;
            painter.line((0..4).map(point).collect(), Stroke::new(0.8, palette.inshore.gamma_multiply(0.55)));
        }
        Look::Hatch => {
            let edges: Vec<_> = corners.iter().zip(corners.iter().cycle().skip(1)).map(|(a, b)| [*a, *b]).collect();
            hatch(painter, &edges, (size / 8.0).max(4.0), palette.water_name.gamma_multiply(0.5));
        }
        _ => {}
    }
}

/// Rules diagonal lines across whatever some edges enclose.
fn hatch(painter: &Painter, edges: &[[Pos2; 2]], gap: f32, colour: Color32) {
    let bounds = Rect::from_points(edges.as_flattened());
    let level = |point: &Pos2| (*point - bounds.center()).dot(vec2(0.707, 0.707)) / gap;
    let lines = (bounds.size().length() / gap / 2.0) as i32;
    for line in (-lines..=lines).map(|line| line as f32 + 0.5) {
        let mut crossings: Vec<Pos2> = (edges.iter())
            .filter(|[a, b]| (level(a) < line) != (level(b) < line))
            .map(|[a, b]| a.lerp(*b, (line - level(a)) / (level(b) - level(a))))
            .collect();
        crossings.sort_by(|a, b| a.x.total_cmp(&b.x));
        for pair in crossings.chunks_exact(2) {
            painter.line_segment([pair[0], pair[1]], Stroke::new(0.8, colour));
        }
    }
}
