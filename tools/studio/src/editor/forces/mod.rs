//! The Forces page: the palette, the counters on the chart, and the order of battle.

mod hand;
mod line;
mod palette;
mod piles;
mod pointer;
mod roster;
mod showing;

use super::{Desk, Kit};
use crate::art::Finish;
use crate::theme;
use crate::widgets::count;
use egui::{Response, Role, Sense, Ui, Vec2, WidgetInfo};
use flagplot_core::content::{Deployment, ScenarioFile};
use flagplot_core::view::PieceView;
use flagplot_workshop::order_of_battle::{self as order, Entries, Entry};
use hand::{Hand, Load};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Forces {
    selected: Entries,
    hand: Option<Hand>,
    /// What the left button went down on.
    press: Option<pointer::Press>,
    /// The place whose counters are spread out.
    fan: Option<String>,
    /// The order of battle is to scroll to the selection.
    reveal: bool,
    copied: Vec<Deployment>,
    filter: palette::Filter,
    anchors: piles::Anchors,
    showing: Option<showing::Showing>,
}

impl Forces {
    pub fn has_selection(&self) -> bool {
        !self.selected.is_empty()
    }

    pub fn can_paste(&self) -> bool {
        !self.copied.is_empty()
    }

    /// Forgets what the file no longer has.
    pub fn keep_up(&mut self, file: &ScenarioFile) {
        self.selected.retain(|&(line, unit)| file.deployment.get(line).is_some_and(|line| unit < line.units.len()));
    }

    pub fn select_line(&mut self, file: &ScenarioFile, line: usize) {
        (self.selected, self.reveal, self.fan) = (order::whole(file, line).collect(), true, None);
    }

    pub fn select_all(&mut self, file: &ScenarioFile) {
        self.selected = (0..file.deployment.len()).flat_map(|line| order::whole(file, line)).collect();
    }

    /// Empties the hand, or else the selection.
    pub fn step_back(&mut self) {
        if self.hand.take().is_none() {
            self.deselect();
        }
    }

    pub fn empty_hand(&mut self) {
        self.hand = None;
    }

    pub fn deselect(&mut self) {
        (self.selected, self.fan) = (Entries::new(), None);
    }

    fn selected_lines(&self) -> BTreeSet<usize> {
        self.selected.iter().map(|(line, _)| *line).collect()
    }

    /// Selects these alone or, with Shift or Ctrl, adds them or takes them out.
    fn select(&mut self, ui: &Ui, entries: Entries) {
        self.selected = match (is_adding(ui), entries.is_subset(&self.selected)) {
            (false, _) => entries,
            (true, true) => &self.selected - &entries,
            (true, false) => &self.selected | &entries,
        };
    }

    /// "Knox", or "3 units".
    fn selection_in_words(&self, file: &ScenarioFile) -> String {
        match self.selected.first().filter(|_| self.selected.len() == 1) {
            Some(&(line, unit)) => file.deployment[line].units[unit].clone(),
            None => count(self.selected.len(), "unit"),
        }
    }

    /// Makes one step of a change to the selection, which then follows its pieces.
    fn change(&mut self, desk: &mut Desk, verb: &str, change: impl FnOnce(&mut ScenarioFile, &Entries) -> Entries) {
        let label = format!("{verb} {}", self.selection_in_words(&desk.file));
        desk.edit(&label, |file| self.selected = change(file, &self.selected));
        self.keep_up(&desk.file);
    }

    pub fn remove(&mut self, desk: &mut Desk) {
        self.change(desk, "Remove", order::remove);
    }

    /// Also to the desktop's clipboard, for another scenario.
    pub fn copy(&mut self, ui: &Ui, desk: &mut Desk) {
        if self.has_selection() {
            self.copied = order::copy(&desk.file, &self.selected);
            ron::to_string(&self.copied).into_iter().for_each(|text| ui.copy_text(text));
            desk.say(format!("Copied {}", self.selection_in_words(&desk.file)));
        }
    }

    /// Takes up what was copied, to be put down with a click.
    pub fn paste(&mut self, clipboard: Option<&str>) {
        let lines = clipboard.and_then(|text| ron::from_str(text).ok()).unwrap_or_else(|| self.copied.clone());
        if lines.iter().any(|line: &Deployment| !line.units.is_empty()) {
            self.hand = Some(Hand { load: Load::Copy(lines), dragged: false });
        }
    }

    /// A piece as a control: it can be selected and dragged, and others can be dropped on it.
    fn piece_ui(&mut self, ui: &mut Ui, desk: &mut Desk, kit: &Kit, entry: Entry, size: f32) {
        let Some(line) = desk.file.deployment.get(entry.0).filter(|line| entry.1 < line.units.len()) else { return };
        let (face, selected) = (kit.face(&line.units[entry.1], &line.side), self.selected.contains(&entry));
        let response = counter_ui(ui, kit, &face, size, kit.name(&face.id), selected, false);
        let onto = self.hand.as_ref().filter(|_| response.contains_pointer()).and_then(|hand| {
            Some((hand.is_put_down(ui, &response), self.plan_onto(&hand.load, &desk.file, kit, entry)?))
        });
        if let Some((put_down, plan)) = onto {
            ui.painter().rect_stroke(response.rect, 3.0, (2.5, theme::palette(ui).offer), egui::StrokeKind::Inside);
            if put_down {
                self.put_down(desk, kit, &plan);
            }
        } else if response.drag_started() {
            if !selected {
                self.selected = [entry].into();
            }
            self.hand = Some(Hand { load: Load::Selection { grip: entry.0 }, dragged: true });
        } else if response.clicked() {
            self.hand = None;
            self.select(ui, [entry].into());
        }
    }
}

fn is_adding(ui: &Ui) -> bool {
    ui.input(|input| input.modifiers.shift || input.modifiers.command)
}

/// A counter that can be clicked and dragged, and shows its card.
fn counter_ui(ui: &mut Ui, kit: &Kit, face: &PieceView, size: f32, name: &str, lit: bool, ghost: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(size + 7.0), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, lit, name));
    if ui.is_rect_visible(rect) {
        let ring = lit.then_some(theme::palette(ui).accent);
        kit.art.counter(ui.painter(), face, rect.shrink(3.5), Finish { ring, ghost, depth: 0 });
    }
    let card = |ui: &mut Ui| crate::panels::face_card_ui(ui, &kit.art, face, kit.name(&face.id), "");
    response.on_hover_cursor(egui::CursorIcon::Grab).on_hover_ui(card)
}
