//! The table: one snapshot, and everything that the player is doing with it.

use super::dock::Dock;
use super::draft::Draft;
use super::handling::Aim;
use super::report::Sitting;
use super::scene::{Act, Request, Scene};
use super::{dialogs, keys, lesson, mail, masthead, prompt};
use crate::art::Art;
use crate::chart::{Chart, Look};
use crate::panels::{self, Tab, Tables};
use crate::settings::Settings;
use crate::theme::{self, palette};
use crate::worker::{Intent, Mode, Notice, Oracle, Snapshot, Whistle};
use egui::{CentralPanel, Frame, Margin, Panel, Ui};
use egui_dock::DockArea;
use flagplot_core::Problem;
use std::collections::BTreeMap;
use std::sync::Arc;

const NOTICE_SECONDS: f64 = 4.5;

pub struct Table {
    pub snapshot: Arc<Snapshot>,
    pub oracle: Oracle,
    art: Art,
    draft: Draft,
    chart: Chart,
    /// The charts of the other players at this screen. Where one was looking may be a secret.
    put_away: BTreeMap<String, Chart>,
    tables: Tables,
    pointed: Option<String>,
    indicated: Option<String>,
    /// With the time at which it goes.
    notice: Option<(Notice, f64)>,
    /// Waiting to hear why this click did nothing.
    explaining: Option<Aim>,
    /// Waiting to hear from the admiral.
    suggesting: bool,
    /// The camera has yet to turn to the open decision.
    unfocused: bool,
    /// The last decision was part of the set-up.
    setting_up: bool,
    /// The display that the last decision needed.
    display: Option<String>,
    /// The panel that the displays came in front of.
    covered: Option<Tab>,
    next_presses: usize,
    briefing: bool,
    /// A turn file has come, and the player has yet to be told.
    arrival: bool,
    /// There has been a lesson, or will be.
    guided: bool,
    result_seen: bool,
    pub sitting: Option<Sitting>,
}

impl Table {
    pub fn new(snapshot: Arc<Snapshot>, briefing: bool) -> Self {
        let mut tables = Tables::default();
        tables.follow(&snapshot.log);
        let arrival = matches!(&snapshot.mode, Mode::Replay(timeline) if timeline.is_news);
        let is_joining = arrival && snapshot.post.as_ref().is_some_and(|post| post.status.files == 1);
        Self {
            guided: snapshot.edition.reference.scenario.learner.is_some(),
            art: Art::new(&snapshot.edition.reference),
            draft: opening_draft(&snapshot),
            setting_up: snapshot.view.decision.as_ref().is_some_and(|decision| decision.setup),
            snapshot,
            oracle: Oracle::default(),
            chart: Chart::default(),
            put_away: BTreeMap::new(),
            tables,
            pointed: None,
            indicated: None,
            notice: None,
            explaining: None,
            suggesting: false,
            unfocused: true,
            display: None,
            covered: None,
            next_presses: 0,
            briefing: briefing || is_joining,
            arrival,
            result_seen: false,
            sitting: None,
        }
    }

    pub fn update(&mut self, snapshot: Arc<Snapshot>) {
        let before = std::mem::replace(&mut self.snapshot, snapshot);
        let now = &self.snapshot;
        if !Arc::ptr_eq(&before.edition, &now.edition) {
            self.art = Art::new(&now.edition.reference);
        }
        if before.serial != now.serial {
            self.oracle = Oracle::default();
        }
        if now.curtain && before.view.side != now.view.side {
            let theirs = self.put_away.remove(&now.view.side).unwrap_or_default();
            self.put_away.insert(before.view.side.clone(), std::mem::replace(&mut self.chart, theirs));
            (self.tables, self.notice) = (Tables::default(), None);
        }
        if before.view.decision != now.view.decision || before.log.len() != now.log.len() {
            self.draft = opening_draft(now);
            (self.explaining, self.suggesting, self.unfocused) = (None, false, true);
            self.notice.take_if(|(notice, _)| matches!(notice, Notice::Refused(_)));
            self.chart.dismiss();
            if let Some(decision) = &now.view.decision {
                if self.setting_up && !decision.setup {
                    self.chart.reframe();
                }
                self.setting_up = decision.setup;
            }
        }
        if let Mode::Replay(_) = now.mode {
            // The camera keeps to where things are happening.
            let latest = now.log.iter().rev().find_map(|entry| entry.at.as_ref().or(entry.path.last()));
            self.chart.look(Look::Some(latest.cloned().into_iter().collect()));
            self.unfocused = false;
        } else {
            self.result_seen &= now.view.result.is_some();
        }
        self.tables.follow(&now.log);
        self.chart.animate(&before, now);
    }

    pub fn announce(&mut self, ui: &Ui, notice: Notice) {
        self.notice = Some((notice, ui.input(|input| input.time) + NOTICE_SECONDS));
    }

    /// Returns what it cannot do by itself: `Send` and `Request`.
    pub fn ui(&mut self, ui: &mut Ui, settings: &mut Settings, problems: &[Problem]) -> Vec<Act> {
        let now = ui.input(|input| input.time);
        self.notice.take_if(|(_, until)| now >= *until);
        if let Some((_, until)) = &self.notice {
            ui.ctx().request_repaint_after_secs((until - now) as f32 + 0.02);
        }
        let mut acts = self.draw(ui, settings, problems);
        if let Some(outcome) = self.sitting.as_ref().and_then(Sitting::outcome) {
            match outcome.map(|path| format!("Wrote {}", path.display())) {
                Ok(news) => self.announce(ui, Notice::News(news)),
                Err(problem) => acts.push(Act::Request(Request::Tell(problem))),
            }
            self.sitting = None;
            ui.ctx().request_repaint();
        }
        let (pointed, indicated) = (self.pointed.take(), self.indicated.take());
        let changing = acts.iter().any(|act| !matches!(act, Act::Point(_) | Act::Indicate(_)));
        let mut rest: Vec<_> = acts.into_iter().filter_map(|act| self.act(act, settings)).collect();
        if changing || pointed != self.pointed || indicated != self.indicated {
            ui.ctx().request_repaint();
        }
        rest.extend(self.oracle.take_queries().map(|queries| Act::Send(Intent::Ask(queries))));
        rest
    }

    fn draw(&mut self, ui: &mut Ui, settings: &mut Settings, problems: &[Problem]) -> Vec<Act> {
        let mut acts = Vec::new();
        let scene = &Scene {
            snapshot: &self.snapshot,
            art: &self.art,
            draft: &self.draft,
            oracle: &self.oracle,
            pointed: self.pointed.as_deref(),
            indicated: self.indicated.as_deref(),
            pace: settings.play.pace,
        };
        // The briefing is no secret, and both players will want it.
        if self.snapshot.curtain {
            dialogs::curtain_ui(ui, scene, &mut acts);
            self.briefing = self.briefing && !dialogs::briefing_ui(ui, scene, &mut acts);
            return acts;
        }
        if std::mem::take(&mut self.unfocused) {
            self.chart.look(Look::Some(scene.focus()));
        }
        let display = scene.display_in_use().map(|panel| panel.title.clone());
        if scene.decision().is_some() && display != self.display {
            if display.is_some() {
                self.covered = panels::bring_forward(&mut settings.layout, Tab::Displays).or(self.covered);
            } else if let Some(tab) = self.covered.take() {
                panels::bring_forward(&mut settings.layout, tab);
            }
            self.display = display;
        }
        if let Some(advice) = self.suggesting.then(|| scene.oracle.advice()).flatten() {
            self.suggesting = false;
            acts.push(Act::Draft(Draft { advised: true, ..advice.clone().into() }));
            acts.push(Act::Look(Look::At(scene.places_of(advice))));
        }
        if let Some(why) = self.explaining.as_ref().and_then(|aim| scene.why(aim)) {
            let until = ui.input(|input| input.time) + NOTICE_SECONDS;
            (self.explaining, self.notice) = (None, why.map(|refusal| (Notice::Refused(refusal), until)));
        }
        masthead::masthead_ui(ui, scene, settings, &mut acts);
        let frame = Frame::new().fill(palette(ui).raised).inner_margin(Margin::symmetric(12, 0));
        Panel::top("prompt").frame(frame).exact_size(prompt::HEIGHT).resizable(false).show(ui, |ui| {
            prompt::prompt_ui(ui, scene, self.chart.caption(), &mut acts);
        });
        keys::read(ui, scene, &mut self.next_presses, &mut acts);
        self.guided |= scene.decision().is_some_and(|decision| decision.lesson.is_some());
        let is_play = matches!(self.snapshot.mode, Mode::Play);
        if self.guided && is_play {
            lesson::lesson_ui(ui, scene);
        }
        CentralPanel::no_frame().show(ui, |ui| {
            let mut dock = Dock {
                scene,
                chart: &mut self.chart,
                tables: &mut self.tables,
                problems,
                notice: self.notice.as_ref().map(|(notice, _)| notice),
                sitting: self.sitting.as_mut(),
                acts: &mut acts,
            };
            DockArea::new(&mut settings.layout)
                .style(theme::dock_style(ui))
                .hidable_tab_bars(true)
                .show_close_buttons(false)
                .show_leaf_close_all_buttons(false)
                .show_leaf_collapse_buttons(false)
                .show_inside(ui, &mut dock);
        });

        if self.briefing {
            self.briefing = !dialogs::briefing_ui(ui, scene, &mut acts);
        } else if let Some(post) = self.snapshot.post.as_ref().filter(|_| self.arrival) {
            self.arrival = !mail::arrival_ui(ui, scene, post, &mut acts);
        } else if is_play && self.snapshot.view.result.is_some() && !self.result_seen && self.chart.caption().is_none()
        {
            self.result_seen = dialogs::victory_ui(ui, scene, &mut acts);
        }
        acts
    }

    /// Does what it can of an act, and returns what is left.
    fn act(&mut self, act: Act, settings: &mut Settings) -> Option<Act> {
        match act {
            Act::Send(_) | Act::Request(_) => return Some(act),
            Act::Draft(draft) => {
                self.unfocused = draft.in_hand != self.draft.in_hand;
                self.draft = draft;
            }
            Act::Suggest => self.suggesting = true,
            Act::Back => return self.back(),
            Act::Explain(aim) => self.explaining = Some(aim),
            Act::Point(piece) => self.pointed = Some(piece),
            Act::Indicate(place) => self.indicated = Some(place),
            Act::Look(look) => {
                self.unfocused = false;
                self.chart.look(look);
            }
            Act::Skip => {
                self.chart.skip();
                return Some(Act::Send(Intent::Hurry));
            }
            Act::Open(tab) => panels::open(&mut settings.layout, tab),
            Act::Consult(cell) => {
                self.tables.consult(cell);
                panels::open(&mut settings.layout, Tab::Tables);
            }
            Act::Briefing => self.briefing = true,
        }
        None
    }

    fn back(&mut self) -> Option<Act> {
        if self.chart.dismiss() {
            return None;
        } else if let Mode::Referee(_) = self.snapshot.mode {
            return Some(Act::Send(Intent::Referee(Whistle::Hold(None))));
        }
        let opening = opening_draft(&self.snapshot);
        if self.draft != opening {
            self.draft = opening;
            return None;
        }
        // An attack that is still being aimed can be called off.
        let aiming = (self.snapshot.view.decision.as_ref()).is_some_and(|decision| decision.odds);
        match &self.snapshot.selected {
            Some(selected) if selected.fresh => Some(Act::Send(Intent::Deselect)),
            _ => aiming.then_some(Act::Send(Intent::Undo)),
        }
    }
}

fn opening_draft(snapshot: &Snapshot) -> Draft {
    snapshot.view.decision.as_ref().map(Draft::opening).unwrap_or_default()
}
