//! A scenario's rules as one player wants them: the mods that are on, and the one that takes the player's edits.

mod editing;
mod picture;

pub use picture::{Loaded, Picture, Source};

use crate::{HouseRule, id_from, sharing};
use flagplot_core::Problem;
use flagplot_core::content::{Item, Library, Package, Selection, Sources};
use flagplot_core::survey::Survey;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Its methods load rules and touch the disk, so they belong off a window's thread.
pub struct Variant {
    sources: Sources,
    home: PathBuf,
    game: String,
    library: Library,
    selection: Selection,
    /// The mod that the player has chosen to edit.
    preferred: Option<String>,
    /// By the fingerprint of their rules.
    surveys: BTreeMap<String, Arc<Survey>>,
    /// The last rules that loaded, and the mod that took edits then.
    loaded: Option<(Option<String>, Arc<Loaded>)>,
}

impl Variant {
    /// The title of the mod that a first edit makes.
    pub const FIRST_TITLE: &str = "My house rules";

    /// `home` is the user's folder, and one of the `sources`.
    pub fn open(sources: Sources, home: &Path, game: &str, selection: Selection) -> Self {
        let home = std::path::absolute(home).unwrap_or_else(|_| home.into());
        let library = sources.read();
        Self {
            sources,
            home,
            game: game.into(),
            library,
            selection,
            preferred: None,
            surveys: BTreeMap::new(),
            loaded: None,
        }
    }

    pub fn reread(&mut self) {
        self.library = self.sources.read();
    }

    /// Whether a folder is the user's to write in: it is in their home, or they have named it by its path.
    fn is_own(&self, path: &Path) -> bool {
        let mut named = self.selection.mods.iter().chain([&self.selection.scenario]);
        path.is_dir() && (path.starts_with(&self.home) || named.any(|name| Path::new(name) == path))
    }

    /// The name and the folder of the mod that takes edits: the preferred one, or the last of the user's that is on.
    fn own(&self) -> Option<(String, PathBuf)> {
        let folder = |name: &String| {
            // One that cannot be read is still the one being worked on.
            let path = match self.library.find_mod(name) {
                Ok(package) => package.folder.path()?.to_owned(),
                Err(_) => self.home.join("mods").join(name),
            };
            self.is_own(&path).then(|| (name.clone(), path))
        };
        let preferred = self.preferred.iter().filter(|name| self.selection.mods.contains(name));
        preferred.chain(self.selection.mods.iter().rev()).find_map(folder)
    }

    /// A mod that is turned on loads last.
    pub fn enable(&mut self, name: &str, on: bool) {
        if on != self.selection.mods.iter().any(|other| other == name) {
            self.selection.mods.retain(|other| other != name);
            self.selection.mods.extend(on.then(|| name.into()));
        }
    }

    /// Moves a mod along the load order.
    pub fn shift(&mut self, name: &str, by: isize) {
        let mods = &mut self.selection.mods;
        if let Some(from) = mods.iter().position(|other| other == name) {
            let moved = mods.remove(from);
            mods.insert(from.saturating_add_signed(by).min(mods.len()), moved);
        }
    }

    pub fn set_option(&mut self, id: &str, value: &str) {
        let offered = self.library.options(&self.selection).unwrap_or_default();
        self.selection.set_option(&offered, id, value);
    }

    /// Turns on one of the user's mods, and has edits go into it.
    pub fn edit_in(&mut self, name: &str) {
        self.enable(name, true);
        self.preferred = Some(name.into());
    }

    /// A title like the one wanted that no mod has, with a folder for it.
    fn unused(&self, wanted: &str) -> Result<(String, PathBuf), Problem> {
        if id_from(wanted).is_empty() {
            return Err(Problem::new("a mod's name needs a letter or a digit"));
        }
        let titles = [wanted.trim().to_owned()].into_iter().chain((2..).map(|number| format!("{wanted} {number}")));
        let mut places = titles.map(|title| (self.home.join("mods").join(id_from(&title)), title));
        let is_free = |(folder, title): &(PathBuf, String)| {
            let is_taken = folder.exists() || folder.with_added_extension("zip").exists();
            !is_taken && self.library.find_mod(&id_from(title)).is_err()
        };
        Ok(places.find(is_free).map(|(folder, title)| (title, folder)).expect("the numbers do not run out"))
    }

    /// Takes up a mod that has just been written, and returns its id.
    fn adopt(&mut self, house_rule: &HouseRule) -> String {
        let id = house_rule.package().manifest.id.clone();
        self.reread();
        self.edit_in(&id);
        id
    }

    /// Makes an empty mod, turns it on and has edits go into it. Returns its id.
    pub fn create(&mut self, title: &str) -> Result<String, Problem> {
        let (title, folder) = self.unused(title)?;
        let mut new = HouseRule::blank(&self.library, &folder, &self.game, Some(&title))?;
        new.save(&self.library).map(|()| self.adopt(&new))
    }

    /// Makes a copy of a mod that can be edited, and plays it in the original's place. Returns its id.
    pub fn copy(&mut self, name: &str) -> Result<String, Problem> {
        let original = self.library.find_mod(name)?;
        let (title, folder) = self.unused(&format!("{}, my version", original.manifest.title))?;
        let copy = HouseRule::copy_of(&self.library, &original, &folder, &title)?;
        let places = self.selection.mods.iter_mut().filter(|other| *other == name);
        places.for_each(|place| place.clone_from(&copy.package().manifest.id));
        Ok(self.adopt(&copy))
    }

    pub fn install(&mut self, zip: &Path) -> Result<Item, Problem> {
        sharing::install(&self.library, zip, &self.home).inspect(|_| self.reread())
    }

    pub fn export(&self, name: &str, to: &Path) -> Result<(), Problem> {
        sharing::pack(&self.library, &Item::Package(self.library.find_mod(name)?), to)
    }

    /// Whether a mod can be played with the scenario.
    pub fn suits(&self, package: &Package) -> bool {
        let Ok(scenario) = self.library.scenario(&self.selection.scenario) else { return false };
        self.library.mods_for_scenario(&scenario).iter().any(|one| one.manifest.id == package.manifest.id)
    }
}
