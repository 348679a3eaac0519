//! Choosing a file. The path can be typed, since some desktops have no file picker.

use crate::widgets::{self, note, primary};
use egui::{Key, TextEdit, Ui};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    Save,
}

/// A kind of file, and what the dialog says of it.
#[derive(Clone, Copy)]
pub struct FileKind {
    pub name: &'static str,
    /// The first is added to a name that has none of them.
    pub extensions: &'static [&'static str],
    /// The dialog's heading for opening one, and for saving one.
    pub headings: [&'static str; 2],
}

impl FileKind {
    fn holds(self, path: &Path) -> bool {
        path.extension().is_some_and(|end| self.extensions.iter().any(|known| end.eq_ignore_ascii_case(known)))
    }
}

const NEWEST_LISTED: usize = 4;

fn newest(folder: &Path, kind: FileKind) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten().filter(|entry| kind.holds(&entry.path()));
    let dated = |entry: std::fs::DirEntry| {
        Some((entry.metadata().ok()?.modified().ok()?, entry.file_name().into_string().ok()?))
    };
    let mut files = Vec::from_iter(entries.filter_map(dated));
    files.sort();
    files.into_iter().rev().take(NEWEST_LISTED).map(|(_, name)| name).collect()
}

pub enum Outcome {
    Chosen(PathBuf),
    Cancelled,
}

pub struct FileDialog {
    purpose: Purpose,
    kind: FileKind,
    folder: PathBuf,
    typed: String,
    /// The desktop's picker, while it is open. It blocks, so it has a thread of its own.
    picker: Option<Receiver<Option<PathBuf>>>,
    picked_nothing: bool,
    /// The names of the newest files in `folder` that could be opened.
    newest: Vec<String>,
}

impl FileDialog {
    /// A path that is not absolute starts from `folder`.
    pub fn of(kind: FileKind, purpose: Purpose, folder: PathBuf, name: String) -> Self {
        let newest = if purpose == Purpose::Open { newest(&folder, kind) } else { Vec::new() };
        Self { purpose, kind, folder, typed: name, picker: None, picked_nothing: false, newest }
    }

    /// Windows puts quotation marks round a path that is copied.
    fn path(&self) -> PathBuf {
        let path = self.folder.join(self.typed.trim().trim_matches('"'));
        if self.kind.holds(&path) || self.purpose == Purpose::Open && path.is_file() {
            path
        } else {
            path.with_added_extension(self.kind.extensions[0])
        }
    }

    pub fn ui(&mut self, ui: &Ui) -> Option<Outcome> {
        self.ui_with(ui, |_| ())
    }

    /// `more` goes under the heading.
    pub fn ui_with(&mut self, ui: &Ui, more: impl FnOnce(&mut Ui)) -> Option<Outcome> {
        if let Some(picked) = self.picker.as_ref().and_then(|picker| picker.try_recv().ok()) {
            (self.picker, self.picked_nothing) = (None, picked.is_none());
            if let Some(path) = picked {
                return Some(Outcome::Chosen(path));
            }
        }
        let dialog = widgets::dialog(ui, "file", 480.0, |ui| self.form_ui(ui, more));
        let dismissed = dialog.should_close().then_some(Outcome::Cancelled);
        dialog.inner.or(dismissed)
    }

    fn form_ui(&mut self, ui: &mut Ui, more: impl FnOnce(&mut Ui)) -> Option<Outcome> {
        let exists = self.path().is_file();
        let (title, verb, allowed) = match self.purpose {
            Purpose::Open => (self.kind.headings[0], "Open", exists),
            Purpose::Save => {
                (self.kind.headings[1], if exists { "Replace" } else { "Save" }, !self.typed.trim().is_empty())
            }
        };
        ui.heading(title);
        more(ui);
        let mut listed = None;
        if !self.newest.is_empty() {
            widgets::section(ui, "Newest");
            listed =
                self.newest.iter().filter(|name| ui.link(*name).clicked()).last().map(|name| self.folder.join(name));
            ui.add_space(6.0);
        }
        let label = ui.label("File name or path");
        let field =
            ui.add(TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY).margin(6)).labelled_by(label.id);
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        ui.label(note(match self.typed.trim() {
            "" => format!("A bare name is looked for in {}", self.folder.display()),
            _ if !allowed => format!("There is no file {}", self.path().display()),
            _ => self.path().display().to_string(),
        }));
        if self.picked_nothing {
            ui.label(note("No file was picked. If no picker opened, type the path."));
        }
        ui.add_space(8.0);
        let buttons = ui.horizontal(|ui| {
            let chosen = ui.add_enabled(allowed, primary(ui, verb)).clicked() || entered && allowed;
            if ui.add_enabled(self.picker.is_none(), egui::Button::new("Browse…")).clicked() {
                self.picker = Some(pick(self.purpose, self.kind, &self.path(), &self.folder, ui.ctx().clone()));
            }
            let cancelled = ui.button("Cancel").clicked().then_some(Outcome::Cancelled);
            chosen.then(|| Outcome::Chosen(self.path())).or(cancelled)
        });
        listed.map(Outcome::Chosen).or(buttons.inner)
    }
}

fn pick(
    purpose: Purpose,
    kind: FileKind,
    path: &Path,
    folder: &Path,
    window: egui::Context,
) -> Receiver<Option<PathBuf>> {
    let picker = rfd::FileDialog::new().add_filter(kind.name, kind.extensions).set_directory(folder);
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let (sender, picked) = mpsc::channel();
    std::thread::spawn(move || {
        let path = match purpose {
            Purpose::Open => picker.pick_file(),
            Purpose::Save => picker.set_file_name(name).save_file(),
        };
        if sender.send(path).is_ok() {
            window.request_repaint();
        }
    });
    picked
}
