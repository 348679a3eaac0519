//! The log: events as they were recorded, and as one side reads them.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One line of a sum: a die modifier, or a share of a strength.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Term {
    pub name: String,
    pub value: i64,
    pub rule: Option<String>,
    /// The package that supplied it.
    pub package: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub natural: i64,
    pub total: i64,
    pub modifiers: Vec<Term>,
    /// Somebody gave the face; the program did not roll it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub typed: bool,
}

/// The table cell that decided something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    pub table: String,
    pub row: String,
    pub column: String,
    pub value: String,
    /// `printed`, `estimated` or a package's id.
    pub source: String,
}

/// An event as one side reads it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    pub kind: String,
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    /// It folds under the entry before it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub detail: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<String>,
    /// With `at`, a strike; with `path`, a move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub path: Vec<String>,
    /// The pieces that took the path.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub movers: Vec<String>,
    /// What a strength is made of.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub terms: Vec<Term>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roll: Option<Roll>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<Cell>,
}

/// A word for a blank in an event's text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mention {
    pub word: String,
    /// The sides, as bits, that did not know this piece at the time.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub unknown_to: u8,
}

fn is_zero(bits: &u8) -> bool {
    *bits == 0
}

/// An event as it was recorded: an entry with its blanks unfilled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Event {
    pub entry: Entry,
    pub blanks: BTreeMap<String, Vec<Mention>>,
    pub movers: Vec<Mention>,
    pub seen_by: Option<u8>,
    /// About how much memory it takes.
    #[serde(skip)]
    pub bytes: usize,
}

/// Splits a template into plain text, each followed by the name of a blank or by nothing.
pub(crate) fn parts(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let blank = text.split_once('{').and_then(|(plain, tail)| Some((plain, tail.split_once('}')?)));
        Some(match blank {
            Some((plain, (name, tail))) => {
                rest = Some(tail);
                (plain, Some(name))
            }
            None => (text, None),
        })
    })
}

impl Event {
    /// The entry for one side, or in full for none. Nothing if the side does not see it.
    pub fn read(&self, side: Option<u8>) -> Option<Entry> {
        if side.is_some() && self.seen_by.is_some() && side != self.seen_by {
            return None;
        }
        let known = |mention: &&Mention| side.is_none_or(|s| mention.unknown_to & 1 << s == 0);
        let mut entry = self.entry.clone();
        entry.movers = (self.movers.iter().filter(known)).map(|mention| mention.word.clone()).collect();
        entry.text.clear();
        // A long blank that is repeated without end would multiply the text.
        let words: usize = self.blanks.values().flatten().map(|mention| mention.word.len() + 16).sum();
        let room = 4 * (self.entry.text.len() + words);
        for (plain, blank) in parts(&self.entry.text) {
            if entry.text.len() > room {
                break;
            }
            entry.text += plain;
            if let Some(mentions) = blank.and_then(|name| self.blanks.get(name)) {
                // The hidden are counted at the end, so that their places in the list tell nothing.
                let mut words: Vec<String> =
                    (mentions.iter().filter(known)).map(|mention| mention.word.clone()).collect();
                match mentions.len() - words.len() {
                    0 => {}
                    1 => words.push("a hidden piece".into()),
                    hidden => words.push(format!("{hidden} hidden pieces")),
                }
                entry.text += &in_words(&words);
            }
        }
        Some(entry)
    }
}

fn in_words(words: &[String]) -> String {
    match words {
        [] => "nothing".into(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// The log as plain text, with each detail, die and table cell indented under its event.
pub fn as_text(log: &[Entry]) -> String {
    let cited = |rule: &Option<String>| rule.as_ref().map(|rule| format!(" [{rule}]")).unwrap_or_default();
    let sum = |terms: &[Term]| {
        String::from_iter(terms.iter().map(|term| format!(", {:+} {}{}", term.value, term.name, cited(&term.rule))))
    };
    let mut text = String::new();
    for entry in log {
        let indent = if entry.detail { "  " } else { "" };
        let mut lines = vec![format!("{}{}", entry.text, cited(&entry.rule))];
        if let Some(terms) = sum(&entry.terms).strip_prefix(", ") {
            lines.push(format!("  Made of: {terms}"));
        }
        if let Some(Roll { natural, total, modifiers, typed }) = &entry.roll {
            let how = if *typed { " (typed in)" } else { "" };
            let outcome = if modifiers.is_empty() { String::new() } else { format!("{} = {total}", sum(modifiers)) };
            lines.push(format!("  Die: {natural}{how}{outcome}"));
        }
        if let Some(Cell { table, row, column, value, source }) = &entry.cell {
            lines.push(format!("  Table {table}, row {row}, column {column}: {value} ({source})"));
        }
        // A script's text must not steer the terminal that shows it.
        text.extend(lines.iter().map(|line| format!("{indent}{}\n", line.replace(char::is_control, " "))));
    }
    text
}
