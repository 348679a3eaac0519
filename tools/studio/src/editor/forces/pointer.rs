//! The pointer over the chart: selecting, dragging, and putting counters down.

use super::hand::{Hand, Load, Plan};
use super::piles::Pile;
use super::{Forces, is_adding};
use crate::art::Finish;
use crate::chart::Canvas;
use crate::editor::{Desk, Kit};
use crate::widgets::{self, note};
use egui::{Align2, Area, Color32, Id, LayerId, Order, PointerButton, Pos2, Rect, Response, Role, Sense, Stroke, Ui};
use egui::{StrokeKind, Vec2, WidgetInfo, vec2};
use flagplot_core::content::ScenarioFile;
use flagplot_workshop::order_of_battle::{self as order, Berth, Entry};
use std::collections::BTreeSet;

pub enum Press {
    Pile(Vec<Entry>),
    /// With Shift, on open water: the corner of a box, in map space.
    Corner(Pos2),
}

impl Forces {
    /// Whether a drag with the left button is not for panning.
    pub fn takes_drag(&self) -> bool {
        self.press.is_some()
    }

    /// What a click on the chart would do.
    pub fn hint(&self) -> Option<&'static str> {
        let waiting = self.hand.as_ref().is_some_and(|hand| !hand.dragged);
        waiting.then_some("Click a place, a base or a carrier. Esc or a right-click empties your hand.")
    }

    pub fn pointer_ui(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        kit: &Kit,
        canvas: &Canvas,
        chart: &Response,
        piles: &[Pile],
    ) {
        for (index, pile) in piles.iter().enumerate() {
            let response = ui.interact(pile.rect.intersect(chart.rect), chart.id.with(index), Sense::hover());
            let name = || format!("{} at {}", kit.name(&pile.face.id), canvas.sheet.title(&pile.place));
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        }
        let pointer = ui.input(|input| input.pointer.interact_pos());
        let over = pointer.filter(|_| chart.contains_pointer());
        let pile = over.and_then(|at| piles.iter().rev().find(|pile| pile.rect.contains(at)));
        let beneath = over.and_then(|at| canvas.sheet.name_at(canvas.camera.map_from_screen(at)));
        if chart.secondary_clicked() {
            self.step_back();
        } else if let Some(hand) = &self.hand {
            // Counters may overhang their hex, and those in hand are no target.
            let is_target = |pile: &&Pile| {
                !matches!(hand.load, Load::Selection { .. }) || !self.selected.contains(&pile.entries[0])
            };
            let pile = pile.filter(is_target).filter(|pile| canvas.sheet.has_spaces() || beneath == Some(&pile.place));
            let Some(place) = pile.map(|pile| &*pile.place).or(beneath) else { return };
            let plan = self.plan(&hand.load, &desk.file, kit, place, pile.map_or(&[], |pile| &pile.entries));
            paint_plan(ui, &desk.file, kit, canvas, place, &plan);
            match plan {
                Ok(plan) if hand.is_put_down(ui, chart) => self.put_down(desk, kit, &plan),
                Err(why) if hand.is_put_down(ui, chart) => desk.say(why),
                _ => {}
            }
        } else if chart.clicked() {
            self.select(ui, pile.iter().flat_map(|pile| pile.entries.clone()).collect());
            (self.fan, self.reveal) = (pile.filter(|_| !is_adding(ui)).map(|pile| pile.place.clone()), true);
        } else if let Some(at) = over.filter(|_| ui.input(|input| input.pointer.primary_pressed())) {
            let corner = is_adding(ui).then(|| Press::Corner(canvas.camera.map_from_screen(at)));
            self.press = pile.map(|pile| Press::Pile(pile.entries.clone())).or(corner);
        } else if let (Some(Press::Pile(entries)), true) = (&self.press, chart.drag_started_by(PointerButton::Primary))
        {
            if !self.selected.contains(&entries[0]) {
                self.selected = entries.iter().copied().collect();
            }
            self.hand = Some(Hand { load: Load::Selection { grip: entries[0].0 }, dragged: true });
        } else if let (Some(Press::Corner(corner)), Some(at)) = (&self.press, pointer) {
            let (rect, accent) =
                (Rect::from_two_pos(canvas.camera.screen_from_map(*corner), at), canvas.palette.accent);
            canvas.painter.rect(rect, 0.0, accent.gamma_multiply(0.12), (1.0, accent), StrokeKind::Inside);
            if chart.drag_stopped() {
                let inside = piles.iter().filter(|pile| rect.contains(pile.rect.center()));
                self.selected.extend(inside.flat_map(|pile| &pile.entries));
                (self.fan, self.reveal) = (None, true);
            }
        } else if pile.is_some() {
            ui.set_cursor_icon(egui::CursorIcon::Grab);
        }
        if self.hand.is_none() {
            self.fan_ui(ui, desk, kit, canvas);
        }
    }

    /// Shades the places where the counters in hand cannot stand.
    pub fn paint_footing(&self, file: &ScenarioFile, kit: &Kit, canvas: &Canvas) {
        let Some(hand) = &self.hand else { return };
        let Some((_, line)) = self.lines_of(&hand.load, file).into_iter().next() else { return };
        let board = &canvas.sheet.board;
        let (open, closed): (BTreeSet<_>, BTreeSet<_>) =
            board.places().partition(|place| kit.suits(&line.units, board.name(*place)));
        match open.len() < closed.len() / 3 {
            true => canvas.area(&open, canvas.palette.reach, Stroke::new(1.5, canvas.palette.offer)),
            false => canvas.fill(closed, canvas.palette.veil),
        }
    }

    /// The counters of one place side by side, with those aboard them, so that each can be taken alone.
    fn fan_ui(&mut self, ui: &Ui, desk: &mut Desk, kit: &Kit, canvas: &Canvas) {
        let Some(place) = self.fan.clone() else { return };
        let lines = (0..desk.file.deployment.len()).filter(|line| self.anchors.of(*line) == Some(&place));
        let entries: Vec<_> = lines.flat_map(|line| order::whole(&desk.file, line)).collect();
        let Some(at) = canvas.at(&place).filter(|at| entries.len() > 1 && canvas.camera.screen.contains(*at)) else {
            return;
        };
        let (gap, high) = (canvas.camera.counter_size() * 0.8 + 6.0, at.y < canvas.camera.screen.top() + 220.0);
        let (pivot, shift) = if high { (Align2::CENTER_TOP, gap) } else { (Align2::CENTER_BOTTOM, -gap) };
        let area =
            Area::new(Id::unique(("fan", entries.len()))).pivot(pivot).fixed_pos(at + vec2(0.0, shift)).fade_in(false);
        area.constrain_to(canvas.camera.screen).show(ui.ctx(), |ui| {
            widgets::floating(ui).inner_margin(5).show(ui, |ui| {
                ui.spacing_mut().item_spacing = Vec2::ZERO;
                for row in entries.chunks(8) {
                    ui.horizontal(|ui| row.iter().for_each(|entry| self.piece_ui(ui, desk, kit, *entry, 42.0)));
                }
            });
        });
    }

    /// Draws what is in hand at the pointer, and lets go of a drag that ended nowhere. Comes last in a frame.
    pub fn hand_ui(&mut self, ui: &Ui, file: &ScenarioFile, kit: &Kit) {
        if !ui.input(|input| input.pointer.primary_down()) {
            self.press = None;
            self.hand.take_if(|hand| hand.dragged);
        }
        let (Some(hand), Some(at)) = (&self.hand, ui.ctx().pointer_hover_pos()) else { return };
        let lines = self.lines_of(&hand.load, file);
        let units: Vec<_> =
            lines.iter().flat_map(|(_, line)| line.units.iter().map(|unit| (unit, &line.side))).collect();
        if let Some((unit, side)) = units.first() {
            let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("hand")));
            let rect = Rect::from_min_size(at + vec2(8.0, 8.0), Vec2::splat(42.0));
            kit.art.counter(
                &painter,
                &kit.face(unit, side),
                rect,
                Finish { ring: None, ghost: true, depth: units.len() - 1 },
            );
        }
    }
}

/// Outlines where the counters would go, and says so beside them.
fn paint_plan(ui: &Ui, file: &ScenarioFile, kit: &Kit, canvas: &Canvas, place: &str, plan: &Result<Plan, String>) {
    let berths = || plan.iter().flat_map(|plan| plan.berths.values());
    let others = berths().filter_map(|berth| if let Berth::At(place) = berth { Some(place) } else { None });
    let colour = if plan.is_ok() { canvas.palette.accent } else { canvas.palette.danger };
    canvas.area(&canvas.places(others.chain([&place.to_owned()])), Color32::TRANSPARENT, Stroke::new(2.5, colour));
    let words = match (plan, berths().next()) {
        (Err(why), _) => why.clone(),
        (_, Some(Berth::Aboard((line, unit)))) => format!("Aboard {}", kit.name(&file.deployment[*line].units[*unit])),
        (_, Some(Berth::Line(line))) => format!("With {}", kit.name(&file.deployment[*line].units[0])),
        _ => canvas.sheet.in_words(place),
    };
    let at = ui.ctx().pointer_hover_pos().unwrap_or_default() + vec2(60.0, 14.0);
    Area::new(Id::unique("aim")).order(Order::Tooltip).interactable(false).fade_in(false).fixed_pos(at).show(
        ui.ctx(),
        |ui| {
            ui.set_max_width(260.0);
            widgets::floating(ui).inner_margin(5).show(ui, |ui| ui.label(note(words).color(colour)));
        },
    );
}
