//! What can go wrong, in words for the person who can put it right.

use serde::{Deserialize, Serialize};
use std::fmt;

/// A fault in content, in a script or in a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, thiserror::Error)]
pub struct Problem {
    pub file: Option<String>,
    /// Counted from 1.
    pub line: Option<usize>,
    pub message: String,
    pub source_line: Option<String>,
    pub hint: Option<String>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    pub fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.file = Some(file.to_string());
        self
    }

    /// Points at a line of `text`, which is the file's content.
    pub fn at_line(mut self, text: &str, line: usize) -> Self {
        self.line = Some(line);
        self.source_line =
            (text.lines().nth(line.saturating_sub(1))).map(|source| source.trim_ascii().chars().take(200).collect());
        self
    }

    /// Points at the first line of `text` that holds `needle`, if one does.
    pub fn at_text(self, text: &str, needle: &str) -> Self {
        let holds = |line: &str| line.contains(needle) && !line.trim_start().starts_with("//");
        match text.lines().position(holds) {
            Some(index) => self.at_line(text, index + 1),
            None => self,
        }
    }

    /// For a syntax error: points out what a word processor or a web page has put in the line.
    pub(crate) fn suspect_pasting(self) -> Self {
        let holds = |signs: &[char]| self.source_line.as_ref().is_some_and(|line| line.contains(signs));
        if holds(&['“', '”', '‘', '’']) {
            self.hint("this line has curly quotes; only straight ones enclose text")
        } else if holds(&['\u{a0}', '\u{200b}']) {
            self.hint("this line has a no-break or invisible space, as pasted text often does; type it again")
        } else {
            self
        }
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = match (&self.file, self.line) {
            (Some(file), Some(line)) => format!("{file}:{line}: "),
            (Some(file), None) => format!("{file}: "),
            _ => String::new(),
        };
        let source = self.source_line.iter().filter(|line| !line.is_empty()).map(|line| format!("\n    | {line}"));
        let hint = self.hint.iter().map(|hint| format!("\n    hint: {hint}"));
        f.write_str(&printable(&String::from_iter([place, self.message.clone()].into_iter().chain(source).chain(hint))))
    }
}

/// Without the characters by which a file's text could steer the terminal that shows it.
pub fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), " ")
}

/// Why the rules do not allow something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    pub why: String,
    pub rule: Option<String>,
}

impl Refusal {
    pub(crate) fn new(why: impl Into<String>) -> Self {
        Self { why: why.into(), rule: None }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.rule {
            Some(rule) => write!(f, "{} ({rule})", self.why),
            None => write!(f, "{}", self.why),
        }
    }
}

/// Why something was not done. Either way, the game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    #[error("{0}")]
    Refused(Refusal),
    #[error(transparent)]
    Fault(#[from] Problem),
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// Says that `name` is not one of the `known`, and offers the nearest of them or, of a few, all.
pub fn unknown<S: AsRef<str>>(what: &str, name: &str, known: impl IntoIterator<Item = S>) -> String {
    let mut known: Vec<String> = known.into_iter().map(|s| s.as_ref().into()).collect();
    known.sort();
    let name: String = name.chars().take(80).collect();
    let lower = name.to_lowercase();
    let gap = |other: &String| {
        let other: String = other.to_lowercase().chars().take(160).collect();
        strsim::damerau_levenshtein(&lower, &other)
    };
    let nearest = (known.iter().min_by_key(|other| gap(other)))
        .filter(|other| gap(other) <= name.len().div_ceil(3).min(name.len().saturating_sub(1)));
    let advice = match nearest {
        Some(nearest) => format!("; did you mean '{nearest}'?"),
        None if (1..=24).contains(&known.len()) => format!("; choose from {}", known.join(", ")),
        None => String::new(),
    };
    format!("unknown {what}: '{name}'{advice}")
}
