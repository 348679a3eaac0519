//! A guided game's strip, under the prompt. It keeps its height, so that the chart stays still.

use super::scene::Scene;
use crate::citation;
use crate::handbook::paragraphs_ui;
use crate::theme::{self, Face, palette};
use crate::widgets::{self, note};
use egui::{Align, Frame, Layout, Margin, Panel, RichText, ScrollArea, Ui, vec2};

const HEIGHT: f32 = 92.0;
const TITLE_WIDTH: f32 = 210.0;

pub fn lesson_ui(ui: &mut Ui, scene: &Scene) {
    let fill = palette(ui).raised.lerp_to_gamma(theme::BRASS, 0.2);
    let frame = Frame::new().fill(fill).inner_margin(Margin::symmetric(14, 7));
    Panel::top("lesson").frame(frame).exact_size(HEIGHT).resizable(false).show(ui, |ui| {
        let Some(lesson) = scene.decision().and_then(|decision| decision.lesson.as_ref()) else {
            let words = match scene.decision() {
                Some(_) => "Carry on as you have learnt. Suggest shows a good move, and F1 looks up the rule.",
                None if scene.snapshot.view.result.is_some() => {
                    "Game, then Replay the game, shows it all again with nothing hidden."
                }
                None => "Watch the chart. The log, at the right, keeps a record of all that happens.",
            };
            return drop(
                ui.centered_and_justified(|ui| ui.label(RichText::new(words).font(Face::Italic.at(18.0)).weak())),
            );
        };
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(TITLE_WIDTH, HEIGHT), Layout::top_down(Align::Min), |ui| {
                ui.set_width(TITLE_WIDTH);
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.label(widgets::title(&lesson.title, 22.0).line_height(Some(23.0)).color(palette(ui).ink));
                if lesson.rule.is_some() && ui.link(note("Read the rule").color(palette(ui).accent)).clicked() {
                    citation::consult(ui.ctx(), lesson.rule.as_deref());
                }
            });
            ScrollArea::vertical().id_salt(&lesson.title).auto_shrink(false).show(ui, |ui| {
                ui.vertical(|ui| {
                    ui.set_max_width(ui.available_width().min(1200.0));
                    ui.spacing_mut().item_spacing.y = 1.0;
                    paragraphs_ui(ui, &lesson.text, 13.5);
                });
            });
        });
    });
}
