//! The keyboard.

use super::scene::{Act, Request, Scene};
use crate::chart::Look;
use crate::filing::Filing;
use crate::worker::Intent;
use egui::{Key, Modifiers, Ui};
use flagplot_core::Answer;

/// For the Help menu.
pub const SUMMARY: [(&str, &str); 14] = [
    ("Enter", "Confirm"),
    ("D", "Done"),
    ("S", "Suggest"),
    ("Esc, right-click", "Go back a step"),
    ("Ctrl+Z", "Undo"),
    ("Space", "Skip the animation"),
    ("N", "Select the next force to act"),
    ("F", "Frame every counter"),
    ("+, −, wheel", "Zoom"),
    ("Arrows, drag", "Pan"),
    ("B", "Briefing"),
    ("F1", "Look up the rule in a hint, or in the prompt"),
    ("Comma, full stop", "In a replay, step back and forward"),
    ("Ctrl+S, Ctrl+O", "Save as, open"),
];

/// Whether no dialog, menu or focused control has first call on the keys.
pub fn keys_are_free(ui: &Ui) -> bool {
    !egui::Popup::is_any_open(ui.ctx())
        && ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none())
}

/// `turns` counts the presses of N, which visits the offered pieces in turn where it has no force to select.
pub fn read(ui: &Ui, scene: &Scene, turns: &mut usize, acts: &mut Vec<Act>) {
    if !keys_are_free(ui) {
        return;
    }
    let done = scene.options().iter().find(|option| option.done);
    let mut places = scene.places_under(scene.offered());
    places.sort();
    places.dedup();
    let next = places.get(*turns % places.len().max(1)).cloned();
    let (plain, ctrl) = (Modifiers::NONE, Modifiers::COMMAND);
    let bindings = [
        (ctrl, Key::Z, Some(Act::Send(Intent::Undo))),
        (ctrl, Key::S, Some(Act::Request(Request::File(Filing::SaveAs)))),
        (ctrl, Key::O, Some(Act::Request(Request::File(Filing::Open)))),
        (plain, Key::Enter, scene.draft.answer.clone().map(Act::answer)),
        (plain, Key::D, done.map(|done| Act::answer(Answer::Option(done.key.clone())))),
        (plain, Key::S, scene.decision().map(|_| Act::Suggest)),
        (plain, Key::Escape, Some(Act::Back)),
        (plain, Key::Space, Some(Act::Skip)),
        (plain, Key::N, scene.next_force().or(next.map(|place| Act::Look(Look::At(vec![place]))))),
        (plain, Key::F, Some(Act::Look(Look::Everything))),
        (plain, Key::Plus, Some(Act::Look(Look::Closer))),
        (plain, Key::Equals, Some(Act::Look(Look::Closer))),
        (plain, Key::Minus, Some(Act::Look(Look::Further))),
        (plain, Key::B, Some(Act::Briefing)),
    ];
    for (modifiers, key, act) in bindings {
        if ui.input_mut(|input| input.consume_key(modifiers, key)) {
            *turns += usize::from(key == Key::N);
            acts.extend(act);
        }
    }
}
