//! A counter's face. The smaller it is drawn, the less it says.

use super::{Art, starburst};
use crate::theme::{self, Face};
use egui::emath::GuiRounding;
use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};
use flagplot_core::view::{Badge, PieceView};

/// From this width in points a counter shows its name, and from the next its ratings.
const NAMED: f32 = 27.0;
const RATED: f32 = 41.0;

/// The size of the letters of a badge that is not on a counter.
const LONE_BADGE: f32 = 11.0;

const BURST: Color32 = Color32::from_rgb(0xf6, 0xa5, 0x2c);

/// How a counter is set off from the rest.
#[derive(Clone, Copy, Default)]
pub struct Finish {
    pub ring: Option<Color32>,
    /// Not really there yet.
    pub ghost: bool,
    /// How many counters lie under it.
    pub depth: usize,
}

impl Art {
    /// The corner radius of a side's counters.
    fn corner(&self, side: &str, size: f32) -> f32 {
        size * if self.side(side).is_some_and(|side| side.round) { 0.19 } else { 0.03 }
    }

    pub fn counter(&self, painter: &Painter, piece: &PieceView, rect: Rect, finish: Finish) {
        let mut painter = painter.clone();
        if finish.ghost {
            painter.multiply_opacity(0.72);
        }
        let rect = rect.round_to_pixels(painter.pixels_per_point());
        let (face, size) = (&piece.counter, rect.width());
        let corner = self.corner(&piece.side, size);
        let own = self.side(&piece.side).map_or(Color32::GRAY, crate::widgets::side_colour);
        let mut fill = theme::colour(&face.fill).unwrap_or(own);
        let mut ink = theme::colour(&face.ink).unwrap_or(theme::ink_on(fill));
        let mut border = theme::colour(&face.border).unwrap_or(fill.lerp_to_gamma(Color32::BLACK, 0.5));
        if face.spent {
            for colour in [&mut fill, &mut ink, &mut border] {
                *colour = colour.lerp_to_gamma(Color32::from_gray(140), 0.38);
            }
        }

        let step = (size * 0.05).clamp(1.5, 3.5);
        let layers = finish.depth.min(3);
        let cards = (0..=layers).rev().map(|layer| rect.translate(vec2(step, step) * layer as f32));
        let foot = rect.right_bottom() + vec2(step, step) * layers as f32;
        if let Some(ring) = finish.ring {
            let width = (size * 0.1).clamp(3.0, 4.5);
            // A pale gap keeps the ring apart from a counter of like colour.
            for (reach, colour) in [(width, ring), (1.0, theme::CREAM)] {
                for card in cards.clone() {
                    painter.rect_filled(card.expand(reach), corner + reach, colour);
                }
            }
        }
        let edge = Stroke::new((size * 0.028).clamp(1.0, 2.0), border);
        for card in cards {
            painter.rect_filled(card.translate(vec2(0.7, 1.4)), corner, Color32::from_black_alpha(70));
            painter.rect(card, corner, fill, edge, StrokeKind::Inside);
        }

        let at = |x: f32, y: f32| rect.lerp_inside(vec2(x, y));
        let (top, bottom, name_at, name_size) = match size {
            // With nothing written above it, the symbol has that room too.
            RATED.. if face.top.get(1).is_none_or(String::is_empty) => (0.08, 0.55, 0.645, 0.17),
            RATED.. => (0.25, 0.555, 0.645, 0.17),
            NAMED.. => (0.13, 0.61, 0.78, 0.27),
            _ => (0.18, 0.82, 0.0, 0.0),
        };
        let slot = Rect::from_min_max(at(0.07, top), at(0.93, bottom));
        if face.damaged {
            starburst(&painter, slot.expand2(vec2(0.0, size * 0.1)), 12, BURST);
        }
        self.symbol(&painter, &face.symbol, slot, ink);
        let write = |text: &str, at: Pos2, align: Align2, height: f32, room: f32| {
            let lay = |height: f32| painter.layout_no_wrap(text.into(), Face::Narrow.at(height), ink);
            let mut words = lay(size * height);
            if words.size().x > size * room {
                words = lay(size * height * size * room / words.size().x);
            }
            painter.galley(align.anchor_size(at, words.size()).min, words, ink);
        };
        if size >= NAMED {
            write(&face.name, at(0.5, name_at), Align2::CENTER_CENTER, name_size, 0.86);
        }
        if size >= RATED {
            let columns = [(0.08, Align2::LEFT_CENTER), (0.5, Align2::CENTER_CENTER), (0.92, Align2::RIGHT_CENTER)];
            for (row, y, height) in [(&face.top, 0.165, 0.165), (&face.bottom, 0.85, 0.195)] {
                for (text, (x, align)) in row.iter().zip(columns) {
                    write(text, at(x, y), align, height, 0.28);
                }
            }
        }

        let tag = (size * 0.17).clamp(7.5, 11.0);
        let mut left = rect.left_top() + vec2(-2.0, -tag * 0.3);
        // Three or more would run on into whatever is beside the counter.
        let letters = if face.badges.len() > 2 { (tag * 0.85).round() } else { tag };
        for badge in &face.badges {
            left.x = paint_badge(&painter, badge, left, letters).right() + 1.0;
        }
        if finish.depth > 0 {
            let (centre, radius) = (foot + vec2(2.0, 1.0), tag * 0.85);
            painter.circle(centre, radius, theme::NAVY, Stroke::new(1.0, theme::CREAM));
            let count = finish.depth + 1;
            painter.text(centre, Align2::CENTER_CENTER, count, Face::Narrow.at(tag + 2.0), theme::CREAM);
        }
    }

    /// Paints a badge with the middle of its left edge at `left`.
    pub fn badge(painter: &Painter, badge: &Badge, left: Pos2) -> Rect {
        paint_badge(painter, badge, left, LONE_BADGE)
    }

    pub fn badge_size(painter: &Painter, badge: &Badge) -> Vec2 {
        badge_size(painter, badge, LONE_BADGE)
    }
}

fn badge_size(painter: &Painter, badge: &Badge, size: f32) -> Vec2 {
    let words = painter.layout_no_wrap(badge.text.clone(), Face::Narrow.at(size), Color32::PLACEHOLDER);
    vec2(words.size().x + size * 0.6, size * 1.2)
}

fn paint_badge(painter: &Painter, badge: &Badge, left: Pos2, size: f32) -> Rect {
    let fill = theme::colour(&badge.colour).unwrap_or(theme::NAVY);
    let ink = theme::ink_on(fill);
    let words = painter.layout_no_wrap(badge.text.clone(), Face::Narrow.at(size), ink);
    let rect = Align2::LEFT_CENTER.anchor_size(left, badge_size(painter, badge, size));
    painter.rect(rect, 2.0, fill, Stroke::new(0.8, theme::CREAM), StrokeKind::Outside);
    painter.galley(rect.center() - words.size() / 2.0, words, ink);
    rect
}
