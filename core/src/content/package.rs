//! Packages and scenarios: a folder of files, and what its `.ron` says.

use super::manifest::{API_VERSION, PACKAGE_FORMAT, SCENARIO_FORMAT};
use super::{Files, Kind, Manifest, ScenarioFile};
use crate::Problem;
use crate::problem::unknown;
use crate::state::MAX_SIDES;
use serde::Deserializer;
use serde::de::{DeserializeOwned, IgnoredAny, MapAccess, Visitor};
use std::path::PathBuf;

pub const PACKAGE_FILE: &str = "package.ron";
pub const SCENARIO_FILE: &str = "scenario.ron";

/// The files of one package or scenario.
#[derive(Clone, Debug, Default)]
pub struct Folder {
    /// How errors name it.
    pub root: String,
    pub(crate) files: Files,
    /// Where it is on disk, unless it is embedded or saved.
    pub(crate) path: Option<PathBuf>,
}

/// A game, a system or a mod.
#[derive(Clone, Debug)]
pub struct Package {
    pub manifest: Manifest,
    pub folder: Folder,
}

#[derive(Clone, Debug, Default)]
pub struct Scenario {
    /// `GAME/name`, after its folder.
    pub id: String,
    pub file: ScenarioFile,
    pub folder: Folder,
}

impl Folder {
    /// Its scripts and data files.
    pub fn files(&self) -> &Files {
        &self.files
    }

    /// Files that are on no disk. `root` is how errors name them.
    pub fn of(root: impl Into<String>, files: Files) -> Self {
        Self { root: root.into(), files, path: None }
    }

    /// A mod that travels inside it, under `mods/`, because it needs that mod.
    pub(super) fn carried(&self, id: &str) -> Option<Result<Package, Problem>> {
        let inner = format!("mods/{id}");
        let folder = Self::of(format!("{}/{inner}", self.root), super::files::under(&self.files, &inner));
        let is_that_mod = |one: &Package| one.manifest.id == id && one.manifest.kind == Kind::Mod;
        let package = folder.files.contains_key(PACKAGE_FILE).then(|| Package::read(folder))?;
        Some(package).filter(|read| read.as_ref().map_or(true, is_that_mod))
    }

    /// Its folder or zip on disk, unless it is embedded or saved.
    pub fn path(&self) -> Option<&std::path::Path> {
        self.path.as_deref()
    }

    pub(crate) fn problem(&self, name: &str, message: impl Into<String>) -> Problem {
        Problem::new(message).in_file(format!("{}/{name}", self.root))
    }

    /// A problem at the first line of a file that holds `needle`.
    pub(crate) fn problem_at(&self, name: &str, needle: &str, message: String) -> Problem {
        let text = self.files.get(name).map_or("", |text| text);
        self.problem(name, message).at_text(text, needle)
    }

    /// Reads a `.ron` file whose `format` may be at most `newest`.
    pub fn parse<T: DeserializeOwned>(&self, name: &str, newest: u32) -> Result<T, Problem> {
        let Some(text) = self.files.get(name) else {
            let known = self.files.keys().filter(|path| path.ends_with(".ron"));
            return Err(Problem::new(unknown("file", name, known)).in_file(&self.root));
        };
        if let Some(format) = format_of(text).filter(|format| *format > newest) {
            let message = format!("this is format {format}; this Flagplot reads up to {newest}");
            let problem = self.problem_at(name, "format", message);
            return Err(problem.hint("install a newer Flagplot"));
        }
        let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
        options.from_str(text).map_err(|error| {
            let message = match error.code {
                ron::Error::NoSuchStructField { expected, found, .. } => unknown("field", &found, expected),
                ron::Error::NoSuchEnumVariant { expected, found, .. } => unknown("value", &found, expected),
                other => other.to_string(),
            };
            self.problem(name, message).at_line(text, error.span.end.line).suspect_pasting()
        })
    }

    /// The paths of its rule tests. Helpers for them go in `tests/support.lua` or `tests/support/`.
    pub(crate) fn tests(&self) -> impl Iterator<Item = &str> {
        let is_support = |path: &str| path == "support.lua" || path.starts_with("support/");
        self.files.keys().map(String::as_str).filter(move |path| {
            let inner = path.strip_prefix("tests/");
            path.ends_with(".lua") && inner.is_some_and(|inner| !is_support(inner))
        })
    }

    /// The files that make the rules: all but the tests and the rules reference.
    pub(crate) fn rules(&self) -> impl Iterator<Item = (&String, &std::sync::Arc<str>)> {
        (self.files.iter()).filter(|(path, _)| !path.starts_with("tests/") && !super::handbook::is_chapter(path))
    }
}

/// A newer format may not parse at all, so this reads no further than its number.
fn format_of(text: &str) -> Option<u32> {
    struct Finder<'a>(&'a mut Option<u32>);

    impl<'de> Visitor<'de> for Finder<'_> {
        type Value = ();

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("fields")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
            while fields.next_key::<String>()?.is_some_and(|name| name != "format") {
                fields.next_value::<IgnoredAny>()?;
            }
            fields.next_value().map(|format| *self.0 = Some(format))
        }
    }
    let mut found = None;
    ron::Deserializer::from_str(text).ok()?.deserialize_any(Finder(&mut found)).ok();
    found
}

impl Package {
    /// Reads and vets its `package.ron`.
    pub fn read(folder: Folder) -> Result<Self, Problem> {
        let manifest: Manifest = folder.parse(PACKAGE_FILE, PACKAGE_FORMAT)?;
        let Manifest { id, api, sides, .. } = &manifest;
        let plain = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
        let is_game = manifest.kind == Kind::Game;
        let (near, message) = if *api > API_VERSION {
            let message = format!("it needs Lua API {api}; this Flagplot has {API_VERSION}");
            ("api:", message)
        } else if id.is_empty() || !id.chars().all(plain) {
            ("id:", "an id has only letters, digits, - and _".into())
        } else if ["lib", "host", "scenario"].contains(&id.as_str()) {
            ("id:", format!("the id '{id}' is reserved; choose another"))
        } else if is_game && (manifest.map.is_none() || !(1..=MAX_SIDES).contains(&sides.len())) {
            let message = format!("a game needs a `map` and 1 to {MAX_SIDES} `sides`");
            ("kind:", message)
        } else if manifest.options.iter().any(|one| one.values.is_empty()) {
            ("values:", "an option needs at least one value".into())
        } else if !folder.files.contains_key("init.lua") {
            let message = unknown("file", "init.lua", folder.files.keys());
            let problem = Problem::new(message).in_file(&folder.root);
            return Err(problem.hint("a package's rules start in init.lua"));
        } else {
            return Ok(Self { manifest, folder });
        };
        Err(folder.problem_at(PACKAGE_FILE, near, message))
    }

    pub(crate) fn problem_at(&self, id: &str, message: String) -> Problem {
        (self.folder).problem_at(PACKAGE_FILE, &format!("\"{id}\""), message)
    }
}

impl Scenario {
    /// Reads its `scenario.ron`. `name` is that of its folder.
    pub fn read(name: &str, folder: Folder) -> Result<Self, Problem> {
        let file: ScenarioFile = folder.parse(SCENARIO_FILE, SCENARIO_FORMAT)?;
        Ok(Self { id: format!("{}/{name}", file.game), file, folder })
    }

    /// A problem at the first line of `scenario.ron` that quotes `word`.
    pub(crate) fn problem_at(&self, word: &str, message: String) -> Problem {
        (self.folder).problem_at(SCENARIO_FILE, &format!("\"{word}\""), message)
    }
}
