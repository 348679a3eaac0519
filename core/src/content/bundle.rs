//! The rules of one game: a scenario and its packages, in load order.

use super::package::SCENARIO_FILE;
use super::{Folder, Kind, Library, Manifest, Package, RuleOption, Scenario, Side, options};
use crate::Problem;
use crate::board::Board;
use crate::board::map_file::{Coast, MAP_FORMAT, MapFile};
use crate::problem::unknown;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

pub(crate) const MAX_PACKAGES: usize = 200;

/// What a player chooses before a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    /// An id, a unique start of one, or a path.
    pub scenario: String,
    /// Ids or paths, in the order of loading.
    pub mods: Vec<String>,
    pub options: BTreeMap<String, String>,
}

impl Selection {
    pub fn of(scenario: impl Into<String>) -> Self {
        Self { scenario: scenario.into(), ..Self::default() }
    }
}

/// Everything that a game is played with, whole and independent of the disk.
#[derive(Clone, Debug)]
pub struct Bundle {
    pub(crate) selection: Selection,
    pub(crate) packages: Arc<Vec<Package>>,
    pub(crate) scenario: Arc<Scenario>,
    sides: Vec<Side>,
    declared: Arc<[RuleOption]>,
    /// Every option's value.
    pub(crate) options: BTreeMap<String, String>,
}

impl Library {
    pub fn bundle(&self, selection: &Selection) -> Result<Bundle, Problem> {
        let scenario = self.scenario(&selection.scenario)?;
        self.bundle_of(scenario, selection)
    }

    /// A game with no scenario, for reading its tables and testing its rules.
    pub fn bare_bundle(&self, game: &str, selection: &Selection) -> Result<Bundle, Problem> {
        let mut scenario = Scenario::default();
        scenario.file.game = self.package(game, "game")?.manifest.id;
        scenario.file.turns = 99;
        self.bundle_of(scenario, selection)
    }

    /// The options that a player may choose.
    pub fn options(&self, selection: &Selection) -> Result<Vec<RuleOption>, Problem> {
        let scenario = self.scenario(&selection.scenario)?;
        let packages = self.load_order(&scenario, &self.chosen(selection)?)?;
        let options = options::declared(&packages, &scenario)?.into_iter();
        Ok((options.filter(|one| !scenario.file.options.contains_key(&one.id))).collect())
    }

    /// The rules for a scenario that need not be installed. The selection gives only its mods and options.
    pub fn bundle_of(&self, scenario: Scenario, selection: &Selection) -> Result<Bundle, Problem> {
        let chosen = self.chosen(selection)?;
        let packages = self.load_order(&scenario, &chosen)?;
        // A prefix may stop being unique, and a relative path means nothing in another folder.
        let name = |one: &Package| self.lasting_name(&one.manifest.id, &one.folder);
        let selection = Selection {
            scenario: self.lasting_name(&scenario.id, &scenario.folder),
            mods: chosen.iter().map(name).collect(),
            options: selection.options.clone(),
        };
        Bundle::new(selection, packages, scenario)
    }

    fn chosen(&self, selection: &Selection) -> Result<Vec<Package>, Problem> {
        (selection.mods.iter().map(|name| self.package(name, "mod"))).collect()
    }

    /// Systems and the game, the mods that the scenario needs, then the player's; each after its needs.
    fn load_order(&self, scenario: &Scenario, chosen: &[Package]) -> Result<Vec<Package>, Problem> {
        let (game, mut order) = (&scenario.file.game, Vec::new());
        let needs = scenario.file.needs.iter().map(|id| (id, "package"));
        for (id, what) in [(game, "game")].into_iter().chain(needs) {
            let package = self.needed(id, what, chosen, &scenario.folder, |why| scenario.problem_at(id, why))?;
            self.add(package, chosen, &mut order, &mut Vec::new())?;
        }
        for package in chosen {
            let Manifest { id, kind, scenarios, .. } = &package.manifest;
            if *kind != Kind::Mod || !self.suits(package, game) {
                return Err(package.problem_at(id, format!("'{id}' is not a mod for {game}")));
            } else if !self.suits_scenario(package, scenario) {
                return Err(package.problem_at(&scenarios[0], format!("'{id}' is only for {}", scenarios.join(", "))));
            }
            self.add(package.clone(), chosen, &mut order, &mut Vec::new())?;
        }
        for package in &order {
            let loaded = |id: &&String| order.iter().any(|other| other.manifest.id == **id);
            if let Some(other) = package.manifest.conflicts.iter().find(loaded) {
                let message = format!("'{}' conflicts with '{other}'", package.manifest.id);
                return Err(package.problem_at(other, message).hint("turn one off"));
            }
        }
        Ok(order)
    }

    fn needed(
        &self,
        id: &str,
        what: &str,
        chosen: &[Package],
        needy: &Folder,
        blame: impl Fn(String) -> Problem,
    ) -> Result<Package, Problem> {
        let picked = chosen.iter().find(|package| package.manifest.id == id);
        match picked.cloned().map(Ok).or_else(|| needy.carried(id)) {
            Some(package) => package,
            None => self.package(id, what).map_err(|problem| match problem.file {
                Some(_) => problem,
                None => blame(problem.message),
            }),
        }
    }

    fn add(
        &self,
        package: Package,
        chosen: &[Package],
        order: &mut Vec<Package>,
        waiting: &mut Vec<String>,
    ) -> Result<(), Problem> {
        let id = &package.manifest.id;
        if order.iter().any(|loaded| loaded.manifest.id == *id) {
            return Ok(());
        }
        if order.len() + waiting.len() >= MAX_PACKAGES {
            return Err(package.problem_at(id, format!("a game can have at most {MAX_PACKAGES} packages")));
        }
        waiting.push(id.clone());
        let is_chosen = |id: &&String| chosen.iter().any(|one| one.manifest.id == **id);
        for need in package.manifest.needs.iter().chain(package.manifest.after.iter().filter(is_chosen)) {
            if waiting.contains(need) {
                let circle = format!("each of these must load before the others: {}", waiting.join(", "));
                return Err(package.problem_at(need, circle));
            }
            let needed = self.needed(need, "package", chosen, &package.folder, |why| package.problem_at(need, why))?;
            self.add(needed, chosen, order, waiting)?;
        }
        waiting.pop();
        order.push(package);
        Ok(())
    }
}

impl Bundle {
    pub(crate) fn new(selection: Selection, packages: Vec<Package>, scenario: Scenario) -> Result<Self, Problem> {
        let game = &scenario.file.game;
        let is_game = |one: &&Package| one.manifest.id == *game && one.manifest.kind == Kind::Game;
        let Some(package) = packages.iter().find(is_game) else {
            return Err(scenario.problem_at(game, format!("'{game}' is not a game")));
        };
        let sides = scenario.file.sides(&package.manifest);
        let mut named = scenario.file.side_names.keys().chain(&scenario.file.learner);
        if let Some(id) = named.find(|id| sides.iter().all(|side| side.id != **id)) {
            return Err(scenario.problem_at(id, unknown("side", id, sides.iter().map(|side| &side.id))));
        }
        let declared = options::declared(&packages, &scenario)?;
        let options = options::settle(&declared, &scenario, &selection)?;
        Ok(Self {
            selection,
            packages: packages.into(),
            scenario: scenario.into(),
            sides,
            declared: declared.into(),
            options,
        })
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The scenario's choices and the packages' options, those that it fixes included.
    pub fn rule_options(&self) -> &[RuleOption] {
        &self.declared
    }

    /// Every option's value.
    pub fn option_values(&self) -> &BTreeMap<String, String> {
        &self.options
    }

    /// The titles of the mods in play, and of the options that the player has changed.
    pub fn terms(&self) -> Vec<String> {
        let is_changed = |option: &&RuleOption| {
            !self.scenario.file.options.contains_key(&option.id)
                && self.options.get(&option.id) != option.values.first()
        };
        let options = self.declared.iter().filter(is_changed).map(|option| match self.options.get(&option.id) {
            Some(value) if value != "true" => format!("{}: {value}", option.title),
            _ => option.title.clone(),
        });
        self.mods().map(|one| one.manifest.title.clone()).chain(options).collect()
    }

    pub fn sides(&self) -> &[Side] {
        &self.sides
    }

    /// The systems, the game and the mods, in load order.
    pub fn packages(&self) -> &[Package] {
        &self.packages
    }

    pub fn game(&self) -> &Package {
        let mut packages = self.packages.iter();
        (packages.find(|package| package.manifest.id == self.scenario.file.game))
            .expect("a bundle is checked to hold its game")
    }

    pub fn mods(&self) -> impl Iterator<Item = &Package> {
        (self.packages.iter()).filter(|package| package.manifest.kind == Kind::Mod)
    }

    /// Each package's folder by its id, then the scenario's as `scenario`.
    pub(crate) fn named_folders(&self) -> impl Iterator<Item = (&str, &Folder)> {
        let packages = (self.packages.iter()).map(|one| (one.manifest.id.as_str(), &one.folder));
        packages.chain([("scenario", &self.scenario.folder)])
    }

    /// Equal for bundles with the same rules, wherever they came from.
    pub fn fingerprint(&self) -> String {
        let mut hash = Sha256::new();
        for (id, folder) in self.named_folders() {
            for (path, text) in folder.rules() {
                hash.update(format!("{id}/{path} {}\n", text.len()));
                hash.update(text.as_bytes());
            }
        }
        hash.update(format!("{:?}", self.options));
        format!("{:x}", hash.finalize())
    }

    /// Where its files are on disk, for a [`Watcher`](super::Watcher).
    pub fn folders(&self) -> Vec<PathBuf> {
        (self.named_folders().filter_map(|(_, one)| one.path.clone())).collect()
    }

    /// The map, cut down to the scenario's sheets.
    pub fn board(&self) -> Result<Board, Problem> {
        let (folder, name) = self.map();
        let file: MapFile = folder.parse(name, MAP_FORMAT)?;
        let mut board = Board::build(file).map_err(|flaw| folder.problem_at(name, &flaw.near, flaw.message))?;
        let Scenario { file, folder, .. } = &*self.scenario;
        if file.map.is_some() {
            board.borrow_from(self.game_map()?);
        }
        self.game().manifest.regions.iter().for_each(|region| board.supply(region));
        if !file.sheets.is_empty() {
            (board.keep_only(&file.sheets))
                .map_err(|flaw| folder.problem_at(SCENARIO_FILE, &flaw.near, flaw.message))?;
        }
        Ok(board)
    }

    /// The land as drawn; empty if the map has none.
    pub fn coast(&self) -> Result<Coast, Problem> {
        let (folder, name) = self.map();
        let Some(coast) = folder.parse::<MapFile>(name, MAP_FORMAT)?.coast else {
            return Ok(Coast::default());
        };
        let beside = &name[..name.rfind('/').map_or(0, |slash| slash + 1)];
        folder.parse(&format!("{beside}{coast}"), MAP_FORMAT)
    }

    pub(crate) fn game_map(&self) -> Result<MapFile, Problem> {
        let game = self.game();
        game.folder.parse(game.manifest.map.as_deref().unwrap_or(""), MAP_FORMAT)
    }

    pub(crate) fn map(&self) -> (&Folder, &str) {
        let game = self.game();
        match &self.scenario.file.map {
            Some(own) => (&self.scenario.folder, own),
            None => (&game.folder, game.manifest.map.as_deref().unwrap_or("")),
        }
    }
}
