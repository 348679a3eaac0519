//! The turn track and the sequence of play.

use crate::play::Scene;
use crate::theme::{self, Face, palette};
use crate::widgets;
use egui::{Align2, Color32, Frame, Margin, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use flagplot_core::view::{StepView, Track};

/// For the navy bar. A long track shows the boxes around the present one.
pub fn track_ui(ui: &mut Ui, track: &Track, room: f32) {
    const BOX: f32 = 32.0;
    let count = track.boxes.len().min((room / BOX) as usize);
    let first = track.current.saturating_sub(count.div_ceil(2)).min(track.boxes.len() - count);
    let (rect, response) = ui.allocate_exact_size(vec2(BOX * count as f32, 28.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Turn track"));
    for (slot, turn) in track.boxes[first..first + count].iter().enumerate() {
        let (fill, ink) = match (first + slot + 1).cmp(&track.current) {
            std::cmp::Ordering::Less => (Color32::from_white_alpha(10), theme::CREAM.gamma_multiply(0.45)),
            std::cmp::Ordering::Equal => (theme::BRASS, theme::NAVY),
            std::cmp::Ordering::Greater => (Color32::from_white_alpha(30), theme::CREAM),
        };
        let cell = Rect::from_min_size(rect.min + vec2(BOX * slot as f32, 0.0), vec2(BOX - 2.0, rect.height()));
        let painter = ui.painter();
        painter.rect_filled(cell, 2.0, fill);
        let drop = if turn.note.is_empty() { 6.5 } else { 1.0 };
        painter.text(cell.center_top() + vec2(0.0, drop), Align2::CENTER_TOP, &turn.label, Face::Narrow.at(13.0), ink);
        painter.text(cell.center_bottom() - vec2(0.0, 1.5), Align2::CENTER_BOTTOM, &turn.note, Face::Text.at(9.0), ink);
    }
}

pub fn sequence_ui(ui: &mut Ui, scene: &Scene) {
    let view = &scene.snapshot.view;
    if let Some(track) = &view.track {
        ui.label(widgets::title(&track.title, 20.0));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    step_ui(ui, &scene.reference().sequence, &view.step, 0);
}

/// Whether a step that is shown, at or under this one, is under way.
fn is_lit(step: &StepView, present: &[String]) -> bool {
    step.title.is_some() && present.contains(&step.id) || step.steps.iter().any(|inner| is_lit(inner, present))
}

fn step_ui(ui: &mut Ui, step: &StepView, present: &[String], mut depth: i8) {
    if let Some(title) = &step.title {
        let (palette, current) = (palette(ui), present.contains(&step.id));
        let innermost = current && !step.steps.iter().any(|inner| is_lit(inner, present));
        let (face, ink) = if current { (Face::Bold, palette.ink) } else { (Face::Text, palette.muted) };
        let row = Frame::new()
            .fill(if innermost { palette.lit } else { Color32::TRANSPARENT })
            .corner_radius(3)
            .inner_margin(Margin { left: 5 + depth.min(7) * 14, right: 5, top: 3, bottom: 3 })
            .show(ui, |ui| {
                ui.take_available_width();
                ui.add(widgets::cited(title, step.rule.as_deref(), face.at(13.0), ink));
            });
        let followed = egui::Id::unique("step followed");
        if innermost && ui.data(|data| data.get_temp::<String>(followed)).as_ref() != Some(&step.id) {
            ui.data_mut(|data| data.insert_temp(followed, step.id.clone()));
            row.response.scroll_to_me(Some(egui::Align::Center));
        }
        depth = depth.saturating_add(1);
    }
    step.steps.iter().for_each(|inner| step_ui(ui, inner, present, depth));
}
