//! All the content that is installed, and finding things in it.

use super::package::{PACKAGE_FILE, SCENARIO_FILE};
use super::{Files, Folder, Kind, Package, Scenario, files};
use crate::Problem;
use crate::problem::unknown;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Where content comes from: embedded files, then folders laid out like the repository.
///
/// A later folder with its own `package.ron` or `scenario.ron` takes the place of an earlier one of
/// the same name; without one, its files replace those of the same path.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    pub stock: Files,
    pub overlays: Vec<PathBuf>,
}

/// The content, as it was when read. One broken package does not affect the rest.
#[derive(Clone, Debug, Default)]
pub struct Library {
    packages: BTreeMap<String, Package>,
    pub(super) scenarios: BTreeMap<String, Scenario>,
    problems: Vec<Problem>,
    /// The problem with each folder that could not be read, by its name from the shelf on.
    broken: BTreeMap<String, Problem>,
}

/// What a path on disk holds.
#[derive(Clone, Debug)]
pub enum Item {
    Package(Package),
    Scenario(Scenario),
}

/// Each top folder, and how deep in it the packages or scenarios lie.
const SHELVES: [(&str, usize); 3] = [("scripts", 1), ("mods", 1), ("scenarios", 2)];

impl Sources {
    /// One folder, and no embedded files.
    pub fn folder(root: &Path) -> Self {
        Self { stock: Files::new(), overlays: vec![root.to_owned()] }
    }

    pub fn read(&self) -> Library {
        let mut library = Library::default();
        let mut folders = BTreeMap::new();
        for (shelf, depth) in SHELVES {
            let names: BTreeSet<String> = (self.stock.keys())
                .filter(|path| path.split('/').next() == Some(shelf))
                .map(|path| Vec::from_iter(path.split('/').take(depth + 1)).join("/"))
                .collect();
            for name in names {
                let folder = Folder { files: files::under(&self.stock, &name), root: name.clone(), path: None };
                folders.insert(name, folder);
            }
            let found = (self.overlays.iter()).flat_map(|at| list(&at.join(shelf), shelf, depth));
            for (name, path) in found {
                match (Folder::read(&path), folders.get(&name)) {
                    (Ok(mut folder), under) => {
                        if let Some(under) = under.filter(|_| !folder.is_complete()) {
                            let own = std::mem::replace(&mut folder.files, under.files.clone());
                            folder.files.extend(own);
                        }
                        folders.insert(name, folder);
                    }
                    (Err(problem), _) => {
                        folders.remove(&name);
                        library.note(&name, problem);
                    }
                }
            }
        }
        folders.remove("scripts/lib");
        for (name, folder) in folders {
            if !folder.files.is_empty() {
                library.shelve(&name, folder);
            }
        }
        library
    }
}

/// The folders and zips `depth` levels down, each with its name from the shelf on.
fn list(folder: &Path, name: &str, depth: usize) -> Vec<(String, PathBuf)> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let paths: BTreeSet<PathBuf> = entries.map(|entry| entry.path()).collect();
    let mut found = Vec::new();
    for path in paths {
        let stem = stem(&path);
        let inner = format!("{name}/{stem}");
        let is_zip = (path.extension()).is_some_and(|end| end.eq_ignore_ascii_case("zip"));
        if stem.starts_with('.') {
            continue;
        } else if depth > 1 && path.is_dir() && !path.join(SCENARIO_FILE).exists() {
            found.extend(list(&path, &inner, depth - 1));
        } else if path.is_dir() || is_zip {
            found.push((inner, path));
        }
    }
    found
}

/// A folder's name, or a file's without its ending.
fn stem(path: &Path) -> String {
    let name = match path.is_dir() {
        true => path.file_name(),
        false => path.file_stem(),
    };
    name.unwrap_or_default().to_string_lossy().into()
}

impl Folder {
    /// The files of a folder or a zip, whether or not they make a package.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let here = std::env::current_dir().unwrap_or_default();
        let short: PathBuf = path.strip_prefix(&here).unwrap_or(path).iter().collect();
        let short = short.strip_prefix(".").unwrap_or(&short);
        let root = short.to_string_lossy();
        Ok(Self {
            root: if root.is_empty() { "." } else { &root }.into(),
            files: files::read(path)?,
            path: std::path::absolute(path).ok(),
        })
    }

    fn is_complete(&self) -> bool {
        self.files.contains_key(PACKAGE_FILE) || self.files.contains_key(SCENARIO_FILE)
    }
}

impl Item {
    /// Reads the folder or zip of a package or a scenario.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let folder = Folder::read(path)?;
        let name = stem(&path.canonicalize().unwrap_or_else(|_| path.into()));
        match folder.files.contains_key(SCENARIO_FILE) {
            true => Scenario::read(&name, folder).map(Self::Scenario),
            false => Package::read(folder).map(Self::Package),
        }
    }

    pub fn folder(&self) -> &Folder {
        match self {
            Self::Package(package) => &package.folder,
            Self::Scenario(scenario) => &scenario.folder,
        }
    }
}

impl Library {
    /// What could not be read.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub fn games(&self) -> impl Iterator<Item = &Package> {
        self.of_kind(Kind::Game)
    }

    pub fn mods(&self) -> impl Iterator<Item = &Package> {
        self.of_kind(Kind::Mod)
    }

    /// The mods that suit a game, or some of its scenarios.
    pub fn mods_for(&self, game: &str) -> Vec<&Package> {
        self.mods().filter(|one| self.suits(one, game)).collect()
    }

    /// The mods that can be played with a scenario.
    pub fn mods_for_scenario(&self, scenario: &Scenario) -> Vec<&Package> {
        self.mods().filter(|one| self.suits_scenario(one, scenario)).collect()
    }

    pub(crate) fn suits_scenario(&self, package: &Package, scenario: &Scenario) -> bool {
        let named = &package.manifest.scenarios;
        // With no scenario, only its tables are wanted.
        let is_named = named.is_empty() || scenario.id.is_empty() || named.iter().any(|id| scenario.id.starts_with(id));
        is_named && self.suits(package, &scenario.file.game)
    }

    pub fn scenarios(&self) -> impl Iterator<Item = &Scenario> {
        self.scenarios.values()
    }

    /// Every package, then every scenario.
    pub fn items(&self) -> Vec<Item> {
        let packages = self.packages.values().cloned().map(Item::Package);
        (packages.chain(self.scenarios().cloned().map(Item::Scenario))).collect()
    }

    /// Whether a package is for a game: it is that game or one that it needs, or is a mod that
    /// names one of those or one of the game's scenarios, or names nothing.
    pub fn suits(&self, package: &Package, game: &str) -> bool {
        let mut chain = vec![game];
        for index in 0.. {
            let Some(&id) = chain.get(index) else { break };
            let needs = self.packages.get(id).into_iter();
            for need in needs.flat_map(|package| &package.manifest.needs) {
                if !chain.contains(&need.as_str()) {
                    chain.push(need);
                }
            }
        }
        let manifest = &package.manifest;
        match manifest.kind {
            Kind::Mod if !manifest.scenarios.is_empty() => {
                manifest.scenarios.iter().any(|id| id.split('/').next() == Some(game))
            }
            Kind::Mod if manifest.games.is_empty() => true,
            Kind::Mod => manifest.games.iter().any(|id| chain.contains(&id.as_str())),
            _ => chain.contains(&manifest.id.as_str()),
        }
    }

    /// A scenario by its id, a unique start of it, or the path of its folder or zip.
    pub fn scenario(&self, name: &str) -> Result<Scenario, Problem> {
        let path = Path::new(name);
        if path.is_file() || path.join(SCENARIO_FILE).exists() {
            return match Item::read(path)? {
                Item::Scenario(scenario) => Ok(scenario),
                Item::Package(_) => Err(Problem::new("this is not a scenario").in_file(name)),
            };
        }
        let broken = (self.broken.iter())
            .filter_map(|(folder, problem)| Some((folder.strip_prefix("scenarios/")?, Err(problem))));
        let sound = (self.scenarios.iter()).map(|(id, scenario)| (id.as_str(), Ok(scenario)));
        let mut found: BTreeMap<_, _> = broken.chain(sound).collect();
        found.retain(|id, _| id.starts_with(name));
        let only = found.values().next().filter(|_| found.len() == 1);
        let message = match found.get(name).or(only) {
            Some(&one) => return one.cloned().map_err(Problem::clone),
            None if found.is_empty() => unknown("scenario", name, self.scenarios.keys()),
            None => format!("'{name}' could be {}", Vec::from_iter(found.into_keys()).join(", ")),
        };
        Err(Problem::new(message))
    }

    /// A mod by its id, or by the path of its folder or zip.
    pub fn find_mod(&self, name: &str) -> Result<Package, Problem> {
        self.package(name, "mod")
    }

    /// The files of the package with exactly this id.
    pub(crate) fn installed(&self, id: &str) -> Option<&Folder> {
        self.packages.get(id).map(|package| &package.folder)
    }

    /// A game by its id.
    pub fn game(&self, id: &str) -> Result<Package, Problem> {
        let games = || self.games().map(|game| &game.manifest.id);
        let package = self.package(id, "game")?;
        (package.manifest.kind == Kind::Game)
            .then_some(package)
            .ok_or_else(|| Problem::new(unknown("game", id, games())))
    }

    /// `what` is `mod`, `game` or `package`.
    pub(super) fn package(&self, name: &str, what: &str) -> Result<Package, Problem> {
        let broken = |shelf: &str| self.broken.get(&format!("{shelf}/{name}"));
        if let Some(package) = self.packages.get(name) {
            Ok(package.clone())
        } else if let Some(problem) = broken("scripts").or(broken("mods")) {
            Err(problem.clone())
        } else if what == "mod" && Path::new(name).exists() {
            Package::read(Folder::read(name.as_ref())?)
        } else {
            let kind = if what == "game" { Kind::Game } else { Kind::Mod };
            let known = self.of_kind(kind).map(|package| &package.manifest.id);
            Err(Problem::new(unknown(what, name, known)))
        }
    }

    /// The name that will find a scenario or a package again: its id if it is the one installed,
    /// or else its whole path.
    pub(super) fn lasting_name(&self, id: &str, folder: &Folder) -> String {
        let scenario = self.scenarios.get(id).map(|one| &one.folder);
        let installed = scenario.or(self.packages.get(id).map(|one| &one.folder));
        match &folder.path {
            Some(path) if installed.is_none_or(|one| one.path != folder.path) => path.to_string_lossy().into(),
            _ => id.into(),
        }
    }

    /// The same library with a package added, or put in the place of the one with its id.
    pub fn with(&self, package: Package) -> Self {
        let mut library = self.clone();
        (library.packages).insert(package.manifest.id.clone(), package);
        library
    }

    fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Package> {
        (self.packages.values()).filter(move |package| package.manifest.kind == kind)
    }

    fn shelve(&mut self, name: &str, folder: Folder) {
        let root = folder.root.clone();
        let leaf = name.rsplit('/').next().unwrap_or(name);
        let twice = |id: &str, other: &Folder| {
            let message = format!("'{id}' is already the id of {}", other.root);
            let problem = Problem::new(message).in_file(&root);
            Err(problem.hint("give one of them another id"))
        };
        let shelved = if name.starts_with("scenarios/") {
            Scenario::read(leaf, folder).and_then(|new| match self.scenarios.get(&new.id) {
                Some(old) => twice(&new.id, &old.folder),
                None => {
                    self.scenarios.insert(new.id.clone(), new);
                    Ok(())
                }
            })
        } else {
            Package::read(folder).and_then(|new| match self.packages.remove(&new.manifest.id) {
                // A mod never displaces a game or a system.
                Some(old) => {
                    let id = new.manifest.id.clone();
                    let (kept, lost) = match old.manifest.kind {
                        Kind::Mod if new.manifest.kind != Kind::Mod => (new, old),
                        _ => (old, new),
                    };
                    let clash = twice(&id, &kept.folder).map_err(|p| p.in_file(&lost.folder.root));
                    self.packages.insert(id, kept);
                    clash
                }
                None => {
                    self.packages.insert(new.manifest.id.clone(), new);
                    Ok(())
                }
            })
        };
        if let Err(problem) = shelved {
            self.note(name, problem);
        }
    }

    fn note(&mut self, name: &str, problem: Problem) {
        self.broken.insert(name.into(), problem.clone());
        self.problems.push(problem);
    }
}
