//! The chart and the panels, wherever the player has docked them.

use super::report::Sitting;
use super::scene::{Act, Scene};
use super::{roster, tray};
use crate::chart::{self, Chart};
use crate::panels::{self, Tab, Tables};
use crate::theme::{Face, palette};
use crate::widgets;
use crate::worker::Notice;
use egui::{Align2, Area, Id, Order, Rect, RichText, Ui, WidgetText, vec2};
use egui_dock::{TabStyle, TabViewer};
use flagplot_core::Problem;

pub struct Dock<'a> {
    pub scene: &'a Scene<'a>,
    pub chart: &'a mut Chart,
    pub tables: &'a mut Tables,
    pub problems: &'a [Problem],
    pub notice: Option<&'a Notice>,
    pub sitting: Option<&'a mut Sitting>,
    pub acts: &'a mut Vec<Act>,
}

impl TabViewer for Dock<'_> {
    type Tab = Tab;

    fn id(&mut self, tab: &mut Tab) -> Id {
        Id::unique(*tab)
    }

    fn title(&mut self, tab: &mut Tab) -> WidgetText {
        RichText::new(tab.title()).font(Face::Bold.at(12.5)).into()
    }

    fn ui(&mut self, ui: &mut Ui, tab: &mut Tab) {
        let (scene, acts) = (self.scene, &mut *self.acts);
        match tab {
            Tab::Chart => self.chart_ui(ui),
            Tab::Forces => panels::forces_ui(ui, scene, acts),
            Tab::Displays => panels::displays_ui(ui, scene, acts),
            Tab::Score => panels::terms_ui(ui, scene, true, acts),
            Tab::Sequence => panels::sequence_ui(ui, scene),
            Tab::Log => panels::log_ui(ui, scene, acts),
            Tab::Tables => self.tables.ui(ui, scene, acts),
            Tab::Orders => panels::orders_ui(ui, scene, acts),
            Tab::Key => chart::key_ui(ui, scene),
            Tab::Problems => panels::problems_ui(ui, self.problems, acts),
        }
    }

    fn is_closeable(&self, tab: &Tab) -> bool {
        *tab != Tab::Chart
    }

    fn allowed_in_windows(&self, tab: &mut Tab) -> bool {
        *tab != Tab::Chart
    }

    fn scroll_bars(&self, tab: &Tab) -> [bool; 2] {
        [false, !matches!(tab, Tab::Chart | Tab::Forces | Tab::Log | Tab::Tables)]
    }

    fn tab_style_override(&self, tab: &Tab, style: &TabStyle) -> Option<TabStyle> {
        let mut flush = style.clone();
        flush.tab_body.inner_margin = egui::Margin::ZERO;
        (*tab == Tab::Chart).then_some(flush)
    }
}

impl Dock<'_> {
    /// The chart, and what floats over it.
    fn chart_ui(&mut self, ui: &mut Ui) {
        let (scene, rect) = (self.scene, ui.available_rect_before_wrap());
        if let Some(sitting) = &mut self.sitting {
            self.chart.ui(ui, scene, 0.0, &mut Vec::new());
            return sitting.pose(ui, scene.snapshot, rect);
        }
        self.chart.ui(ui, scene, tray::covers(scene) + roster::covers(scene, rect), self.acts);
        let mut on_roster = false;
        if self.chart.caption().is_none() {
            tray::tray_ui(ui, scene, rect, self.acts);
            on_roster = roster::roster_ui(ui, scene, rect, self.acts);
        }
        if let Some(piece) = scene.pointed.and_then(|id| scene.piece(id)).filter(|_| !on_roster) {
            // The card keeps out from under the pointer and its hint, or else off the piece itself.
            let corner = Rect::from_min_max(rect.max - vec2(rect.width().min(1300.0) / 2.0, 620.0), rect.max);
            let pointer = ui.ctx().pointer_hover_pos().filter(|at| rect.contains(*at));
            let spot = pointer.or_else(|| self.chart.position(scene, piece.at.as_deref()?));
            let (pivot, at) = match spot.is_some_and(|at| corner.contains(at)) {
                true => (Align2::LEFT_BOTTOM, rect.left_bottom() + vec2(10.0, -44.0)),
                false => (Align2::RIGHT_BOTTOM, rect.right_bottom() - vec2(10.0, 10.0)),
            };
            float(ui, "card", pivot, at, |ui| panels::card_ui(ui, scene, piece));
        }
        let top = rect.center_top() + vec2(tray::covers(scene) / 2.0, 12.0);
        if self.notice.is_some() || self.chart.caption().is_some() {
            float(ui, "notice", Align2::CENTER_TOP, top, |ui| {
                ui.set_max_width(440.0);
                match self.notice {
                    Some(Notice::Refused(refusal)) => widgets::refusal_ui(ui, refusal),
                    Some(Notice::News(news)) => drop(ui.label(widgets::bold(news).color(palette(ui).accent))),
                    None => {
                        ui.label(self.chart.caption().unwrap_or_default());
                        for words in self.chart.outcome() {
                            ui.label(widgets::bold(words).size(15.0));
                        }
                        ui.label(widgets::note("Click or press Space to skip."));
                    }
                }
            });
        }
    }
}

/// A box over the chart that lets clicks through.
fn float(ui: &Ui, name: &str, pivot: Align2, at: egui::Pos2, contents: impl FnOnce(&mut Ui)) {
    let area = Area::new(Id::unique(name)).order(Order::Foreground).interactable(false);
    area.pivot(pivot).fixed_pos(at).show(ui.ctx(), |ui| widgets::floating(ui).show(ui, contents));
}
