//! What saves and turn files share: compressed JSON with a format number, and the rules inside it.

use crate::Problem;
use crate::content::files::MAX_FILES;
use crate::content::{Bundle, Folder, Package, Scenario, Selection};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};
use std::io::{Read, Write};
use std::path::Path;
use std::sync::Arc;

/// Packed or unpacked.
const MAX_BYTES: u64 = 256 << 20;
const MAX_EDITIONS: usize = 1000;
const MAX_PACKAGES: usize = 200;

pub(crate) const ENGINE: &str = env!("CARGO_PKG_VERSION");

/// A kind of file.
pub(crate) struct Format {
    /// Its `kind` field, and its name in messages.
    pub kind: &'static str,
    /// The newest version that this build reads.
    pub newest: u32,
}

#[derive(Deserialize)]
struct Heading {
    format: u32,
    kind: String,
    engine: String,
}

impl Format {
    pub fn read<T: DeserializeOwned>(&self, path: &Path) -> Result<T, Problem> {
        let mut bytes = Vec::new();
        let read = std::fs::File::open(path).and_then(|file| match file.metadata()?.len() > MAX_BYTES {
            true => Ok(usize::MAX),
            false => file.take(MAX_BYTES + 1).read_to_end(&mut bytes),
        });
        let read = read.map_err(|error| Problem::new(format!("cannot be read: {error}")));
        (read.and_then(|length| self.weigh(length)).and_then(|()| self.unpack(&bytes)))
            .map_err(|problem| problem.in_file(path.display()))
    }

    fn weigh(&self, bytes: usize) -> Result<(), Problem> {
        match bytes as u64 > MAX_BYTES {
            true => Err(Problem::new(format!("this holds over {} MB, which no {} does", MAX_BYTES >> 20, self.kind))),
            false => Ok(()),
        }
    }

    /// Reads it, compressed or not.
    pub fn unpack<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, Problem> {
        let Self { kind, newest } = *self;
        let damaged = |error: &dyn std::fmt::Display| {
            let error: String = error.to_string().chars().take(200).collect();
            Problem::new(format!("this is not a Flagplot {kind}, or it is damaged: {error}"))
                .hint("if it was sent or copied, fetch it again")
        };
        let mut json = Vec::new();
        if bytes.starts_with(&[0x1f, 0x8b]) {
            let mut unpacked = GzDecoder::new(bytes).take(MAX_BYTES + 1);
            self.weigh(unpacked.read_to_end(&mut json).map_err(|error| damaged(&error))?)?;
        } else if bytes.starts_with(b"PK") {
            return Err(Problem::new(format!("this is a zip, not a {kind}")).hint("unpack it, and open what is inside"));
        } else {
            json.extend(crate::content::decode(bytes).as_bytes());
        }
        let Heading { format, kind: found, engine } = serde_json::from_slice(&json).map_err(|error| damaged(&error))?;
        let short = |text: &str| text.chars().take(40).collect::<String>();
        if found != kind {
            return Err(Problem::new(format!("this is a {}, not a {kind}", short(&found)))
                .hint("a save's name ends in .flagplot, and a turn file's in .flagturn"));
        } else if format > newest {
            let engine = short(&engine);
            let message = format!(
                "this {kind} is format {format}, from Flagplot {engine}; this Flagplot reads up to format {newest}"
            );
            return Err(Problem::new(message).hint("install a newer Flagplot"));
        }
        serde_json::from_slice(&json).map_err(|error| damaged(&error))
    }
}

pub(crate) fn pack(data: &impl Serialize) -> Vec<u8> {
    let json = serde_json::to_vec(data).expect("plain data serialises");
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    (packer.write_all(&json).and_then(|()| packer.finish())).expect("writing to memory succeeds")
}

pub(crate) fn disagreeing() -> Problem {
    Problem::new("the file is damaged: its parts do not agree")
}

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
        self.editions.iter().map(|edition| self.bundle(edition)).collect()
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
