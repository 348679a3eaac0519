//! Text files, from a folder or a zip, as people really save them.

use crate::Problem;
use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

/// Texts by their path, written with `/`.
pub type Files = BTreeMap<String, Arc<str>>;

/// Far above any real package; these keep a stray folder or a hostile zip from stalling a load.
const MAX_BYTES: u64 = 64 << 20;
const MAX_DEPTH: usize = 32;
pub(crate) const MAX_FILES: usize = 20_000;

/// Whether a path is content, and not a backup, a hidden file or a picture.
pub(super) fn is_content(path: &str) -> bool {
    let hidden = |part: &str| part.starts_with('.') || part == "__MACOSX";
    let ending = path.rsplit_once('.').map(|(_, end)| end.to_lowercase());
    matches!(ending.as_deref(), Some("lua" | "ron")) && !path.split('/').any(hidden)
}

/// UTF-8, or UTF-16 with a byte-order mark, or else Windows-1252; with any line endings.
pub fn decode(bytes: &[u8]) -> Arc<str> {
    let unmarked = match std::str::from_utf8(bytes) {
        Ok(_) => encoding_rs::UTF_8,
        Err(_) => encoding_rs::WINDOWS_1252,
    };
    let (text, ..) = unmarked.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n").into()
}

/// Reads a folder or a zip. Where everything sits in one inner folder, as zipping leaves it,
/// paths start inside that.
pub fn read(path: &Path) -> Result<Files, Problem> {
    let mut reader = Reader { files: Files::new(), room: MAX_BYTES, folders: 0 };
    let read = match path.is_dir() {
        true => reader.folder(path, ""),
        false => reader.zip(path),
    };
    read.map_err(|error| {
        Problem::new(format!("cannot be read: {error}"))
            .in_file(path.display())
            .hint("a mod or a scenario is a folder, or a zip of one")
    })?;
    let files = reader.files;
    let inner = files.keys().next().and_then(|name| name.split_once('/'));
    let inner = inner.map_or(Files::new(), |(folder, _)| under(&files, folder));
    Ok(match path.is_file() && inner.len() == files.len() {
        true => inner,
        false => files,
    })
}

/// The files inside a folder, by their paths from there.
pub(super) fn under(files: &Files, folder: &str) -> Files {
    let prefix = format!("{folder}/");
    (files.iter()).filter_map(|(path, text)| Some((path.strip_prefix(&prefix)?.into(), text.clone()))).collect()
}

struct Reader {
    files: Files,
    room: u64,
    folders: usize,
}

impl Reader {
    fn file(&mut self, name: String, source: impl Read) -> std::io::Result<()> {
        if self.files.len() == MAX_FILES {
            return Err(std::io::Error::other(format!("it holds over {MAX_FILES} files")));
        }
        if self.files.contains_key(&name) {
            return Err(std::io::Error::other(format!("it holds '{name}' twice")));
        }
        sound_depth(&name)?;
        let mut bytes = Vec::new();
        self.room -= source.take(self.room).read_to_end(&mut bytes)? as u64;
        if self.room == 0 {
            let limit = MAX_BYTES >> 20;
            return Err(std::io::Error::other(format!("it holds over {limit} MB")));
        }
        self.files.insert(name, decode(&bytes));
        Ok(())
    }

    fn folder(&mut self, folder: &Path, prefix: &str) -> std::io::Result<()> {
        sound_depth(prefix)?;
        self.folders += 1;
        if self.folders > MAX_FILES {
            return Err(std::io::Error::other(format!("it holds over {MAX_FILES} folders")));
        }
        for entry in folder.read_dir()? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let (path, inner) = (entry.path(), format!("{prefix}{name}"));
            if path.is_dir() && !name.starts_with('.') {
                self.folder(&path, &format!("{inner}/"))?;
            } else if path.is_file() && is_content(&inner) {
                self.file(inner, std::fs::File::open(&path)?)?;
            }
        }
        Ok(())
    }

    fn zip(&mut self, path: &Path) -> std::io::Result<()> {
        let mut archive = zip::ZipArchive::new(std::fs::File::open(path)?)?;
        for index in 0..archive.len() {
            let entry = archive.by_index(index)?;
            let name = entry.name()?.replace('\\', "/");
            let name = name.trim_start_matches("./").to_owned();
            if name.starts_with('/') || name.contains(':') || name.split('/').any(|part| part == "..") {
                return Err(std::io::Error::other(format!("its entry '{name}' points outside it")));
            } else if entry.is_symlink() {
                return Err(std::io::Error::other(format!("its entry '{name}' is a link, not a file")));
            } else if entry.is_file() && is_content(&name) {
                self.file(name, entry)?;
            }
        }
        Ok(())
    }
}

fn sound_depth(path: &str) -> std::io::Result<()> {
    match path.matches('/').count() > MAX_DEPTH {
        true => {
            Err(std::io::Error::other(format!("its folders go over {MAX_DEPTH} deep, or a link leads in a circle")))
        }
        false => Ok(()),
    }
}
