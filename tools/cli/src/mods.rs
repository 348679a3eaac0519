//! The commands for making and sharing content: `new`, `changes`, `pack`, `install`, `types` and `api`.

use crate::arguments::New;
use crate::{Outcome, say};
use flagplot_core::content::{Item, Library, Selection};
use flagplot_core::survey::Script;
use flagplot_core::{Problem, home};
use flagplot_workshop::{HouseRule, reference, sharing};
use std::path::{Path, PathBuf};

pub fn new(library: &Library, what: &New) -> Outcome {
    match what {
        New::Scenario { folder, game, from } => crate::scenarios::new(library, folder, game, from.as_deref())?,
        New::Map(asked) => crate::maps::new(library, asked)?,
        New::Mod { folder, game } => {
            HouseRule::starter(library, folder, game)?;
            say(format!("wrote {0}; edit init.lua there, and play with --mod {0}", folder.display()));
        }
    }
    Ok(())
}

/// What a mod does to each game or scenario that it suits.
pub fn changes(library: &Library, name: &str) -> Outcome {
    let package = library.find_mod(name)?;
    let (library, manifest) = (library.with(package.clone()), &package.manifest);
    let with = |scenario: &str| Selection { mods: vec![manifest.id.clone()], ..Selection::of(scenario) };
    let games = library.games().map(|game| &game.manifest.id).filter(|game| library.suits(&package, game));
    let bundles: Vec<_> = match manifest.scenarios.is_empty() {
        true => games.map(|game| (game, library.bare_bundle(game, &with("")))).collect(),
        false => manifest.scenarios.iter().map(|id| (id, library.bundle(&with(id)))).collect(),
    };
    for (title, bundle) in bundles {
        say(format!("In {title}:"));
        for change in bundle?.survey()?.changes.iter().filter(|change| change.package == manifest.id) {
            say(format!("  {}:{}: {change}", change.file, change.line.unwrap_or(1)));
        }
    }
    Ok(())
}

pub fn pack(library: &Library, name: &str, to: Option<PathBuf>) -> Outcome {
    let item = match Path::new(name).exists() {
        true => Item::read(name.as_ref())?,
        false if name.contains('/') => Item::Scenario(library.scenario(name)?),
        false => Item::Package(library.find_mod(name)?),
    };
    let to = to.unwrap_or_else(|| format!("{}.zip", sharing::name_of(&item)).into());
    sharing::pack(library, &item, &to)?;
    say(to.display());
    Ok(())
}

pub fn install(library: &Library, zip: &Path) -> Outcome {
    let item = sharing::install(library, zip, &home::folder())?;
    if sharing::replaces_stock(library, &item, &home::folder()) {
        eprintln!("warning: it takes the place of the stock '{}' until you remove it", sharing::name_of(&item));
    }
    say(format!("installed {} as {}", sharing::name_of(&item), item.folder().root));
    Ok(())
}

/// The reference for the API, or for a game's own rules.
pub fn api(library: &Library, game: Option<&str>) -> Result<String, Problem> {
    let Some(game) = game else {
        return Ok(reference::markdown("Lua API", "flagplot api", &Script::api()));
    };
    let bundle = library.bare_bundle(game, &Selection::default())?;
    let scripts = Vec::from_iter(bundle.scripts().into_iter().filter(|script| !script.module.starts_with("lib.")));
    Ok(reference::markdown(&bundle.game().manifest.title, &format!("flagplot api {game}"), &scripts))
}
