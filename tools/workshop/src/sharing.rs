//! A mod or a scenario as one zip: packing it, and installing one. A zip is never unpacked; it is read where it lies.

use flagplot_core::content::{Folder, Item, Kind, Library};
use flagplot_core::{Problem, home};
use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

/// What goes along with the rules, if it lies beside `init.lua`: notes, licences and pictures.
const EXTRAS: [&str; 6] = ["md", "txt", "pdf", "png", "jpg", "jpeg"];

/// The name of its folder or zip, once installed.
pub fn name_of(item: &Item) -> &str {
    match item {
        Item::Package(package) => &package.manifest.id,
        Item::Scenario(scenario) => scenario.id.rsplit('/').next().unwrap_or_default(),
    }
}

fn extras(folder: &Folder) -> Vec<(String, Vec<u8>)> {
    let entries = folder.path().and_then(|path| path.read_dir().ok()).into_iter().flatten().flatten();
    let extra = |entry: std::fs::DirEntry| {
        let name = entry.file_name().into_string().ok().filter(|name| !name.starts_with('.'))?;
        let ending = name.rsplit_once('.').map_or("txt".into(), |(_, ending)| ending.to_lowercase());
        let is_wanted = EXTRAS.contains(&&*ending) && entry.file_type().is_ok_and(|kind| kind.is_file());
        Some((name, std::fs::read(is_wanted.then(|| entry.path())?).ok()?))
    };
    entries.filter_map(extra).collect()
}

/// Its files under `prefix`, with each mod that it needs inside it.
fn gather(library: &Library, item: &Item, prefix: &str, into: &mut BTreeMap<String, Vec<u8>>) -> Result<(), Problem> {
    let files = item.folder().files().iter().map(|(name, text)| (name.clone(), text.as_bytes().to_vec()));
    into.extend(files.chain(extras(item.folder())).map(|(name, bytes)| (format!("{prefix}{name}"), bytes)));
    let needs = match item {
        Item::Package(package) => &package.manifest.needs,
        Item::Scenario(scenario) => &scenario.file.needs,
    };
    let is_system = |id: &str| {
        let is_it =
            |one: &Item| matches!(one, Item::Package(it) if it.manifest.id == id && it.manifest.kind != Kind::Mod);
        library.items().iter().any(is_it)
    };
    for id in needs.iter().filter(|id| !is_system(id)) {
        let inner = format!("mods/{id}/");
        let is_carried = into.keys().any(|name| name.starts_with(&format!("{prefix}{inner}")));
        if !is_carried && !prefix.contains(&inner) {
            gather(library, &Item::Package(library.find_mod(id)?), &format!("{prefix}{inner}"), into)?;
        }
    }
    Ok(())
}

/// Writes a zip that plays anywhere. The same content always gives the same bytes.
pub fn pack(library: &Library, item: &Item, to: &Path) -> Result<(), Problem> {
    let mut files = BTreeMap::new();
    gather(library, item, &format!("{}/", name_of(item)), &mut files)?;
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
    let written = files.iter().try_for_each(|(name, bytes)| {
        zip.start_file(name, options)?;
        zip.write_all(bytes).map_err(zip::result::ZipError::from)
    });
    let bytes = written.and_then(|()| zip.finish()).map_err(|error| Problem::new(error.to_string()))?;
    home::write_safely(to, bytes.get_ref())
}

/// Where an item would lie in the user's folder, without the ending of a zip.
pub fn place_for(item: &Item, home: &Path) -> PathBuf {
    match item {
        Item::Package(_) => home.join("mods").join(name_of(item)),
        Item::Scenario(scenario) => {
            home.join("scenarios").join(crate::id_from(&scenario.file.game)).join(name_of(item))
        }
    }
}

/// Whether an item would take the place of one that is not the user's own.
pub fn replaces_stock(library: &Library, item: &Item, home: &Path) -> bool {
    let is_own = |path: &Path| std::path::absolute(home).is_ok_and(|home| path.starts_with(home));
    let is_twin = |one: &&Item| place_for(one, home) == place_for(item, home);
    library.items().iter().filter(is_twin).any(|one| !one.folder().path().is_some_and(is_own))
}

/// Copies the zip of a mod or a scenario into the user's folder, and returns it as installed. An earlier zip of the
/// same name is kept beside it, with `.old` added. A folder of that name is the user's own work, and is never replaced.
pub fn install(library: &Library, zip: &Path, home: &Path) -> Result<Item, Problem> {
    let refuse = |why: String, hint: &str| Err(Problem::new(why).in_file(zip.display()).hint(hint));
    if zip.is_dir() {
        return refuse("this is a folder".into(), "zip it with `flagplot pack`, or move it into your own folder");
    }
    let item = Item::read(zip)?;
    let (name, place) = (name_of(&item), place_for(&item, home));
    let target = place.with_file_name(format!("{name}.zip"));
    if let Item::Package(package) = &item {
        let is_twin = |one: &&Item| matches!(one, Item::Package(_)) && name_of(one) == name;
        let items = library.items();
        let twin = items.iter().find(is_twin);
        let is_own = |path: &&Path| std::path::absolute(home).is_ok_and(|home| path.starts_with(home));
        let own = twin.and_then(|one| one.folder().path()).filter(is_own);
        if package.manifest.kind != Kind::Mod
            || matches!(twin, Some(Item::Package(it)) if it.manifest.kind != Kind::Mod)
        {
            return refuse(
                format!("'{name}' is a game or a system, not a mod"),
                "those go in scripts/ in your own folder",
            );
        } else if let Some(own) = own.filter(|own| own.file_name() != target.file_name()) {
            return refuse(
                format!("you have a mod '{name}' already, at {}", own.display()),
                "move that one away first",
            );
        }
    }
    if let Item::Scenario(scenario) = &item
        && let Err(problem) = library.game(&scenario.file.game)
    {
        return refuse(problem.message, "install its game first, or correct `game` in scenario.ron");
    }
    if name.is_empty() || name.starts_with('.') {
        return refuse("a name that starts with a full stop is hidden".into(), "rename the zip");
    }
    if place.exists() {
        return refuse(format!("you have '{name}' already, at {}", place.display()), "move that one away first");
    }
    let read =
        |path: &Path| std::fs::read(path).map_err(|error| Problem::new(error.to_string()).in_file(path.display()));
    let bytes = read(zip)?;
    if let Some(old) = read(&target).ok().filter(|old| *old != bytes) {
        home::write_safely(&place.with_file_name(format!("{name}.zip.old")), &old)?;
    }
    home::write_safely(&target, &bytes)?;
    Item::read(&target)
}
