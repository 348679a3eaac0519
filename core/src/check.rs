//! Checking content, and running its rule tests.

use crate::content::{Bundle, Item, Kind, Library, Package, Selection};
use crate::game::Tester;
use crate::{Game, Level, Problem};

/// The outcome of one rule test.
#[derive(Clone, Debug)]
pub struct TestResult {
    pub file: String,
    pub name: String,
    pub failure: Option<Problem>,
}

/// In a trial game, both sides' views are drawn once in this many decisions.
const VIEW_EVERY: usize = 10;

fn selection_with(package: &Package) -> Selection {
    let is_mod = package.manifest.kind == Kind::Mod;
    Selection { mods: Vec::from_iter(is_mod.then(|| package.manifest.id.clone())), ..Selection::default() }
}

impl Library {
    /// A scenario's bundle, or a package's with each scenario that it names or each game that it suits.
    fn bundles_for(&self, item: &Item, setting: &Setting) -> Vec<Result<Bundle, Problem>> {
        let mut selection = setting.selection.clone();
        let package = match item {
            Item::Scenario(scenario) => return vec![self.bundle_of(scenario.clone(), &selection)],
            Item::Package(package) => package,
        };
        let library = self.with(package.clone());
        selection.mods.extend(selection_with(package).mods);
        let in_scenario = |id: &String| {
            let unplaced = |problem: Problem| match problem.file {
                None => package.problem_at(id, problem.message),
                Some(_) => problem,
            };
            library.bundle(&Selection { scenario: id.clone(), ..selection.clone() }).map_err(unplaced)
        };
        if !selection.scenario.is_empty() {
            return vec![in_scenario(&selection.scenario)];
        } else if !package.manifest.scenarios.is_empty() {
            return package.manifest.scenarios.iter().map(in_scenario).collect();
        } else if let Some(game) = &setting.game {
            return vec![library.bare_bundle(game, &selection)];
        }
        let games = library.games().map(|game| &game.manifest.id);
        let games = games.filter(|game| library.suits(package, game));
        let bundles: Vec<_> = games.map(|game| library.bare_bundle(game, &selection)).collect();
        match package.manifest.games.first().filter(|_| bundles.is_empty()) {
            Some(game) => {
                vec![library.bare_bundle(game, &selection).map_err(|problem| package.problem_at(game, problem.message))]
            }
            None => bundles,
        }
    }

    /// Every problem that can be found in a package or a scenario. A scenario is also played, and so
    /// is each game's first scenario under a mod.
    pub fn check(&self, item: &Item) -> Vec<Problem> {
        let mut problems = Vec::from_iter(item.folder().chapters().filter_map(|(_, chapter)| chapter.err()));
        for bundle in self.bundles_for(item, &Setting::default()) {
            problems.extend(bundle.map_or_else(|problem| vec![problem], |bundle| check_bundle(&bundle)));
        }
        if let Item::Package(package) = item
            && package.manifest.kind == Kind::Mod
            && package.manifest.scenarios.is_empty()
            && problems.is_empty()
        {
            let library = self.with(package.clone());
            for game in self.games().filter(|game| library.suits(package, &game.manifest.id)) {
                let first = self.scenarios().find(|one| one.file.game == game.manifest.id);
                let bundle = first.map(|one| library.bundle_of(one.clone(), &selection_with(package)));
                problems.extend(bundle.into_iter().flatten().flat_map(|one| check_bundle(&one)));
            }
        }
        problems.dedup();
        problems
    }

    /// Runs the rule tests of a package or a scenario: all, or those whose path starts with `only`.
    ///
    /// Lines such as `-- option: weather=true`, `-- game: ID`, `-- scenario: ID` and `-- mod: ID` in a test file say
    /// what that file is run with.
    pub fn test(&self, item: &Item, only: &str) -> Vec<TestResult> {
        let (folder, mut results) = (item.folder(), Vec::new());
        let id = match item {
            Item::Package(package) => &package.manifest.id,
            Item::Scenario(_) => "scenario",
        };
        let mut loaded = None;
        for path in folder.tests().filter(|path| path.starts_with(only)) {
            let options = Setting::of(&folder.files[path]);
            if loaded.as_ref().is_none_or(|(with, _)| *with != options) {
                let bundles = self.bundles_for(item, &options).into_iter();
                let testers: Vec<_> = bundles.map(|bundle| Tester::new(bundle?)).collect();
                loaded = Some((options, testers));
            }
            let file = format!("{}/{path}", folder.root);
            for tester in loaded.iter_mut().flat_map(|(_, testers)| testers) {
                let outcomes = tester.as_mut().map_err(|problem| problem.clone()).and_then(|tester| {
                    let mut outcomes = tester.run_file(id, path)?;
                    let audit = tester.audit().into_iter();
                    outcomes.extend(audit.map(|one| ("the rules keep no state of their own".into(), Some(one))));
                    Ok(outcomes)
                });
                let outcomes = outcomes.unwrap_or_else(|problem| vec![("loading".into(), Some(problem))]);
                results.extend(outcomes.into_iter().map(|(name, failure)| TestResult {
                    file: file.clone(),
                    name,
                    failure,
                }));
            }
        }
        results
    }
}

/// What a test file asks to be run with.
#[derive(Default, PartialEq)]
struct Setting {
    game: Option<String>,
    selection: Selection,
}

impl Setting {
    fn of(test: &str) -> Self {
        let values = |key: &'static str| test.lines().filter_map(move |line| Some(line.strip_prefix(key)?.trim()));
        let options = values("-- option:").filter_map(|setting| setting.split_once('='));
        let selection = Selection {
            scenario: values("-- scenario:").next().unwrap_or_default().into(),
            mods: values("-- mod:").map(String::from).collect(),
            options: options.map(|(id, value)| (id.trim().into(), value.trim().into())).collect(),
        };
        Self { game: values("-- game:").next().map(String::from), selection }
    }
}

fn check_bundle(bundle: &Bundle) -> Vec<Problem> {
    let mut problems = Vec::from_iter(bundle.review().findings.into_iter().map(|finding| finding.problem));
    if !problems.is_empty() {
        return problems;
    }
    let mut game = match Game::idle(bundle.clone()) {
        Ok(game) => game,
        Err(problem) => return vec![problem],
    };
    problems.extend(game.reference().err());
    if problems.is_empty() && !bundle.scenario.id.is_empty() {
        for &level in Level::QUICK {
            problems.extend(trial(&mut game, level).err());
            problems.extend(game.stumbles().iter().cloned());
        }
        problems.extend(game.host().audit());
    }
    let locate = |problem: Problem| match problem.file {
        None if !bundle.scenario.id.is_empty() => problem.in_file(&bundle.scenario.folder.root),
        _ => problem,
    };
    problems.into_iter().map(locate).collect()
}

/// Plays a game with views drawn along the way, then again in a fresh interpreter without them.
fn trial(game: &mut Game, level: Level) -> Result<(), Problem> {
    let mut twin = Game::new(game.bundle().clone(), 1)?;
    twin.play_out(|_| level)?;
    game.restart(1)?;
    for count in 0..=twin.decisions() * 2 {
        if count % VIEW_EVERY == 0 || game.to_move().is_none() {
            for side in twin.bundle().sides() {
                game.view(&side.id)?;
            }
        }
        match game.to_move() {
            Some(_) => game.play(level)?,
            None => break,
        }
    }
    match game.digest() == twin.digest() {
        true => Ok(()),
        false => Err(Problem::new("the same seed gave two different games")
            .hint("loop with ipairs or pairs, and keep what changes in lib.state")),
    }
}
