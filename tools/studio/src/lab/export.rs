//! Writing the findings to a file.

use crate::file_dialog::{FileDialog, FileKind, Outcome, Purpose};
use egui::Ui;
use flagplot_core::{Problem, home};
use flagplot_lab::{Findings, Sheet};
use std::path::Path;

const CSV: FileKind = FileKind { name: "Spreadsheets", extensions: &["csv"], headings: ["", "Export as CSV"] };
const JSON: FileKind = FileKind { name: "JSON", extensions: &["json"], headings: ["", "Export as JSON"] };

#[derive(Clone, Copy)]
pub enum Export {
    Csv(Sheet),
    Json,
}

pub struct Exporting {
    what: Export,
    dialog: FileDialog,
}

pub fn menu_ui(ui: &mut Ui) -> Option<Export> {
    let sheets = Sheet::ALL.map(|sheet| (Export::Csv(sheet), format!("{} as CSV…", sheet_title(sheet))));
    let items = sheets.into_iter().chain([(Export::Json, "Everything as JSON…".into())]);
    let menu = ui.menu_button("Export", |ui| items.filter(|(_, name)| ui.button(name).clicked()).last());
    menu.inner.flatten().map(|(what, _)| what)
}

impl Exporting {
    pub fn new(what: Export, home: &Path, title: &str) -> Self {
        let (kind, ending) = match what {
            Export::Csv(sheet) => (CSV, sheet.name()),
            Export::Json => (JSON, "playtest"),
        };
        let name = format!("{}-{ending}", home::stem(title));
        Self { what, dialog: FileDialog::of(kind, Purpose::Save, home.join("playtests"), name) }
    }

    /// Once the dialog has closed, returns what there is to tell.
    pub fn ui(&mut self, ui: &Ui, findings: &Findings) -> Option<Result<Option<String>, Problem>> {
        let Outcome::Chosen(path) = self.dialog.ui(ui)? else { return Some(Ok(None)) };
        let text = match self.what {
            Export::Csv(sheet) => sheet.csv(&findings.report),
            Export::Json => format!("{:#}\n", findings.json(true)),
        };
        Some(home::write_safely(&path, text.as_bytes()).map(|()| Some(format!("Wrote {}", path.display()))))
    }
}

fn sheet_title(sheet: Sheet) -> &'static str {
    match sheet {
        Sheet::Games => "Games",
        Sheet::Conditions => "Victory conditions",
        Sheet::Losses => "Losses by unit",
        Sheet::Wrecks => "Losses by place",
        Sheet::NeverFired => "Rules that never fired",
    }
}
