//! What saves and turn files share: compressed JSON with a format number.

mod rules;

pub(crate) use rules::{MAX_EDITIONS, StoredRules};

use crate::{Problem, home};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::de::{DeserializeOwned, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use std::io::{Read, Write};
use std::path::Path;

/// Packed or unpacked.
const MAX_BYTES: u64 = 256 << 20;
/// In the history, and in the log.
const MAX_ENTRIES: usize = 1_000_000;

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

    /// Refuses what could not be read back, and so leaves the old file. `entries` is the length of its longest list.
    pub fn write(&self, path: &Path, data: &impl Serialize, entries: usize) -> Result<(), Problem> {
        let json = serde_json::to_vec(data).expect("plain data serialises");
        if json.len() as u64 > MAX_BYTES || entries > MAX_ENTRIES {
            let limits = format!("{} MB and {MAX_ENTRIES} moves, rolls or events", MAX_BYTES >> 20);
            return Err(Problem::new(format!("cannot be written: a {} holds at most {limits}", self.kind))
                .in_file(path.display()));
        }
        home::write_safely(path, &compress(&json))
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
    compress(&serde_json::to_vec(data).expect("plain data serialises"))
}

fn compress(json: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    (packer.write_all(json).and_then(|()| packer.finish())).expect("writing to memory succeeds")
}

/// Reads a list whose entries take far more room in memory than in the file.
pub(crate) fn bounded<'de, D: Deserializer<'de>, T: Deserialize<'de>>(source: D) -> Result<Vec<T>, D::Error> {
    struct List<T>(Vec<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for List<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(mut self, mut entries: A) -> Result<Vec<T>, A::Error> {
            while let Some(entry) = entries.next_element()? {
                if self.0.len() == MAX_ENTRIES {
                    return Err(Error::custom(format!("it has over {MAX_ENTRIES} moves, rolls or events")));
                }
                self.0.push(entry);
            }
            Ok(self.0)
        }
    }
    source.deserialize_seq(List(Vec::new()))
}

pub(crate) fn disagreeing() -> Problem {
    Problem::new("the file is damaged: its parts do not agree")
}
