//! The prompt bar: whose move it is, what to do, and the buttons to do it with.

use super::scene::{Act, Scene};
use super::{mail, own_dice, referee, timeline, tray};
use crate::panels::Tab;
use crate::theme::{Face, palette};
use crate::widgets::{self, note, primary};
use crate::worker::{Intent, Mode};
use egui::{Align, Button, Label, Layout, ScrollArea, Ui, vec2};
use flagplot_core::Answer;
use flagplot_core::view::{Decision, Shape};

pub const HEIGHT: f32 = 62.0;
/// The width that buttons leave for the prompt.
const WORDS: f32 = 600.0;

/// `caption` is the move or strike being shown.
pub fn prompt_ui(ui: &mut Ui, scene: &Scene, caption: Option<&str>, acts: &mut Vec<Act>) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().button_padding = vec2(12.0, 7.0);
        let snapshot = scene.snapshot;
        let post = snapshot.post.as_ref().filter(|post| caption.is_none() && (post.is_ready || post.status.waiting));
        match (&snapshot.mode, &snapshot.die, post) {
            (Mode::Replay(timeline), ..) => timeline::bar_ui(ui, scene, timeline, acts),
            (Mode::Referee(bench), ..) => referee::bar_ui(ui, scene, bench, acts),
            (_, Some(die), _) => own_dice::bar_ui(ui, scene, die, acts),
            (_, _, Some(post)) => mail::bar_ui(ui, scene, post, acts),
            _ => {
                buttons_ui(ui, scene, caption.is_some(), acts);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| words_ui(ui, scene, caption));
            }
        }
    });
}

fn words_ui(ui: &mut Ui, scene: &Scene, caption: Option<&str>) {
    let (snapshot, view) = (scene.snapshot, &scene.snapshot.view);
    if let Some(side) = view.to_move.as_deref().and_then(|side| scene.art.side(side)) {
        widgets::side_chip(ui, side);
        ui.add_space(3.0);
    }
    let (headline, rule, hint) = match (scene.decision(), &view.result) {
        (Some(decision), _) => (decision.prompt.clone(), decision.rule.as_deref(), hint(scene, decision)),
        (_, Some(result)) => (format!("The game is over: {}", result.level), None, String::new()),
        _ if snapshot.stalled => {
            ("A script has failed".into(), None, "Mend it and save the file, and play goes on.".into())
        }
        _ => {
            let side = view.to_move.as_deref().map_or("", |side| scene.side_name(side));
            (format!("The {side} side is playing…"), None, caption.unwrap_or_default().into())
        }
    };
    say_ui(ui, &headline, rule, &hint);
}

/// The bar's words, in whatever room its buttons have left.
pub fn say_ui(ui: &mut Ui, headline: &str, rule: Option<&str>, hint: &str) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let lay = |size| widgets::cited(headline, rule, Face::Bold.at(size), palette(ui).ink);
        let fits = lay(16.0).width(ui) < ui.available_width();
        let words = lay(if fits { 16.0 } else { 13.5 });
        ui.add_space(match (fits, hint.is_empty()) {
            (true, true) => 21.0,
            (true, false) => 12.0,
            (false, _) => 6.0,
        });
        ui.add(words);
        ui.add(Label::new(note(hint)).truncate());
    });
}

/// How to give this shape of answer, or what the admiral has suggested.
fn hint(scene: &Scene, decision: &Decision) -> String {
    if let Some(answer) = scene.draft.answer.as_ref().filter(|_| scene.draft.advised) {
        let words = match answer {
            Answer::Option(key) => scene.option(key).map_or(key, |option| &option.label).clone(),
            Answer::Pieces(ids) => format!("Select {}", scene.names(ids)),
            Answer::Place(place) => scene.sheet().in_words(place),
            Answer::Path(places) => format!("Move to {}", places.last().map_or("", |place| scene.sheet().title(place))),
            _ => "As shown".into(),
        };
        return format!("The admiral suggests: {words}");
    }
    let targets = scene.targets().next().is_some();
    match &decision.shape {
        Shape::Option if !tray::has_form(scene) => "",
        Shape::Option if targets => "Click a marked target, or choose from the list.",
        Shape::Option => "Choose from the list.",
        Shape::Pieces { max: 1, bundles, .. } if !bundles.is_empty() => "Click a lit counter, or press N for the next.",
        Shape::Pieces { max: 1, .. } => "Click a lit counter.",
        Shape::Pieces { bundles, .. } if !bundles.is_empty() => {
            "Click a lit counter, or press N for the next. Ctrl-click picks counters one by one."
        }
        Shape::Pieces { .. } => "Click counters to add or leave out, then confirm.",
        Shape::Place { .. } => "Click a lit place.",
        Shape::Path { reach, .. } => match (reach.is_empty(), targets) {
            (false, true) => {
                "Click a lit place to move, or a marked target. Shift-click adds a waypoint; Esc goes back."
            }
            (false, false) => "Click a lit place to move. Shift-click adds a waypoint; Esc goes back.",
            (true, true) => "Click a marked target.",
            (true, false) => "",
        },
        Shape::Split { .. } => "Adjust the shares if you wish, then confirm.",
        Shape::Order { .. } => "Drag the counters into order, then confirm.",
        Shape::Assign { on_map: true, .. } => "Click a lit place for each counter. Shift-click puts down all the rest.",
        Shape::Assign { .. } if scene.boxed().is_some() => {
            "To change it, drag a counter to another box, or click several and then Put here. Then confirm."
        }
        Shape::Assign { .. } => "Choose for each counter, then confirm.",
    }
    .into()
}

/// From right to left.
fn buttons_ui(ui: &mut Ui, scene: &Scene, animating: bool, acts: &mut Vec<Act>) {
    let snapshot = scene.snapshot;
    let done = scene.options().iter().find(|option| option.done);
    let confirming = scene.draft.answer.is_some();
    if let Some(done) = done {
        let button = if confirming { Button::new(&done.label) } else { primary(ui, &done.label) };
        tray::option_ui(ui, scene, done, button, acts).on_hover_text("D");
    }
    if confirming && !tray::has_form(scene) {
        tray::confirm_ui(ui, scene, acts);
    }
    if snapshot.stalled && ui.add(primary(ui, "Show the problem")).clicked() {
        acts.push(Act::Open(Tab::Problems));
    }
    if let Some(decision) = scene.decision() {
        if decision.setup && ui.add(primary(ui, "Set up for me")).clicked() {
            acts.push(Act::Send(Intent::SetUp));
        }
        if ui.button("Suggest").on_hover_text("Show what the admiral would do (S)").clicked() {
            acts.push(Act::Suggest);
        }
    } else if (animating || snapshot.view.result.is_none() && !snapshot.stalled)
        && ui.button("Skip").on_hover_text("Go straight to your next decision (Space)").clicked()
    {
        acts.push(Act::Skip);
    }
    undo_ui(ui, scene, acts);
    if !tray::has_form(scene) {
        options_ui(ui, scene, acts);
    }
}

pub fn undo_ui(ui: &mut Ui, scene: &Scene, acts: &mut Vec<Act>) {
    let undo = ui.add_enabled(scene.snapshot.undo_refusal.is_none(), Button::new("Undo"));
    let undo = match &scene.snapshot.undo_refusal {
        Some(refusal) => undo.on_disabled_hover_ui(|ui| widgets::refusal_ui(ui, refusal)),
        None => undo.on_hover_text("Take back your last answer (Ctrl+Z)"),
    };
    if undo.clicked() {
        acts.push(Act::Send(Intent::Undo));
    }
}

/// The options of a decision that is answered on the chart. A few are buttons; the rest are a menu.
fn options_ui(ui: &mut Ui, scene: &Scene, acts: &mut Vec<Act>) {
    let others = scene.options().iter().filter(|option| !option.done);
    let (mut listed, mut plain): (Vec<_>, Vec<_>) = others.partition(|option| option.at.is_some());
    let width = |label: &String| {
        ui.painter().layout_no_wrap(label.clone(), Face::Text.at(13.5), palette(ui).ink).size().x + 32.0
    };
    let name = if plain.iter().map(|option| width(&option.label)).sum::<f32>() > ui.available_width() - WORDS {
        listed.append(&mut plain);
        "Options"
    } else {
        "Targets"
    };
    for option in plain.into_iter().rev() {
        tray::option_ui(ui, scene, option, Button::new(&option.label), acts);
    }
    let routine = scene.decision().is_some_and(|decision| scene.snapshot.orders.contains_key(&decision.kind));
    if !listed.is_empty() || routine {
        ui.menu_button(if routine { "Options" } else { name }, |ui| {
            ScrollArea::vertical().max_height(ui.ctx().content_rect().height() - 220.0).show(ui, |ui| {
                for option in listed {
                    tray::option_ui(ui, scene, option, Button::new(&option.label), acts);
                }
            });
            tray::standing_order_ui(ui, scene, acts);
        });
    }
}
