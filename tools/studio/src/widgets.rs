//! Small pieces of interface that every screen shares.

pub use crate::citation::cited;
use crate::theme::{self, Face, palette};
use egui::{Button, Color32, ComboBox, Frame, Id, Margin, Modal, ModalResponse, RichText, Stroke, Ui, vec2};
use flagplot_core::content::Side;
use flagplot_core::{Level, Problem, Refusal, Seat};

pub fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).font(Face::Bold.at(13.5))
}

pub fn note(text: impl Into<String>) -> RichText {
    RichText::new(text).small().weak()
}

pub fn title(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(Face::Title.at(size))
}

/// "1 turn", "6 turns".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A file's name from its shelf on, such as `mods/big-guns/init.lua`.
pub fn short_path(file: &str) -> &str {
    let shelves = ["mods", "scripts", "scenarios"].into_iter();
    let starts = shelves.flat_map(|shelf| ['/', '\\'].map(|slash| file.rfind(&format!("{slash}{shelf}{slash}"))));
    starts.flatten().max().map_or(file, |slash| &file[slash + 1..])
}

/// A number with its sign, as in a sum.
pub fn signed(value: i64) -> String {
    match value {
        0 => "0".into(),
        _ => format!("{value:+}").replace('-', "−"),
    }
}

/// A heading inside a panel, with a rule to the margin.
pub fn section(ui: &mut Ui, text: &str) {
    let palette = palette(ui);
    ui.add_space(5.0);
    let heading = RichText::new(text.to_uppercase()).font(Face::Narrow.at(12.0));
    let rect = ui.label(heading.extra_letter_spacing(0.9).color(palette.accent)).rect;
    let span = (rect.right() + 8.0).min(ui.max_rect().right())..=ui.max_rect().right();
    ui.painter().hline(span, rect.center().y, Stroke::new(1.0, palette.line));
}

/// The button that a player most likely wants.
pub fn primary(ui: &Ui, text: &str) -> Button<'static> {
    let palette = palette(ui);
    Button::new(bold(text).color(palette.on_accent)).fill(palette.accent).min_size(vec2(72.0, 0.0))
}

/// A raised box within a page.
pub fn card(ui: &Ui) -> Frame {
    let palette = palette(ui);
    Frame::new()
        .fill(palette.raised)
        .stroke(Stroke::new(1.0, palette.line))
        .corner_radius(5)
        .inner_margin(Margin::same(10))
}

/// A box that floats over the chart.
pub fn floating(ui: &Ui) -> Frame {
    card(ui).shadow(ui.visuals().popup_shadow)
}

/// A box that must be dealt with before anything else.
pub fn dialog<T>(ui: &Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> ModalResponse<T> {
    let frame = floating(ui).inner_margin(Margin::symmetric(28, 22));
    Modal::new(Id::unique(name)).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(width);
        contents(ui)
    })
}

pub fn side_colour(side: &Side) -> Color32 {
    theme::colour(&side.colour).unwrap_or(Color32::GRAY)
}

/// A side's name, in its colour and the shape of its counters.
pub fn side_chip(ui: &mut Ui, side: &Side) {
    let fill = side_colour(side);
    let name = ui.painter().layout_no_wrap(side.name.clone(), Face::Narrow.at(14.0), theme::ink_on(fill));
    let (rect, response) = ui.allocate_exact_size(vec2(name.size().x + 18.0, 22.0), egui::Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &side.name));
    ui.painter().rect_filled(rect, if side.round { 11.0 } else { 1.0 }, fill);
    ui.painter().galley(rect.center() - name.size() / 2.0, name, fill);
}

/// The text with a capital first letter.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

pub fn refusal_ui(ui: &mut Ui, refusal: &Refusal) {
    let (why, rule) = (sentence(&refusal.why), refusal.rule.as_deref());
    ui.add(cited(&why, rule, Face::Text.at(13.5), palette(ui).danger));
}

/// A rating or a table cell, set so that its source shows without colour too.
pub fn sourced(ui: &Ui, text: &str, source: &str, size: f32) -> RichText {
    let (text, palette) = (RichText::new(text), palette(ui));
    match source {
        "" => text.size(size),
        "printed" => text.font(Face::Narrow.at(size + 1.0)).color(palette.ink),
        "estimated" => text.size(size).italics().color(palette.muted),
        _ => text.font(Face::Bold.at(size)).underline().color(palette.modded),
    }
}

pub fn source_in_words(source: &str) -> String {
    match source {
        "printed" => "printed in the rulebook".into(),
        "estimated" => "our estimate".into(),
        package => format!("set by {package}"),
    }
}

pub fn sources_key_ui(ui: &mut Ui) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 10.0;
        for (words, source) in [("Printed", "printed"), ("Our estimate", "estimated"), ("Set by a mod", "mod")] {
            ui.label(sourced(ui, words, source, 11.5));
        }
    });
}

pub fn problem_ui(ui: &mut Ui, problem: &Problem) {
    let danger = palette(ui).danger;
    card(ui).stroke(Stroke::new(1.0, danger)).show(ui, |ui| {
        ui.take_available_width();
        ui.style_mut().interaction.selectable_labels = true;
        if let Some(file) = &problem.file {
            let line = problem.line.map(|line| format!(":{line}")).unwrap_or_default();
            ui.label(bold(format!("{file}{line}")).color(danger));
        }
        ui.label(sentence(&problem.message));
        if let Some(source) = &problem.source_line {
            ui.label(RichText::new(source.trim()).code().size(12.0));
        }
        if let Some(hint) = &problem.hint {
            ui.weak(sentence(hint));
        }
    });
}

/// Says in a dialog why something was not done. Returns whether it has been closed.
pub fn failure_ui(ui: &Ui, problem: &Problem) -> bool {
    let dialog = dialog(ui, "failure", 520.0, |ui| {
        ui.heading("That did not work");
        problem_ui(ui, problem);
        ui.add(primary(ui, "Close")).clicked()
    });
    dialog.inner || dialog.should_close()
}

/// An option's value as a list shows it.
pub fn value_in_words(value: &str) -> String {
    match value {
        "true" => "On".into(),
        "false" => "Off".into(),
        other => sentence(&other.replace('-', " ")),
    }
}

/// A drop-down list named `name`. Returns the value chosen, if it is a new one.
pub fn choose<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    current: &T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    let choices: Vec<_> = choices.into_iter().collect();
    let shown = choices.iter().find(|(value, _)| value == current);
    let list = ComboBox::from_id_salt(name)
        .width(ui.available_width().min(250.0))
        .truncate()
        .selected_text(shown.map_or("", |(_, label)| label).to_owned())
        .show_ui(ui, |ui| {
            let clicked = |(value, label): &(T, String)| ui.selectable_label(value == current, label).clicked();
            choices.into_iter().filter(clicked).last()
        });
    list.response.accessible_name(name);
    let (value, _) = list.inner??;
    (value != *current).then_some(value)
}

/// Who may play a side.
pub fn seat_choices() -> impl Iterator<Item = (Seat, String)> {
    let computers = Level::ALL.iter().copied().rev();
    std::iter::once((Seat::Human, "Human".into()))
        .chain(computers.map(|level| (Seat::Computer(level), format!("Computer: {level}"))))
}

/// One of a strip of pages. Returns whether it was clicked.
pub fn tab_ui(ui: &mut Ui, name: &str, current: bool) -> bool {
    let palette = palette(ui);
    let words = RichText::new(name).font(Face::Bold.at(14.0)).color(if current { palette.ink } else { palette.muted });
    let fill = if current { palette.paper } else { egui::Color32::TRANSPARENT };
    ui.spacing_mut().button_padding.x = 16.0;
    let tab =
        ui.add(Button::new(words).fill(fill).stroke(egui::Stroke::NONE).corner_radius(0).min_size(vec2(0.0, 33.0)));
    ui.spacing_mut().button_padding.x = 9.0;
    if current || tab.hovered() {
        ui.painter().hline(tab.rect.x_range(), tab.rect.bottom() - 1.5, (3.0, palette.accent));
    }
    tab.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}
