//! What the pages share.

use super::{Act, Errand};
use crate::theme::palette;
use crate::widgets::{self, short_path};
use egui::{CentralPanel, Frame, Margin, Panel, RichText, TextEdit, Ui};
use flagplot_core::Problem;
use flagplot_core::survey::Change;
use std::path::Path;
use std::process::{Command, Stdio};

/// The list down the left of a page.
pub fn list_ui(ui: &mut Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(palette(ui).paper).inner_margin(Margin::symmetric(14, 12));
    Panel::left(("house list", name)).frame(frame).exact_size(width).resizable(false).show(ui, contents);
}

/// The rest of a page.
pub fn body_ui(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(palette(ui).raised).inner_margin(Margin::symmetric(18, 12));
    CentralPanel::no_frame().frame(frame).show(ui, contents);
}

/// A line of a list. Returns whether it was clicked.
pub fn line_ui(ui: &mut Ui, chosen: bool, name: &str, aside: RichText) -> bool {
    let button = egui::Button::selectable(chosen, name).right_text(aside).truncate();
    ui.add(button.min_size(egui::vec2(ui.available_width(), 22.0))).accessible_name(name).clicked()
}

pub fn search_ui(ui: &mut Ui, name: &str, text: &mut String, width: f32) {
    let field = TextEdit::singleline(text).hint_text(name.to_owned()).desired_width(width).margin(5);
    ui.add(field).accessible_name(name);
}

/// A problem, with a link to its line.
pub fn problem_ui(ui: &mut Ui, problem: &Problem) -> Option<Errand> {
    widgets::problem_ui(ui, problem);
    let file = problem.file.as_ref().filter(|file| file.ends_with(".lua") || file.ends_with(".ron"))?;
    let line = problem.line.map_or(String::new(), |line| format!("line {line} of "));
    let link = ui.link(format!("Show {line}{}", file.rsplit('/').next()?));
    link.clicked().then(|| Errand::Script(file.clone(), problem.line))
}

/// A link to where a change is made, named from `root` on if it lies there.
pub fn place_ui(ui: &mut Ui, change: &Change, root: &str, acts: &mut Vec<Act>) {
    let file = change.file.strip_prefix(&format!("{root}/")).filter(|_| !root.is_empty());
    let words = format!("{}:{}", file.unwrap_or(short_path(&change.file)), change.line.unwrap_or(1));
    if ui.link(RichText::new(words).size(12.0)).clicked() {
        acts.push(Act::Run(Errand::Script(change.file.clone(), change.line)));
    }
}

/// Shows a folder in the desktop's file manager. Returns words that give its path, since there may be none.
pub fn open_folder(folder: &Path) -> String {
    let program = match std::env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    };
    let started = Command::new(program).arg(folder).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    match started.map(|mut child| std::thread::spawn(move || child.wait())) {
        Ok(_) => format!("The folder is {}", folder.display()),
        Err(_) => format!("No file manager would start. The folder is {}", folder.display()),
    }
}
