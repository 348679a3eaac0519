//! The scenario editor: pages of forms beside the same chart as play.

mod chart;
mod choices;
mod desk;
mod files;
mod forces;
mod forms;
mod job;
mod keys;
mod kit;
mod map;
mod masthead;
mod problems;
mod rules;
mod script;
mod story;
mod units;
mod victory;
mod viewport;

use crate::play::Request;
use crate::settings::Settings;
use crate::theme::palette;
use crate::{Start, widgets};
use desk::Desk;
use egui::{CentralPanel, Context, Frame, Margin, Panel, Pos2, Ui};
pub use files::trials_folder;
use flagplot_core::Problem;
use flagplot_core::content::{SCENARIO_FILE, Sources};
use flagplot_workshop::scenarios;
use kit::Kit;
use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
enum Page {
    Story,
    Map,
    Forces,
    Units,
    Victory,
    Rules,
}

/// What a menu, a button or a key asks for.
#[derive(Clone, Debug, PartialEq)]
enum Command {
    Save,
    Export,
    Play,
    Playtest,
    Leave,
    Undo,
    Redo,
    Cut,
    Copy,
    /// With what the desktop's clipboard holds, if that is known.
    Paste(Option<String>),
    Remove,
    SelectAll,
    Back,
    Frame,
    Zoom {
        closer: bool,
    },
    Turn(Page),
}

pub struct Editor {
    desk: Desk,
    page: Page,
    picker: Rc<RefCell<forms::Picker>>,
    forces: forces::Forces,
    map: map::MapMode,
    /// Commands that wait a frame, for the Map page to store what was being typed.
    put_off: Vec<Command>,
    units: units::Units,
    victory: victory::Victory,
    rules: rules::Rules,
    /// `scenario.ron` as text, for when it cannot be read.
    source: script::Code,
    problems: problems::Problems,
    files: files::Filing,
    /// The side that the author takes in a trial game; none to watch.
    playing: Option<usize>,
}

impl Editor {
    pub fn open(start: &Start, sources: &Sources, home: &Path, ctx: &Context) -> Result<Self, Problem> {
        let library = sources.read();
        let draft = match start {
            Start::Edit { path } => scenarios::open(&library, path, home)?,
            Start::NewScenario { game, title, .. } => {
                scenarios::blank(&library, game, title, &scenarios::unused_folder(&library, home, game, title), home)?
            }
            _ => unreachable!("only a scenario can be edited"),
        };
        let mut editor = Self {
            desk: Desk::new(draft, library, sources.clone(), home.into(), ctx),
            page: Page::Forces,
            picker: Rc::default(),
            forces: Default::default(),
            map: Default::default(),
            put_off: Vec::new(),
            units: Default::default(),
            victory: Default::default(),
            rules: Default::default(),
            source: Default::default(),
            problems: Default::default(),
            files: Default::default(),
            playing: Some(0),
        };
        match start {
            Start::NewScenario { new_map: true, .. } => {
                editor.page = Page::Map;
                editor.map.ask_for_new_map();
            }
            Start::NewScenario { .. } => {}
            _ if editor.desk.draft.revision() > 0 => editor.desk.say("Your unsaved work has been recovered"),
            _ if !editor.desk.draft.is_saved() => editor.desk.say("This is a copy; the original stays as it is"),
            _ => {}
        }
        Ok(editor)
    }

    /// Where the scenario is saved, or would be.
    pub fn folder(&self) -> &Path {
        self.desk.draft.folder()
    }

    /// As it waits for a trial game to end.
    pub fn resting(mut self: Box<Self>) -> Box<Self> {
        self.files.keep_for_recovery(&mut self.desk);
        self
    }

    /// House rules may have been changed during the game.
    pub fn woken(mut self: Box<Self>) -> Box<Self> {
        self.desk.reread_library();
        self
    }

    pub fn is_busy(&self) -> bool {
        let mapping = self.page == Page::Map && self.map.is_busy();
        self.desk.is_busy() || mapping || self.problems.is_busy() || self.desk.viewport.is_gliding()
    }

    /// Where the middle of a place is on the screen, or would be.
    pub fn position(&self, place: &str) -> Option<Pos2> {
        Some(self.desk.viewport.camera?.screen_from_map(self.desk.sheet.as_ref()?.centre(place)?))
    }

    fn kit(&self) -> Option<Kit> {
        let Desk { authoring, sheet, art, .. } = &self.desk;
        let (sides, picker) = (self.desk.file.sides(&self.desk.game()?.manifest), self.picker.clone());
        Some(Kit { authoring: authoring.clone()?, sheet: sheet.clone()?, art: art.clone(), sides, picker })
    }

    pub fn ui(&mut self, ui: &mut Ui, settings: &mut Settings) -> Option<Request> {
        self.files.keep_up(ui, &mut self.desk);
        self.desk.keep_up(self.page == Page::Map);
        self.forces.keep_up(&self.desk.file);
        let mut commands = keys::read(ui, self.page);
        self.masthead_ui(ui, settings, &mut commands);
        commands.append(&mut self.put_off);
        if self.page == Page::Map && !commands.is_empty() && map::finish_typing(ui) {
            self.put_off = std::mem::take(&mut commands);
            ui.ctx().request_repaint();
        }
        let mut start = commands.into_iter().filter_map(|command| self.obey(ui, command)).last();
        match self.kit().filter(|_| self.desk.unreadable.is_none()) {
            Some(kit) => {
                self.pages_ui(ui, &kit);
                self.problems_ui(ui);
                CentralPanel::no_frame().show(ui, |ui| self.chart_ui(ui, &kit));
                self.forces.hand_ui(ui, &self.desk.file, &kit);
            }
            None => self.unready_ui(ui),
        }
        self.picker.borrow_mut().end_frame();
        start = start.or(self.files.dialogs_ui(ui, &mut self.desk));
        if self.desk.is_busy() {
            // A page may have changed the draft in this very frame.
            self.desk.keep_up(self.page == Page::Map);
            ui.ctx().request_repaint_after_secs(0.2);
        }
        start.map(Request::Start)
    }

    fn obey(&mut self, ui: &Ui, command: Command) -> Option<Start> {
        let (desk, forces) = (&mut self.desk, &mut self.forces);
        match command {
            Command::Save => _ = self.files.save(desk),
            Command::Export => self.files.ask_to_export(desk),
            Command::Play => return files::trial(desk, self.playing).map_err(|problem| desk.fail(problem)).ok(),
            Command::Playtest => {
                let selection = files::trial_copy(desk).map_err(|problem| desk.fail(problem));
                return selection.ok().map(|selection| Start::Lab { selection });
            }
            Command::Leave => return self.files.leave(desk),
            Command::Undo | Command::Redo => {
                let (verb, label) = if command == Command::Undo {
                    ("Undone", desk.draft.undo_label())
                } else {
                    ("Redone", desk.draft.redo_label())
                };
                let news = format!("{verb}: {}", label?);
                if command == Command::Undo {
                    desk.draft.undo()
                } else {
                    desk.draft.redo()
                }
                desk.say(news);
                desk.keep_up(self.page == Page::Map);
                forces.deselect();
            }
            Command::Cut => {
                forces.copy(ui, desk);
                forces.remove(desk);
            }
            Command::Copy => forces.copy(ui, desk),
            Command::Paste(clipboard) => forces.paste(clipboard.as_deref()),
            Command::Remove => forces.remove(desk),
            Command::SelectAll => forces.select_all(&desk.file),
            Command::Back if self.picker.borrow().is_asking() => self.picker.borrow_mut().stop(),
            Command::Back => forces.step_back(),
            Command::Frame if self.page == Page::Map => desk.frame_map(),
            Command::Frame => {
                let kit = self.kit()?;
                self.desk.viewport.wanted = Some(viewport::Look::Frame(self.forces.places(&self.desk, &kit)));
            }
            Command::Zoom { closer } => {
                desk.viewport.wanted = Some(if closer { viewport::Look::Closer } else { viewport::Look::Further })
            }
            Command::Turn(page) => {
                forces.empty_hand();
                self.page = page;
                desk.keep_up(page == Page::Map);
            }
        }
        None
    }

    fn pages_ui(&mut self, ui: &mut Ui, kit: &Kit) {
        let frame =
            Frame::new().fill(palette(ui).paper).inner_margin(Margin { left: 12, right: 8, top: 10, bottom: 4 });
        let (desk, room) = (&mut self.desk, ui.available_width());
        let is_code = match self.page {
            Page::Victory => self.victory.script.code.is_shown,
            Page::Rules => self.rules.script.code.is_shown,
            Page::Units => self.units.script.code.is_shown,
            _ => false,
        };
        let width = match self.page {
            _ if is_code => (room * 0.5).min(860.0),
            Page::Forces if room < 1100.0 => 240.0,
            Page::Forces if room < 1600.0 => 293.0,
            Page::Forces => 399.0,
            Page::Map => 360.0,
            _ => (room * 0.34).clamp(400.0, 560.0),
        };
        let panel = Panel::left("page").frame(frame).exact_size(width).resizable(false);
        panel.show(ui, |ui| {
            ui.push_id(self.page, |ui| match self.page {
                Page::Story => story::ui(ui, desk, kit),
                Page::Map => self.map.panel_ui(ui, desk),
                Page::Forces => self.forces.palette_ui(ui, desk, kit),
                Page::Units => self.units.ui(ui, desk, kit),
                Page::Victory => self.victory.ui(ui, desk, kit),
                Page::Rules => self.rules.ui(ui, desk, kit),
            })
        });
        if self.page == Page::Forces {
            let panel = Panel::right("order of battle").frame(frame).exact_size((room * 0.22).clamp(330.0, 400.0));
            panel.resizable(false).show(ui, |ui| self.forces.roster_ui(ui, desk, kit));
        }
    }

    /// While the game is loading, or if the files are such that it cannot.
    fn unready_ui(&mut self, ui: &mut Ui) {
        CentralPanel::default_margins().show(ui, |ui| {
            let desk = &mut self.desk;
            let Some(problem) = desk.unreadable.iter().chain(desk.faults.iter().flatten()).next().cloned() else {
                return drop(ui.centered_and_justified(|ui| ui.label(widgets::title("Laying out the chart…", 26.0))));
            };
            ui.heading("This needs mending first");
            widgets::problem_ui(ui, &problem);
            let name = problems::own_file(desk, &problem).unwrap_or(SCENARIO_FILE.into());
            self.source.ui(ui, desk, &name, &[problem]);
        });
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.files.keep_for_recovery(&mut self.desk);
    }
}
