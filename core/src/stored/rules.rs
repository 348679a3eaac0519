//! The rules inside a save or a turn file.

use super::{MAX_BYTES, disagreeing};
use crate::Problem;
use crate::content::files::MAX_FILES;
use crate::content::{Bundle, Folder, MAX_PACKAGES, PACKAGE_FILE, Package, SCENARIO_FILE, Scenario, Selection};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

pub(crate) const MAX_EDITIONS: usize = 1000;
/// Editions share their texts, but each parses its own scenario and manifests.
const MAX_PARSED_BYTES: usize = 96 << 20;

/// Every edition of a game's rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct StoredRules {
    /// The text of each file, once however many editions share it.
    texts: Vec<Arc<str>>,
    editions: Vec<Edition>,
}

/// Files by their positions in [`StoredRules::texts`].
type Index = BTreeMap<String, usize>;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Edition {
    selection: Selection,
    /// In load order, each with its id.
    packages: Vec<(String, Index)>,
    scenario: (String, Index),
}

impl StoredRules {
    pub fn of(bundles: &[Bundle]) -> Self {
        let (mut texts, mut positions) = (Vec::new(), HashMap::new());
        let mut index = |folder: &Folder| -> Index {
            let mut position = |text: &Arc<str>| {
                *positions.entry(text.clone()).or_insert_with(|| {
                    texts.push(text.clone());
                    texts.len() - 1
                })
            };
            folder.rules().map(|(path, text)| (path.clone(), position(text))).collect()
        };
        let editions = (bundles.iter())
            .map(|bundle| Edition {
                selection: bundle.selection.clone(),
                packages: (bundle.packages.iter().map(|one| (one.manifest.id.clone(), index(&one.folder)))).collect(),
                scenario: (bundle.scenario.id.clone(), index(&bundle.scenario.folder)),
            })
            .collect();
        Self { texts, editions }
    }

    pub fn bundles(&self) -> Result<Vec<Bundle>, Problem> {
        if self.editions.len() > MAX_EDITIONS || self.editions.iter().any(|one| one.packages.len() > MAX_PACKAGES) {
            let limits = format!("over {MAX_EDITIONS} versions of the rules, or over {MAX_PACKAGES} packages");
            return Err(Problem::new(format!("the file holds {limits}")));
        }
        let indexes = self.editions.iter().flat_map(|one| one.packages.iter().chain([&one.scenario]));
        let parsed = indexes.flat_map(|(_, index)| [PACKAGE_FILE, SCENARIO_FILE].map(|name| index.get(name))).flatten();
        if parsed.filter_map(|text| self.texts.get(*text)).map(|text| text.len()).sum::<usize>() > MAX_PARSED_BYTES {
            return Err(Problem::new(format!(
                "its scenarios and manifests come to over {} MB",
                MAX_PARSED_BYTES >> 20
            )));
        }
        self.editions.iter().map(|edition| self.bundle(edition)).collect()
    }

    /// How many editions it has.
    pub fn len(&self) -> usize {
        self.editions.len()
    }

    fn bundle(&self, edition: &Edition) -> Result<Bundle, Problem> {
        let (mut bytes, mut count) = (0, 0);
        let mut folder = |(id, index): &(String, Index)| {
            let file = |(path, &text): (&String, &usize)| Some((path.clone(), self.texts.get(text)?.clone()));
            let folder = Folder::of(
                format!("saved:{id}"),
                index.iter().map(file).collect::<Option<_>>().ok_or_else(disagreeing)?,
            );
            bytes += folder.files.values().map(|text| text.len() as u64).sum::<u64>();
            count += folder.files.len();
            match bytes > MAX_BYTES || count > MAX_FILES {
                true => Err(Problem::new(format!(
                    "the rules in it come to over {} MB or {MAX_FILES} files",
                    MAX_BYTES >> 20
                ))),
                false => Ok(folder),
            }
        };
        let packages = edition.packages.iter().map(|one| Package::read(folder(one)?)).collect::<Result<_, _>>()?;
        let name = edition.scenario.0.rsplit('/').next().unwrap_or_default();
        Bundle::new(edition.selection.clone(), packages, Scenario::read(name, folder(&edition.scenario)?)?)
    }
}
