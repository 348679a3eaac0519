//! A sentence followed by its rule number, which leads to the rules reference.

use crate::theme::{Face, palette};
use egui::text::{CCursor, LayoutJob};
use egui::{
    Align, Color32, Context, CursorIcon, FontId, Id, Label, Rect, Response, Role, Sense, TextFormat, Ui, Widget,
    WidgetInfo,
};

pub struct Cited<'a> {
    text: &'a str,
    rule: Option<&'a str>,
    format: TextFormat,
    sense: Sense,
}

pub fn cited<'a>(text: &'a str, rule: Option<&'a str>, font: FontId, colour: Color32) -> Cited<'a> {
    let rule = rule.filter(|rule| !rule.is_empty());
    Cited { text, rule, format: TextFormat::simple(font, colour), sense: Sense::hover() }
}

/// Asks for the reference to be opened: at a rule, or where it was.
pub fn consult(ctx: &Context, rule: Option<&str>) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("consulted"), rule.map(str::to_owned)));
    ctx.request_repaint();
}

/// What has been asked for since the last call.
pub fn take_consulted(ctx: &Context) -> Option<Option<String>> {
    ctx.data_mut(|data| data.remove_temp(Id::unique("consulted")))
}

/// The rule in a hint that has just been drawn. The pointer cannot reach it there, so F1 opens it.
pub fn hinted(ctx: &Context) -> Option<String> {
    let (pass, rule): (u64, String) = ctx.data(|data| data.get_temp(Id::unique("hinted rule")))?;
    (pass == ctx.cumulative_pass_nr()).then_some(rule)
}

impl Cited<'_> {
    /// Makes the sentence itself something to click.
    pub fn clickable(self) -> Self {
        Self { sense: Sense::CLICK, ..self }
    }

    /// On one line.
    pub fn width(&self, ui: &Ui) -> f32 {
        ui.painter().layout_job(self.job(ui)).size().x
    }

    fn job(&self, ui: &Ui) -> LayoutJob {
        let mut job = LayoutJob::single_section(self.text.into(), self.format.clone());
        if let Some(rule) = self.rule {
            let small =
                TextFormat { valign: Align::Center, ..TextFormat::simple(Face::Text.at(11.5), palette(ui).accent) };
            let key = if is_hint(ui) { ", F1" } else { "" };
            // A rule that goes by a name is not broken across lines.
            job.append(&format!(" ({})", format!("{rule}{key}").replace(' ', "\u{a0}")), 2.0, small);
        }
        job
    }
}

fn is_hint(ui: &Ui) -> bool {
    ui.layer_id().order == egui::Order::Tooltip
}

impl Widget for Cited<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let mut job = self.job(ui);
        job.wrap.max_width = ui.available_width();
        let words = ui.painter().layout_job(job);
        let response = ui.add(Label::new(words.clone()).sense(self.sense));
        let Some(rule) = self.rule else { return response };
        if is_hint(ui) {
            let pass = ui.ctx().cumulative_pass_nr();
            ui.data_mut(|data| data.insert_temp(Id::unique("hinted rule"), (pass, rule.to_owned())));
        } else if ui.is_rect_visible(response.rect) {
            let start = CCursor { prefer_next_row: true, ..CCursor::new(self.text.chars().count() + 1) };
            let [start, end] = [start, words.end()].map(|cursor| words.pos_from_cursor(cursor));
            let rect = Rect::from_two_pos(start.min, end.max).translate(response.rect.min.to_vec2());
            let link = ui.interact(rect, response.id.with("rule"), Sense::CLICK);
            link.widget_info(|| WidgetInfo::labeled(Role::Link, true, format!("Look up {rule}")));
            if link.hovered() {
                ui.painter().hline(rect.x_range(), rect.bottom() - 1.0, (1.0, palette(ui).accent));
            }
            if link.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                consult(ui.ctx(), Some(rule));
            }
        }
        response
    }
}
