//! The user's folder, and writing to it without risk.

use crate::Problem;
use std::io::Write;
use std::path::{Path, PathBuf};

/// Where the user's mods, scenarios and saves live: `FLAGPLOT_HOME`, or the platform's
/// folder for application data.
pub fn folder() -> PathBuf {
    let chosen = std::env::var_os("FLAGPLOT_HOME").filter(|path| !path.is_empty());
    (chosen.map(PathBuf::from)).or_else(|| Some(usual()?.data_dir().to_owned())).unwrap_or_else(|| ".flagplot".into())
}

fn usual() -> Option<directories::ProjectDirs> {
    directories::ProjectDirs::from("", "", "Flagplot")
}

/// Where settings are kept: the platform's folder for them, unless the user's folder has been moved.
pub fn settings(home: &Path) -> PathBuf {
    usual().filter(|usual| usual.data_dir() == home).map_or_else(|| home.into(), |usual| usual.config_dir().into())
}

/// Where games are saved, in the user's folder.
pub fn saves(home: &Path) -> PathBuf {
    home.join("saves")
}

/// Where the user would look for a file that is to be sent, or has come.
pub fn downloads() -> Option<PathBuf> {
    let user = directories::UserDirs::new()?;
    Some(user.download_dir().filter(|folder| folder.is_dir()).unwrap_or(user.home_dir()).into())
}

/// A file name for a title: `The Big Push!` gives `the-big-push`.
pub fn stem(title: &str) -> String {
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join("-").to_lowercase().chars().take(48).collect()
}

/// Writes a temporary file and renames it, so that a failure leaves any old file whole.
pub fn write_safely(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    replace_with(path, |file| file.write_all(bytes)).map_err(|error| {
        Problem::new(format!("cannot be written: {error}"))
            .in_file(path.display())
            .hint("check that the folder can be written to and that the disk has room")
    })
}

fn replace_with(path: &Path, write: impl FnOnce(&mut std::fs::File) -> std::io::Result<()>) -> std::io::Result<()> {
    let folder = path.parent().filter(|parent| parent != &Path::new(""));
    let folder = folder.unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    // A temporary file is private by default, and this one is to be like any other of the user's.
    let mut temporary = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    if let Some(old) = path.metadata().ok().filter(|old| old.is_file() && !old.permissions().readonly()) {
        temporary.as_file().set_permissions(old.permissions()).ok();
    }
    write(temporary.as_file_mut())?;
    temporary.as_file().sync_all()?;
    temporary.persist(path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_midway_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        write_safely(&path, b"old").unwrap();
        let failed = replace_with(&path, |file| {
            file.write_all(b"half")?;
            Err(std::io::ErrorKind::StorageFull.into())
        });
        assert!(failed.is_err());
        assert_eq!(std::fs::read(&path).unwrap(), b"old");
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_new_file_has_the_usual_permissions_and_an_old_one_keeps_its_own() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let [usual, path] = ["usual", "game"].map(|name| folder.path().join(name));
        let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        std::fs::write(&usual, "").unwrap();
        write_safely(&path, b"old").unwrap();
        assert_eq!(mode(&path), mode(&usual));
        std::fs::set_permissions(&path, std::fs::Permissions::from_mode(0o660)).unwrap();
        write_safely(&path, b"new").unwrap();
        assert_eq!(mode(&path), 0o660);
    }

    #[test]
    fn a_rename_that_fails_leaves_what_was_there() {
        let folder = tempfile::tempdir().unwrap();
        let inner = folder.path().join("game/inner");
        write_safely(&inner, b"old").unwrap();
        assert!(write_safely(&folder.path().join("game"), b"new").is_err());
        assert_eq!(std::fs::read(&inner).unwrap(), b"old");
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
