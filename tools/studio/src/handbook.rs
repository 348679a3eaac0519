//! The rules reference, in a window over any screen.

use crate::theme::{Face, palette};
use crate::widgets::{self, note, section};
use egui::{Align, Align2, Button, Label, Layout, RichText, ScrollArea, TextEdit, Ui, Window, vec2};
use flagplot_core::content::{Handbook, Topic};
use std::sync::Arc;

const CONTENTS_WIDTH: f32 = 235.0;

pub struct Reader {
    handbook: Arc<Handbook>,
    /// The citations that have been followed; the last is on the page.
    trail: Vec<String>,
    sought: String,
    /// The contents have yet to scroll to the page.
    turned: bool,
}

impl Reader {
    /// Keeps the place of an earlier reader of the same book.
    pub fn open(earlier: Option<Self>, handbook: Arc<Handbook>, rule: Option<String>) -> Self {
        let trail = earlier.filter(|earlier| earlier.handbook == handbook).map(|earlier| earlier.trail);
        let mut trail = trail.unwrap_or_default();
        let first = handbook.topics().next().filter(|_| trail.is_empty()).map(|topic| topic.rule.clone());
        trail.extend(rule.or(first));
        trail.dedup();
        Self { handbook, trail, sought: String::new(), turned: true }
    }

    /// Returns whether it is still open.
    pub fn ui(&mut self, ui: &Ui) -> bool {
        let (mut open, handbook) = (true, self.handbook.clone());
        let room = ui.ctx().content_rect();
        let window = Window::new(widgets::title("Rules reference", 20.0))
            .open(&mut open)
            .collapsible(false)
            .order(egui::Order::Foreground)
            .frame(widgets::floating(ui))
            .pivot(Align2::CENTER_CENTER)
            .default_pos(room.center())
            .default_size(vec2(760.0, (room.height() - 280.0).max(300.0)))
            .min_size(vec2(520.0, 240.0));
        window.show(ui.ctx(), |ui| {
            let (height, down) = (ui.available_height(), Layout::top_down(Align::Min));
            ui.horizontal_top(|ui| {
                let listed = ui
                    .allocate_ui_with_layout(vec2(CONTENTS_WIDTH, height), down, |ui| self.contents_ui(ui, &handbook));
                ui.add_space(10.0);
                let size = vec2(ui.available_width(), height);
                let linked = ui.allocate_ui_with_layout(size, down, |ui| self.page_ui(ui, &handbook));
                self.turned |= linked.inner.is_some();
                self.trail.extend(listed.inner.or(linked.inner));
                self.trail.dedup();
            });
        });
        open
    }

    fn contents_ui(&mut self, ui: &mut Ui, handbook: &Handbook) -> Option<String> {
        let field = TextEdit::singleline(&mut self.sought).hint_text("Find a word or a rule number");
        ui.add(field.desired_width(f32::INFINITY)).accessible_name("Find in the rules");
        let current = self.trail.last().and_then(|rule| handbook.topic(rule));
        let (sought, turned) = (self.sought.to_lowercase(), std::mem::take(&mut self.turned));
        let mut chosen = None;
        ScrollArea::vertical().id_salt("contents").auto_shrink(false).animated(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            let mut found = 0;
            for chapter in &handbook.chapters {
                let topics = Vec::from_iter(chapter.topics.iter().filter(|topic| mentions(topic, &sought)));
                if !topics.is_empty() {
                    section(ui, &chapter.title);
                }
                found += topics.len();
                for topic in topics {
                    let is_current = current.is_some_and(|current| current.rule == topic.rule);
                    let row = ui.selectable_label(is_current, RichText::new(topic.heading()).size(13.0));
                    if is_current && turned {
                        row.scroll_to_me(Some(Align::Center));
                    }
                    chosen = row.clicked().then(|| topic.rule.clone()).or(chosen.take());
                }
            }
            if found == 0 {
                ui.label(note("Nothing is found."));
            }
        });
        chosen
    }

    fn page_ui(&mut self, ui: &mut Ui, handbook: &Handbook) -> Option<String> {
        let rule = self.trail.last().cloned().unwrap_or_default();
        let topic = handbook.topic(&rule);
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            if ui.add_enabled(self.trail.len() > 1, Button::new("Back")).clicked() {
                self.turned = self.trail.pop().is_some();
            }
            ui.vertical(|ui| ui.label(widgets::title(topic.map_or(rule.clone(), Topic::heading), 25.0)));
        });
        let Some(topic) = topic else {
            ui.label("The reference has no page for this. A mod or a scenario can bring pages of its own.");
            return None;
        };
        let page = ScrollArea::vertical().id_salt(&topic.rule).auto_shrink(false).show(ui, |ui| {
            ui.set_width(ui.available_width() - 10.0);
            paragraphs_ui(ui, &topic.text, 14.0);
            let related = Vec::from_iter(topic.see.iter().filter_map(|rule| handbook.topic(rule)));
            if !related.is_empty() {
                section(ui, "See also");
            }
            related
                .into_iter()
                .filter(|other| ui.link(other.heading()).clicked())
                .last()
                .map(|other| other.rule.clone())
        });
        page.inner
    }
}

fn mentions(topic: &Topic, sought: &str) -> bool {
    let said = || format!("{} {} {}", topic.heading(), topic.also.join(" "), topic.text.join(" ")).to_lowercase();
    sought.split_whitespace().all(|word| said().contains(word))
}

/// One that starts with `- ` is an item of a list.
pub fn paragraphs_ui(ui: &mut Ui, paragraphs: &[String], size: f32) {
    let set = |text: &str, ui: &Ui| {
        RichText::new(text).font(Face::Text.at(size)).line_height(Some(size * 1.36)).color(palette(ui).ink)
    };
    for paragraph in paragraphs {
        match paragraph.strip_prefix("- ") {
            Some(item) => drop(ui.horizontal_top(|ui| {
                ui.label(set(" •", ui));
                ui.add(Label::new(set(item, ui)).wrap());
            })),
            None => drop(ui.label(set(paragraph, ui))),
        }
    }
}
