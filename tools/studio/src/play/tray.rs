//! The tray over the chart, for the decisions that a click on the map cannot answer.

use super::scene::{Act, Scene};
use super::{boxes, forms, own_dice, referee};
use crate::panels::{counters_ui, odds_ui};
use crate::widgets::{self, note, primary};
use crate::worker::{Intent, Mode};
use egui::{Area, Button, Id, Rect, Response, ScrollArea, Ui, vec2};
use flagplot_core::Answer;
use flagplot_core::view::{Choice, Shape};

const WIDTH: f32 = 304.0;

pub fn has_form(scene: &Scene) -> bool {
    match scene.shape() {
        None | Some(Shape::Path { .. }) => false,
        Some(Shape::Option) => !matches!(scene.options(), [only] if only.done),
        Some(Shape::Place { .. }) => !scene.carried(false).is_empty(),
        Some(Shape::Pieces { bundles, .. }) => bundles.is_empty(),
        Some(_) => true,
    }
}

/// How much of the chart's width the tray takes.
pub fn covers(scene: &Scene) -> f32 {
    if has_form(scene) || matches!(scene.snapshot.mode, Mode::Referee(_)) { WIDTH + 32.0 } else { 0.0 }
}

pub fn frame_ui(ui: &Ui, chart: Rect, contents: impl FnOnce(&mut Ui)) {
    let area = Area::new(Id::unique("tray")).fixed_pos(chart.min + vec2(10.0, 10.0)).fade_in(false).constrain(false);
    area.show(ui.ctx(), |ui| {
        widgets::floating(ui).show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.set_max_height(chart.height() - 80.0);
            contents(ui);
        })
    });
}

pub fn tray_ui(ui: &Ui, scene: &Scene, chart: Rect, acts: &mut Vec<Act>) {
    if let Mode::Referee(bench) = &scene.snapshot.mode {
        return referee::tray_ui(ui, scene, bench, chart, acts);
    } else if let Some(die) = &scene.snapshot.die {
        return own_dice::story_ui(ui, die, chart);
    }
    let Some(shape) = scene.shape().filter(|_| has_form(scene)) else { return };
    frame_ui(ui, chart, |ui| {
        // The form takes all the height that what is under it left in the last frame.
        let foot = Id::unique("tray foot");
        let measured = ui.data(|data| data.get_temp::<f32>(foot));
        let room = (chart.height() - measured.map_or(260.0, |height| height + 84.0)).max(80.0);
        ScrollArea::vertical().id_salt(scene.snapshot.serial).max_height(room).auto_shrink([false, true]).show(
            ui,
            |ui| {
                match shape {
                    Shape::Option | Shape::Path { .. } => {}
                    Shape::Place { .. } => counters_ui(ui, scene, &scene.carried(false), forms::COUNTER, acts),
                    Shape::Pieces { from, min, max, .. } => forms::pieces_ui(ui, scene, from, *min..=*max, acts),
                    Shape::Split { over, total, .. } => forms::split_ui(ui, scene, over, *total, acts),
                    Shape::Order { of } => forms::order_ui(ui, scene, of, acts),
                    Shape::Assign { pieces, on_map: true, .. } => forms::placing_ui(ui, scene, pieces, acts),
                    Shape::Assign { pieces, labels, optional, .. } if scene.boxed().is_some() => {
                        boxes::boxes_ui(ui, scene, pieces, labels, *optional, acts)
                    }
                    Shape::Assign { pieces, labels, optional, .. } => {
                        forms::slots_ui(ui, scene, pieces, labels, *optional, acts)
                    }
                }
                options_ui(ui, scene, acts);
            },
        );
        let top = ui.cursor().top();
        verdict_ui(ui, scene, acts);
        standing_order_ui(ui, scene, acts);
        let height = ui.cursor().top() - top;
        ui.data_mut(|data| data.insert_temp(foot, height));
    });
}

fn options_ui(ui: &mut Ui, scene: &Scene, acts: &mut Vec<Act>) {
    let alone = scene.shape() == Some(&Shape::Option);
    for option in scene.options().iter().filter(|option| alone || !option.done) {
        let answer = Answer::Option(option.key.clone());
        let button = Button::new(&option.label).wrap().min_size(vec2(ui.available_width(), 28.0));
        option_ui(ui, scene, option, button.selected(scene.draft.answer.as_ref() == Some(&answer)), acts);
        if let Some(refusal) = &option.refused {
            let font = crate::theme::Face::Text.at(12.0);
            ui.add(widgets::cited(&refusal.why, refusal.rule.as_deref(), font, ui.visuals().weak_text_color()));
        }
    }
}

/// What the draft would come to, and the button that gives it.
fn verdict_ui(ui: &mut Ui, scene: &Scene, acts: &mut Vec<Act>) {
    let Some(answer) = &scene.draft.answer else { return };
    ui.separator();
    let unfinished = scene.draft.in_hand.is_some() || *answer == Answer::Pieces(Vec::new());
    match scene.oracle.preview(answer) {
        Some(Err(_)) if unfinished => {}
        Some(Err(refusal)) => widgets::refusal_ui(ui, refusal),
        _ => match answer {
            // Its odds are beside the targets, which may have scrolled out of sight.
            Answer::Split(shares) => {
                let shares = shares.iter().map(|(id, share)| format!("{share} on {}", scene.name(id)));
                ui.label(shares.collect::<Vec<_>>().join(", "));
            }
            _ => odds_ui(ui, scene, answer),
        },
    }
    ui.horizontal(|ui| {
        confirm_ui(ui, scene, acts);
        ui.label(note("or press Enter"));
    });
}

pub fn confirm_ui(ui: &mut Ui, scene: &Scene, acts: &mut Vec<Act>) {
    let Some(answer) = &scene.draft.answer else { return };
    let refusal = scene.oracle.preview(answer).and_then(Result::err);
    let mut button = ui.add_enabled(refusal.is_none(), primary(ui, "Confirm"));
    if let Some(refusal) = refusal {
        button = button.on_disabled_hover_ui(|ui| widgets::refusal_ui(ui, refusal));
    }
    if button.clicked() {
        acts.push(Act::answer(answer.clone()));
    }
}

/// A button that takes an option. Hovering it shows the odds, or why it is refused.
pub fn option_ui(ui: &mut Ui, scene: &Scene, option: &Choice, button: Button, acts: &mut Vec<Act>) -> Response {
    let answer = Answer::Option(option.key.clone());
    let mut response = ui.add_enabled(option.refused.is_none(), button);
    if let Some(refusal) = &option.refused {
        response = response.on_disabled_hover_ui(|ui| widgets::refusal_ui(ui, refusal));
    } else if option.odds {
        response = response.on_hover_ui(|ui| odds_ui(ui, scene, &answer));
    }
    acts.extend(option.at.clone().filter(|_| response.contains_pointer()).map(Act::Indicate));
    if response.clicked() {
        acts.push(Act::answer(answer));
    }
    response
}

/// On a routine decision, a way not to be asked again.
pub fn standing_order_ui(ui: &mut Ui, scene: &Scene, acts: &mut Vec<Act>) {
    let kind = scene.decision().map(|decision| &decision.kind);
    if let Some(order) = scene.reference().orders.iter().find(|order| Some(&order.kind) == kind) {
        ui.separator();
        ui.label(note("From now on"));
        let current = scene.snapshot.orders.get(&order.kind).unwrap_or(&order.default);
        // A list that drops down inside a menu would close the menu.
        let chosen = match egui::containers::menu::is_in_menu(ui) {
            true => (order.choices.iter().filter(|(key, label)| ui.radio(key == current, label).clicked()).last())
                .map(|(key, _)| key.clone()),
            false => widgets::choose(ui, "From now on", current, order.choices.iter().cloned()),
        };
        if let Some(key) = chosen {
            acts.push(Act::Send(Intent::StandingOrder { kind: order.kind.clone(), key }));
        }
    }
}
