//! What every page shares: the draft, and what has been worked out from it.

use super::job::Job;
use super::viewport::{Look, Viewport};
use crate::art::Art;
use crate::chart::Sheet;
use egui::{Context, Id};
use flagplot_core::Problem;
use flagplot_core::authoring::{Authoring, Review};
use flagplot_core::content::{
    Bundle, Files, Library, Package, SCENARIO_FILE, Scenario, ScenarioFile, Selection, Side, Sources,
};
use flagplot_workshop::{Changes, Draft, victory};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

/// All that a piece of work depends on: the library's edition, some of `scenario.ron`, and some other files.
type Key = (u64, ScenarioFile, Files);

pub struct Desk {
    /// Any page may change it; the rest follows.
    pub draft: Draft,
    pub library: Arc<Library>,
    pub home: PathBuf,
    /// `scenario.ron` as it last could be read.
    pub file: ScenarioFile,
    /// The last that could be put together.
    pub bundle: Option<Bundle>,
    /// On the Map page, the whole map; elsewhere, the sheets in play.
    pub sheet: Option<Arc<Sheet>>,
    pub authoring: Option<Arc<Authoring>>,
    pub art: Rc<Art>,
    pub review: Review,
    /// Why `scenario.ron` cannot be read.
    pub unreadable: Option<Problem>,
    /// Why there is no bundle, map or palette for the draft as it stands.
    pub faults: [Option<Problem>; 3],
    /// Rises when `file`, `sheet` or `authoring` changes.
    pub edition: u64,
    pub viewport: Viewport,
    /// Words to show for a moment, and since when.
    pub news: Option<(String, f64)>,
    pub failure: Option<Problem>,
    pub sources: Sources,
    ctx: Context,
    library_edition: u64,
    /// The revision of the draft that was last read, and whether for the whole map.
    read: Option<(u64, bool)>,
    /// The field being typed in or dragged, whose changes make one step.
    gesture: Option<Id>,
    /// The sentences of the library's rules, as the briefing has them.
    told: Option<Vec<String>>,
    framing: bool,
    charting: Job<Key, Result<Arc<Sheet>, Problem>>,
    surveying: Job<Key, Result<Authoring, Problem>>,
    reviewing: Job<Key, Review>,
}

impl Desk {
    pub fn new(draft: Draft, library: Library, sources: Sources, home: PathBuf, ctx: &Context) -> Self {
        let mut desk = Self {
            draft,
            library: library.into(),
            home,
            file: ScenarioFile::default(),
            bundle: None,
            sheet: None,
            authoring: None,
            art: Art::of(&[], &[]).into(),
            review: Review::default(),
            unreadable: None,
            faults: Default::default(),
            edition: 0,
            viewport: Viewport::default(),
            news: None,
            failure: None,
            sources,
            ctx: ctx.clone(),
            library_edition: 0,
            read: None,
            gesture: None,
            told: None,
            framing: false,
            charting: Job::default(),
            surveying: Job::default(),
            reviewing: Job::default(),
        };
        desk.read_draft(false);
        desk
    }

    pub fn is_busy(&self) -> bool {
        let unread = self.read.is_none_or(|(revision, _)| revision != self.draft.revision());
        unread || self.charting.is_busy() || self.surveying.is_busy() || self.reviewing.is_busy()
    }

    pub fn game(&self) -> Option<&Package> {
        self.library.games().find(|game| game.manifest.id == self.file.game)
    }

    pub fn sides(&self) -> Vec<Side> {
        self.game().map(|game| self.file.sides(&game.manifest)).unwrap_or_default()
    }

    /// One step that can be undone, or more of the last if it is the same field being typed in or dragged.
    pub fn step(&mut self, label: &str, work: impl FnOnce(&mut Changes) -> Result<(), Problem>) {
        let typing = self.ctx.memory(|memory| memory.focused()).filter(|_| self.ctx.text_edit_focused());
        let gesture = self.ctx.dragged_id().or(typing);
        if std::mem::replace(&mut self.gesture, gesture) != gesture || gesture.is_none() {
            self.draft.end_step();
        }
        if let Err(problem) = self.draft.keep_changing(label, work) {
            self.fail(problem);
        }
        self.read_draft(self.read.is_some_and(|(_, whole)| whole));
        self.ctx.request_repaint();
    }

    /// A step that changes `scenario.ron`.
    pub fn edit(&mut self, label: &str, change: impl FnOnce(&mut ScenarioFile)) {
        self.step(label, |changes| changes.update(SCENARIO_FILE, change));
    }

    pub fn look_at(&mut self, place: &str) {
        self.viewport.wanted = Some(Look::At(place.into()));
    }

    /// Shows the whole of the map, once it is drawn.
    pub fn frame_map(&mut self) {
        self.framing = true;
    }

    pub fn say(&mut self, words: impl Into<String>) {
        self.news = Some((words.into(), self.ctx.input(|input| input.time)));
    }

    pub fn fail(&mut self, problem: Problem) {
        self.failure = Some(problem);
    }

    pub fn reread_library(&mut self) {
        (self.library, self.read) = (self.sources.read().into(), None);
        self.library_edition += 1;
    }

    /// Follows the draft, and takes in the work that has been done on it.
    pub fn keep_up(&mut self, whole_map: bool) {
        self.read_draft(whole_map);
        if let Some(sheet) = self.charting.poll(&self.ctx) {
            self.faults[1] = sheet.map(|sheet| self.sheet = Some(sheet)).err();
            self.edition += 1;
        }
        if self.framing && !self.charting.is_busy() {
            (self.framing, self.viewport.wanted) = (false, Some(Look::Frame(Vec::new())));
        }
        if let Some(authoring) = self.surveying.poll(&self.ctx) {
            let sides = self.sides();
            let take = |authoring: Authoring| {
                (self.art, self.authoring) = (Art::of(&sides, &authoring.symbols).into(), Some(authoring.into()));
            };
            self.faults[2] = authoring.map(take).err();
            self.edition += 1;
        }
        if let Some(review) = self.reviewing.poll(&self.ctx) {
            self.review = review;
            self.retell();
        }
    }

    fn read_draft(&mut self, whole_map: bool) {
        let now = (self.draft.revision(), whole_map);
        if self.read.replace(now) == Some(now) {
            return;
        }
        let scenario = match self.draft.scenario() {
            Ok(scenario) => scenario,
            Err(problem) => return self.unreadable = Some(problem),
        };
        (self.file, self.unreadable) = (scenario.file.clone(), None);
        self.edition += 1;
        let (library, edition, files) = (self.library.clone(), self.library_edition, self.draft.files().clone());
        let bundle = |file: &ScenarioFile| {
            library.bundle_of(Scenario { file: file.clone(), ..scenario.clone() }, &Selection::default())
        };
        let key = |file: &ScenarioFile, matters: fn(&str) -> bool| {
            let files = files.iter().filter(|(name, _)| *name != SCENARIO_FILE && matters(name));
            (edition, file.clone(), files.map(|(name, text)| (name.clone(), text.clone())).collect())
        };
        let ScenarioFile { format, game, map, sheets, needs, options, choices, turns, .. } = self.file.clone();
        let geography = ScenarioFile { format, game, map, sheets, turns: turns.max(99), ..ScenarioFile::default() };
        let mut rules = ScenarioFile { needs, options, choices, ..geography.clone() };
        match bundle(&self.file) {
            Ok(whole) => {
                (self.bundle, self.faults[0]) = (Some(whole.clone()), None);
                self.reviewing.want((edition, self.file.clone(), files.clone()), move || whole.review());
            }
            // With a mod or an option that is wrong, the forms must still be there to put it right.
            Err(problem) => (self.faults[0], rules) = (Some(problem), geography.clone()),
        }
        let uncut = |file: &ScenarioFile| ScenarioFile { sheets: Vec::new(), ..file.clone() };
        let (cut, whole) = (bundle(&rules), bundle(&uncut(&rules)));
        self.surveying
            .want(key(&rules, |name| name != victory::FILE), move || cut?.authoring().or_else(|_| whole?.authoring()));
        let shown = if whole_map { uncut(&geography) } else { geography };
        let (cut, whole) = (bundle(&shown), bundle(&uncut(&shown)));
        self.charting.want(key(&shown, |name| name.ends_with(".ron")), move || {
            let whole = whole?;
            Ok(Sheet::new(cut?.board().or_else(|_| whole.board())?.into(), &whole.coast()?).into())
        });
    }

    /// Keeps the briefing's special rules in step with the library rules in use, as part of the step that changed them.
    fn retell(&mut self) {
        let new = &self.review.special_rules;
        if new.is_empty() && self.review.findings.iter().any(|finding| finding.fatal) {
            return;
        }
        let Some(old) = self.told.replace(new.clone()).filter(|old| old != new) else { return };
        let retell = |file: &mut ScenarioFile| {
            file.special_rules.retain(|sentence| !old.contains(sentence) || new.contains(sentence));
            let untold =
                new.iter().filter(|sentence| !old.contains(sentence) && !file.special_rules.contains(sentence));
            file.special_rules.extend(untold.cloned().collect::<Vec<_>>());
        };
        if let Err(problem) = self.draft.amend(|changes| changes.update(SCENARIO_FILE, retell)) {
            self.fail(problem);
        }
        self.ctx.request_repaint();
    }
}
