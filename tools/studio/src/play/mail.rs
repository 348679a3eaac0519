//! Play by mail: sending a turn, waiting for one, and hearing that it has come.

use super::prompt::{say_ui, undo_ui};
use super::scene::{Act, Request, Scene};
use crate::filing::Filing;
use crate::panels::Tab;
use crate::theme::{Face, palette};
use crate::widgets::{self, note, primary, title};
use crate::worker::{Cueing, Intent, Post};
use egui::{Align, Layout, RichText, ScrollArea, Ui};

impl<'a> Scene<'a> {
    /// The name of the other player's side.
    pub fn correspondent(&self, post: &Post) -> &'a str {
        self.reference().sides.iter().find(|side| side.id != post.status.side).map_or("", |side| &side.name)
    }
}

/// From right to left.
pub fn bar_ui(ui: &mut Ui, scene: &Scene, post: &Post, acts: &mut Vec<Act>) {
    let (them, result) = (scene.correspondent(post), scene.snapshot.view.result.as_ref());
    let file = |filing| Act::Request(Request::File(filing));
    let (headline, hint) = if post.is_ready {
        acts.extend(ui.add(primary(ui, "Send the turn…")).clicked().then(|| file(Filing::Send)));
        acts.extend(ui.button("Standing orders").clicked().then_some(Act::Open(Tab::Orders)));
        undo_ui(ui, scene, acts);
        match result {
            Some(_) => (format!("The {them} player has yet to see how it ended"), "Send them the last file."),
            None => (format!("It is the {them} player's move"), "Your standing orders will answer for you meanwhile."),
        }
    } else {
        if result.is_none() {
            acts.extend(ui.add(primary(ui, "Open their reply…")).clicked().then(|| file(Filing::Receive)));
        }
        acts.extend(ui.button("Write the file again…").clicked().then(|| file(Filing::Send)));
        match result {
            Some(result) => (format!("The game is over: {}", result.level), "You have written its last file."),
            None => (
                format!("Waiting for the {them} player"),
                "The game is saved. When their file comes, open it or drop it on the window.",
            ),
        }
    };
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| say_ui(ui, &headline, None, hint));
}

/// Returns whether it has been closed.
pub fn arrival_ui(ui: &Ui, scene: &Scene, post: &Post, acts: &mut Vec<Act>) -> bool {
    let dialog = widgets::dialog(ui, "arrival", 480.0, |ui| {
        ui.label(note(format!("{}  ·  file {}", scene.reference().scenario.title, post.status.files)));
        ui.label(title(format!("A turn from the {} player", scene.correspondent(post)), 30.0));
        if !post.status.message.is_empty() {
            widgets::card(ui).fill(palette(ui).paper).show(ui, |ui| {
                ui.take_available_width();
                let words = RichText::new(&post.status.message).font(Face::Italic.at(18.0));
                ScrollArea::vertical().max_height(260.0).show(ui, |ui| ui.label(words));
            });
        }
        match &post.caution {
            Some(caution) => ui.label(RichText::new(caution).color(palette(ui).danger)),
            None => {
                ui.label(note("Your copy has played it through: its moves are legal, and its dice are the game's."))
            }
        };
        ui.add_space(8.0);
        let buttons = ui.horizontal(|ui| {
            let is_wanted = ui.add(primary(ui, "Watch what happened")).clicked() || super::dialogs::entered(ui);
            let watch = is_wanted.then_some(Cueing::Play(true));
            ui.button("Skip to my turn").clicked().then_some(Cueing::End).or(watch)
        });
        buttons.inner
    });
    let closed = dialog.inner.is_some() || dialog.should_close();
    acts.extend(dialog.inner.map(|cueing| Act::Send(Intent::Replay(cueing))));
    closed
}

/// Returns whether the player trusts the file, once they have said.
pub fn doubts_ui(ui: &Ui, doubts: &[String]) -> Option<bool> {
    let dialog = widgets::dialog(ui, "doubts", 520.0, |ui| {
        ui.heading("Do you trust this turn file?");
        ScrollArea::vertical().max_height(300.0).show(ui, |ui| doubts.iter().for_each(|doubt| drop(ui.label(doubt))));
        ui.label(note("Its rules cannot harm your computer, but they could favour the sender. If in doubt, ask them."));
        ui.add_space(8.0);
        let buttons = ui.horizontal(|ui| {
            let trusted = ui.button("Play on with it").clicked().then_some(true);
            ui.add(primary(ui, "Refuse it")).clicked().then_some(false).or(trusted)
        });
        buttons.inner
    });
    dialog.inner.or(dialog.should_close().then_some(false))
}
