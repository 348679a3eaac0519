//! The application: which screen is up, and what outlives a screen.

use crate::editor::{self, Editor};
use crate::filing::Choosing;
use crate::handbook::Reader;
use crate::home::Home;
use crate::house::{Errand, House};
use crate::lab::Lab;
use crate::play::{Play, Request};
use crate::settings::{Settings, SettingsFile};
use crate::worker::Charter;
use crate::{Start, citation, theme, way_back, widgets};
use egui::{Context, Ui};
use flagplot_core::content::{Scenario, Sources};
use flagplot_core::{Problem, Save, TurnFile};
use std::path::PathBuf;

enum Screen {
    /// Before the first frame, which only installs the fonts.
    Blank(Start),
    Home(Box<Home>),
    Play(Box<Play>),
    Editor(Box<Editor>),
    Lab(Box<Lab>),
}

/// The whole window. [`run`](crate::run) shows one; tests drive one without a display.
pub struct Studio {
    sources: Sources,
    home: PathBuf,
    screen: Screen,
    /// It covers the screen while it is open.
    house: Option<House>,
    /// It waits here while its scenario is being tried.
    editor: Option<Box<Editor>>,
    /// And this, while one of its games is being watched.
    lab: Option<Box<Lab>>,
    settings: Settings,
    settings_file: SettingsFile,
    choosing: Option<Choosing>,
    reader: Option<Reader>,
    failure: Option<Problem>,
}

impl Studio {
    /// `home` is the folder for settings, autosaves and the user's own content.
    pub fn new(mut sources: Sources, home: PathBuf, start: Start) -> Self {
        if !sources.overlays.contains(&home) {
            sources.overlays.push(home.clone());
        }
        let (settings_file, settings) = SettingsFile::open(&home);
        Self {
            sources,
            home,
            screen: Screen::Blank(start),
            house: None,
            editor: None,
            lab: None,
            settings,
            settings_file,
            choosing: None,
            reader: None,
            failure: None,
        }
    }

    /// Whether the screen will change without the player doing anything.
    pub fn is_busy(&self) -> bool {
        match &self.screen {
            _ if self.house.as_ref().is_some_and(House::is_busy) => true,
            Screen::Home(_) if self.house.is_some() => false,
            Screen::Blank(_) => true,
            Screen::Home(home) => home.is_busy(),
            Screen::Play(play) => play.is_busy(),
            Screen::Editor(editor) => editor.is_busy(),
            Screen::Lab(lab) => lab.is_busy(),
        }
    }

    /// Where the middle of a place is on the editor's chart.
    pub fn place_on_screen(&self, place: &str) -> Option<egui::Pos2> {
        if let Screen::Editor(editor) = &self.screen { editor.position(place) } else { None }
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        ui.ctx().set_theme(self.settings.theme);
        if let Some(path) = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            let request = match path.extension().is_some_and(|end| end == Save::EXTENSION || end == TurnFile::EXTENSION)
            {
                true if self.house.is_none() && matches!(self.screen, Screen::Home(_) | Screen::Play(_)) => {
                    Request::Start(Start::file(path))
                }
                _ => Request::House(Errand::Dropped(path)),
            };
            self.grant(ui.ctx(), request);
        }
        let to_editor = self.editor.as_ref().map(|_| way_back::TO_EDITOR);
        let way_back = self.lab.as_ref().map(|_| way_back::TO_LAB).or(to_editor);
        let request = match &mut self.screen {
            _ if self.house.is_some() => self.house_ui(ui),
            Screen::Blank(start) => {
                theme::install(ui.ctx());
                let start = start.clone();
                return self.start(ui.ctx(), start);
            }
            Screen::Home(home) => home.ui(ui, &mut self.settings),
            Screen::Play(_) if way_back.is_some_and(|way| way.ui(ui)) => Some(Request::Start(Start::Home)),
            Screen::Play(play) => play.ui(ui, &mut self.settings),
            Screen::Editor(editor) => editor.ui(ui, &mut self.settings),
            Screen::Lab(lab) => lab.ui(ui, to_editor.map_or("Home", |way| way.button)),
        };
        if let Some(request) = request.or_else(|| self.choosing_ui(ui)) {
            self.grant(ui.ctx(), request);
        }
        self.reference_ui(ui);
        self.failure_ui(ui);
        if ui.input(|input| input.pointer.any_released()) {
            self.failure = self.settings_file.store(&self.settings).err().or(self.failure.take());
        }
    }

    fn grant(&mut self, ctx: &Context, request: Request) {
        match request {
            Request::Start(start) => self.start(ctx, start),
            Request::File(filing) => {
                let play = if let Screen::Play(play) = &self.screen { Some(&**play) } else { None };
                self.choosing = Some(Choosing::new(filing, &self.home, play, &self.settings));
            }
            Request::House(errand) => self.open_house(ctx, errand),
            Request::Tell(problem) => self.failure = Some(problem),
            Request::Fail(problem) => {
                self.house = None;
                self.failure = Some(problem);
                self.start(ctx, Start::Home);
            }
        }
        ctx.request_repaint();
    }

    fn start(&mut self, ctx: &Context, start: Start) {
        self.reader = None;
        // The game that is ending autosaves as it goes, before anything looks at the saves.
        let left = std::mem::replace(&mut self.screen, Screen::Blank(Start::Home));
        let is_trial = matches!(
            (&left, &start),
            (Screen::Editor(_), Start::Scenario { .. } | Start::Lab { .. }) | (Screen::Lab(_), Start::Save { .. })
        );
        let edited = if let Screen::Editor(editor) = &left { Some(editor.folder().to_owned()) } else { None };
        let tested = if let Screen::Lab(lab) = &left { Some(lab.scenario_id().to_owned()) } else { None };
        let waiting_lab = self.lab.take();
        match left {
            Screen::Editor(editor) if is_trial => self.editor = Some(editor.resting()),
            Screen::Lab(lab) if is_trial => self.lab = Some(lab),
            other => drop(other),
        }
        let (sources, home) = (self.sources.clone(), self.home.clone());
        self.screen = match start {
            Start::Home => match (waiting_lab.map(Screen::Lab))
                .or_else(|| self.editor.take().map(|editor| Screen::Editor(editor.woken())))
            {
                Some(waiting) => waiting,
                None => {
                    let mut screen = Home::new(&sources, &home, &self.settings.choices);
                    let was_open = |one: &Scenario| {
                        tested.as_ref() == Some(&one.id) || edited.is_some() && one.folder.path() == edited.as_deref()
                    };
                    screen.choose_where(was_open, &self.settings.choices);
                    Screen::Home(Box::new(screen))
                }
            },
            Start::Lab { selection } => match Lab::open(&sources, &home, &selection) {
                Ok(lab) => Screen::Lab(Box::new(lab)),
                Err(problem) => return self.grant(ctx, Request::Fail(problem)),
            },
            Start::Edit { .. } | Start::NewScenario { .. } => match Editor::open(&start, &sources, &home, ctx) {
                Ok(editor) => Screen::Editor(Box::new(editor)),
                Err(problem) => return self.grant(ctx, Request::Fail(problem)),
            },
            start => {
                let home = if is_trial { editor::trials_folder(&home) } else { home };
                let charter = Charter { sources, home, start, preferences: self.settings.play };
                Screen::Play(Box::new(Play::new(charter, ctx)))
            }
        };
        ctx.request_repaint();
    }

    fn open_house(&mut self, ctx: &Context, errand: Errand) {
        let subject = match (&mut self.house, &self.screen) {
            (Some(house), _) => return house.run(errand),
            (_, Screen::Home(home)) => home.subject(),
            (_, Screen::Play(play)) => play.subject(),
            _ => None,
        };
        self.house = subject.map(|subject| House::new(&self.sources, &self.home, subject, errand, ctx));
    }

    fn house_ui(&mut self, ui: &mut Ui) -> Option<Request> {
        let mut play = if let Screen::Play(play) = &mut self.screen { Some(&mut **play) } else { None };
        if let Some(Err(problem)) = play.as_mut().map(|play| play.read_reports(ui, &mut self.settings)) {
            return Some(Request::Fail(problem));
        }
        if self.house.as_mut()?.ui(ui, play, &mut self.settings.choices) {
            self.house = None;
            if let Screen::Home(home) = &mut self.screen {
                home.reread(&self.sources, &self.home, &self.settings.choices);
            }
            ui.ctx().request_repaint();
        }
        None
    }

    fn choosing_ui(&mut self, ui: &Ui) -> Option<Request> {
        let play = if let Screen::Play(play) = &mut self.screen { Some(&mut **play) } else { None };
        let outcome = self.choosing.as_mut()?.ui(ui, play, &mut self.settings)?;
        self.choosing = None;
        ui.ctx().request_repaint();
        outcome.map_or_else(|problem| Some(Request::Tell(problem)), |start| start.map(Request::Start))
    }

    fn reference_ui(&mut self, ui: &Ui) {
        let snapshot = if let Screen::Play(play) = &self.screen { play.snapshot() } else { None };
        if ui.input(|input| input.key_pressed(egui::Key::F1)) {
            let asked = snapshot
                .filter(|snapshot| !snapshot.curtain)
                .and_then(|snapshot| snapshot.view.decision.as_ref()?.rule.clone());
            citation::consult(ui.ctx(), citation::hinted(ui.ctx()).or(asked).as_deref());
        }
        if let Some(rule) = citation::take_consulted(ui.ctx()) {
            let handbook = match &self.screen {
                Screen::Home(home) => home.handbook().map(Into::into),
                _ => snapshot.map(|snapshot| snapshot.edition.handbook.clone()),
            };
            self.reader = handbook.map(|handbook| Reader::open(self.reader.take(), handbook, rule));
        }
        self.reader.take_if(|reader| !reader.ui(ui));
    }

    fn failure_ui(&mut self, ui: &Ui) {
        let Some(problem) = &self.failure else { return };
        let closed = widgets::failure_ui(ui, problem);
        self.failure.take_if(|_| closed);
    }
}

impl eframe::App for Studio {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        if let Err(problem) = self.settings_file.store(&self.settings) {
            eprintln!("{problem}");
        }
    }
}
