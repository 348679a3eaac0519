//! The files that a game goes out to, or comes in from.

use crate::Start;
use crate::file_dialog::{FileDialog, FileKind, Outcome, Purpose};
use crate::play::Play;
use crate::settings::Settings;
use crate::widgets::note;
use crate::worker::Intent;
use egui::{TextEdit, Ui};
use flagplot_core::{Problem, Save, TurnFile, home};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filing {
    Open,
    SaveAs,
    Receive,
    Send,
    Picture,
    Log,
}

const GAMES: FileKind = FileKind {
    name: "Flagplot games and turns",
    extensions: &[Save::EXTENSION, TurnFile::EXTENSION],
    headings: ["Open a saved game or a turn file", ""],
};
const SAVE: FileKind =
    FileKind { name: "Flagplot games", extensions: &[Save::EXTENSION], headings: ["", "Save the game"] };
const TURN: FileKind = FileKind {
    name: "Flagplot turns",
    extensions: &[TurnFile::EXTENSION],
    headings: ["Open a turn file", "Send your turn"],
};
const PICTURE: FileKind = FileKind { name: "Pictures", extensions: &["png"], headings: ["", "Export the chart"] };
const LOG: FileKind = FileKind { name: "Text", extensions: &["txt"], headings: ["", "Export the log"] };

/// A file that is being chosen.
pub struct Choosing {
    filing: Filing,
    dialog: FileDialog,
    /// To go with a turn.
    message: String,
}

impl Choosing {
    pub fn new(filing: Filing, home: &Path, play: Option<&Play>, settings: &Settings) -> Self {
        let snapshot = play.and_then(Play::snapshot);
        let title = snapshot.map_or(String::new(), |snapshot| home::stem(&snapshot.edition.reference.scenario.title));
        let turn = snapshot.and_then(|snapshot| snapshot.view.track.as_ref()).map(|track| home::stem(&track.title));
        let dated = [title.clone(), turn.unwrap_or_default()].join("-");
        let turn_file = snapshot.and_then(|snapshot| snapshot.post.as_ref()).map(|post| post.file_name.clone());
        let outside = settings.folder.clone().filter(|folder| folder.is_dir());
        let outside = outside.or_else(home::downloads).unwrap_or(home.into());
        let dialog = match filing {
            Filing::Open => FileDialog::of(GAMES, Purpose::Open, home::saves(home), String::new()),
            Filing::SaveAs => FileDialog::of(SAVE, Purpose::Save, home::saves(home), title),
            Filing::Receive => FileDialog::of(TURN, Purpose::Open, outside, String::new()),
            Filing::Send => FileDialog::of(TURN, Purpose::Save, outside, turn_file.unwrap_or_default()),
            Filing::Picture => FileDialog::of(PICTURE, Purpose::Save, outside, dated),
            Filing::Log => FileDialog::of(LOG, Purpose::Save, outside, dated),
        };
        Self { filing, dialog, message: String::new() }
    }

    /// Once the dialog has closed, returns what to open, if anything.
    pub fn ui(
        &mut self,
        ui: &Ui,
        play: Option<&mut Play>,
        settings: &mut Settings,
    ) -> Option<Result<Option<Start>, Problem>> {
        let post =
            play.as_ref().and_then(|play| play.snapshot()?.post.as_ref()).filter(|_| self.filing == Filing::Send);
        let outcome = self.dialog.ui_with(ui, |ui| {
            if post.is_some_and(|post| post.is_ready) {
                let label = ui.label("Message");
                let field = TextEdit::multiline(&mut self.message).char_limit(2000).desired_rows(3).margin(6);
                ui.add(field.desired_width(f32::INFINITY).hint_text("A few words for the other player")).labelled_by(label.id);
                ui.label(note("Your standing orders go with it, as the Orders panel has them. Attach the file to a message of your own."));
            }
        });
        let Outcome::Chosen(path) = outcome? else { return Some(Ok(None)) };
        if !matches!(self.filing, Filing::Open | Filing::SaveAs) {
            settings.folder = path.parent().filter(|folder| folder.to_str().is_some()).map(Path::to_owned);
        }
        match (self.filing, play) {
            (Filing::Open | Filing::Receive, _) => return Some(Ok(Some(Start::file(path)))),
            (_, None) => {}
            (Filing::SaveAs, Some(play)) => play.send(Intent::SaveAs(path)),
            (Filing::Send, Some(play)) => play.send(Intent::Post { path, message: std::mem::take(&mut self.message) }),
            (Filing::Picture, Some(play)) => play.export_chart(path),
            (Filing::Log, Some(play)) => return Some(play.export_log(ui, &path).map(|()| None)),
        }
        Some(Ok(None))
    }
}
