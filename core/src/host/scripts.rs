//! The scripts of a bundle: finding them by module name, and finding an error's place in them.

use super::sandbox::OUT_OF_MEMORY;
use crate::Problem;
use crate::content::Bundle;
use crate::problem::unknown;
use crate::survey::Script;
use std::collections::BTreeMap;

macro_rules! lib {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../../../scripts/lib/", $name, ".lua")))),*]
    };
}

/// The Lua API belongs to the engine: it is not saved with a game, and no package replaces it.
const LIB: [(&str, &str); 28] = lib!(
    "admiral" "ask" "authoring" "board" "cache" "captain" "collections" "deployment" "dice" "display" "events" "guide"
    "lists" "odds" "orders" "pieces" "referee" "rules" "scenario" "sequence" "sides" "special" "state" "tables" "test"
    "units" "victory" "who"
);

const ENGINE_SCRIPTS: [&str; 7] =
    ["sandbox.lua", "reports.lua", "palette.lua", "review.lua", "rulings.lua", "console.lua", "console"];

pub(super) struct Scripts {
    by_module: BTreeMap<String, Script>,
    /// Those that are not part of the engine, by file.
    packaged: BTreeMap<String, Script>,
}

pub(super) fn module_name(package: &str, path: &str) -> Option<String> {
    Some(format!("{package}.{}", path.strip_suffix(".lua")?).replace('/', "."))
}

pub(crate) fn api_scripts() -> Vec<Script> {
    let script = |(name, text): (&str, &str)| Script {
        module: format!("lib.{name}"),
        file: format!("scripts/lib/{name}.lua"),
        text: text.into(),
    };
    LIB.map(script).into()
}

pub(crate) fn scripts_of(bundle: &Bundle) -> Vec<Script> {
    let packaged = bundle.named_folders().flat_map(|(id, folder)| {
        folder.files.iter().filter_map(move |(path, text)| {
            Some(Script { module: module_name(id, path)?, file: format!("{}/{path}", folder.root), text: text.clone() })
        })
    });
    api_scripts().into_iter().chain(packaged).collect()
}

impl FromIterator<Script> for Scripts {
    fn from_iter<T: IntoIterator<Item = Script>>(scripts: T) -> Self {
        let by_module: BTreeMap<_, _> = scripts.into_iter().map(|one| (one.module.clone(), one)).collect();
        let packaged = by_module.values().filter(|one| !one.module.starts_with("lib."));
        Self { packaged: packaged.map(|one| (one.file.clone(), one.clone())).collect(), by_module }
    }
}

impl Scripts {
    pub fn of(bundle: &Bundle) -> Self {
        scripts_of(bundle).into_iter().collect()
    }

    pub fn get(&self, name: &str) -> Option<&Script> {
        self.by_module.get(name)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Script> {
        self.by_module.values()
    }

    /// The name of the module that `require(name)` loads. Letter case counts on every platform.
    pub fn resolve(&self, name: &str) -> Result<String, String> {
        let found = [name.to_owned(), format!("{name}.init")];
        (found.into_iter().find(|name| self.by_module.contains_key(name))).ok_or_else(|| {
            let known = self.by_module.keys().map(|name| name.trim_end_matches(".init"));
            unknown("module", name, known)
        })
    }

    /// The script with this file name, unless it is part of the engine.
    pub fn packaged(&self, file: &str) -> Option<&Script> {
        self.packaged.get(file)
    }

    pub fn problem(&self, error: &mlua::Error) -> Problem {
        let (text, traceback) = unpack(error);
        let message = match self.location(&text) {
            Some((.., rest)) => rest.trim_start_matches([':', ' ']),
            None => &text,
        };
        let frames = [text.as_str()].into_iter().chain(traceback.lines());
        let problem = self.located(explained(message), frames);
        match message.starts_with("Expected ") || message.starts_with("Incomplete ") {
            true => problem.suspect_pasting(),
            false => problem,
        }
    }

    /// Blames the innermost line that the reader could have written.
    pub fn located<'a>(&self, problem: Problem, frames: impl Iterator<Item = &'a str>) -> Problem {
        let mut places = frames.filter_map(|frame| self.location(frame.trim_start()));
        match places.find_map(|(file, line, _)| Some((self.packaged(file)?, line))) {
            Some((script, line)) => problem.in_file(&script.file).at_line(&script.text, line),
            None => problem,
        }
    }

    /// Splits `file.lua:12: rest`. A path may hold any character, so only known files count.
    fn location<'a>(&self, text: &'a str) -> Option<(&'a str, usize, &'a str)> {
        let files = self.iter().map(|script| script.file.as_str());
        (files.chain(ENGINE_SCRIPTS)).find_map(|file| {
            let numbered = text.strip_prefix(file)?.strip_prefix(':')?;
            let rest = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
            let line = numbered[..numbered.len() - rest.len()].parse().ok()?;
            Some((&text[..file.len()], line, rest))
        })
    }
}

/// An error's message and its traceback.
fn unpack(error: &mlua::Error) -> (String, String) {
    let text = match error {
        mlua::Error::CallbackError { traceback, cause } => {
            return (unpack(cause).0, traceback.clone());
        }
        mlua::Error::BadArgument { pos, cause, .. } => {
            format!("argument {pos} is wrong: {}", unpack(cause).0)
        }
        mlua::Error::FromLuaConversionError { from, to, .. } => {
            let wanted = match to.to_lowercase().as_str() {
                "i64" | "u32" | "usize" => "a whole number".into(),
                other if other.contains("str") => "text".into(),
                other => format!("a {other}"),
            };
            format!("expected {wanted}, got {from}")
        }
        mlua::Error::MemoryError(_) => OUT_OF_MEMORY.into(),
        mlua::Error::SyntaxError { message, .. } | mlua::Error::RuntimeError(message) => message.clone(),
        other => other.to_string(),
    };
    let (message, traceback) = text.split_once("\nstack traceback:").unwrap_or((&text, ""));
    (message.chars().take(2000).collect(), traceback.into())
}

/// Adds advice to those of the interpreter's messages that need it.
fn explained(message: &str) -> Problem {
    const HINTS: [(&str, &str); 6] = [
        (
            "readonly table",
            "write `local` before a new variable; change a piece with pieces.set, the state with \
             state.set, and a rule with rules.wrap or rules.replace",
        ),
        ("attempt to yield", "ask only in a step, and not inside a sort, a check, a suggestion or the captain"),
        ("attempt to index", "the value before the dot or bracket is not a table; check its spelling and origin"),
        ("attempt to perform arithmetic", "a rating of none is false; write (value or 0)"),
        ("Expected ", "look for a missing comma, bracket, quote or `end` on this line or just above it"),
        ("stack overflow", "a function keeps calling itself"),
    ];
    let hint = HINTS.iter().find(|(sign, _)| message.contains(sign));
    Problem { hint: hint.map(|(_, hint)| (*hint).into()), ..Problem::new(message) }
}
