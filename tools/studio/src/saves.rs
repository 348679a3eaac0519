//! The autosaves. Each game has a file of its own, so a new one never overwrites the last.

use flagplot_core::Save;
use flagplot_core::home::{saves as folder, stem};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const PREFIX: &str = "auto-";

/// A path for a new game's autosave that no other game has.
pub fn unused(home: &Path, title: &str) -> PathBuf {
    (1..)
        .map(|number| format!("{PREFIX}{}-{number}.{}", stem(title), Save::EXTENSION))
        .map(|name| folder(home).join(name))
        .find(|path| !path.exists())
        .expect("some number is free")
}

pub fn is_autosave(home: &Path, path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    path.parent() == Some(&folder(home)) && name.starts_with(PREFIX)
}

pub fn is_by_mail(path: &Path) -> bool {
    path.file_name().unwrap_or_default().to_string_lossy().starts_with("mail-")
}

/// The saves in the home folder, newest first.
pub fn recent(home: &Path) -> Vec<(SystemTime, PathBuf)> {
    let entries = std::fs::read_dir(folder(home)).into_iter().flatten().flatten();
    let mut saves: Vec<_> = entries
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .filter(|(_, path)| path.extension().is_some_and(|end| end == Save::EXTENSION))
        .collect();
    saves.sort_by(|a, b| b.cmp(a));
    saves
}
