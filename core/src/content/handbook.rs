//! The rules reference: what each rule number means. It is no part of the rules, so it is not saved with a game.

use super::{Bundle, Folder, Library};
use crate::Problem;
use serde::Deserialize;
use std::collections::BTreeMap;

/// The newest version of a chapter that this build reads.
const FORMAT: u32 = 1;

/// A game's chapters, with those of its mods and its scenario.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Handbook {
    pub chapters: Vec<Chapter>,
}

/// A file under `reference/`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    format: u32,
    pub title: String,
    pub topics: Vec<Topic>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    /// As the scripts cite it: a number, or a heading.
    pub rule: String,
    /// Empty where the heading is the title.
    #[serde(default)]
    pub title: String,
    /// Other citations that lead here.
    #[serde(default)]
    pub also: Vec<String>,
    /// Paragraphs. One that starts with `- ` is an item of a list.
    pub text: Vec<String>,
    /// Related topics.
    #[serde(default)]
    pub see: Vec<String>,
    /// It follows an earlier package's topic, instead of taking its place.
    #[serde(default)]
    adds: bool,
}

pub(super) fn is_chapter(path: &str) -> bool {
    path.starts_with("reference/") && path.ends_with(".ron")
}

impl Folder {
    pub(crate) fn chapters(&self) -> impl Iterator<Item = (&String, Result<Chapter, Problem>)> {
        self.files.keys().filter(|path| is_chapter(path)).map(|path| (path, self.parse(path, FORMAT)))
    }
}

impl Library {
    /// The reference for a game. A save holds none, so the installed packages supply theirs. A chapter that cannot be
    /// read is left out; [`Library::check`] reports it.
    pub fn handbook(&self, bundle: &Bundle) -> Handbook {
        let packages = bundle.packages().iter().map(|one| (&one.folder, self.installed(&one.manifest.id)));
        let scenario = (&bundle.scenario.folder, self.scenarios.get(&bundle.scenario.id).map(|one| &one.folder));
        let mut chapters: BTreeMap<&String, Chapter> = BTreeMap::new();
        for (own, installed) in packages.chain([scenario]) {
            let folder = installed.filter(|_| !own.files.keys().any(|path| is_chapter(path))).unwrap_or(own);
            for (path, chapter) in folder.chapters() {
                let Ok(Chapter { format, title, topics }) = chapter else { continue };
                let is_new = |topic: &Topic| {
                    let mut earlier = chapters.values_mut().flat_map(|chapter| &mut chapter.topics);
                    earlier.find(|one| one.rule == topic.rule).map(|one| one.revise(topic)).is_none()
                };
                let new: Vec<Topic> = topics.into_iter().filter(is_new).collect();
                let chapter = chapters.entry(path).or_default();
                (chapter.format, chapter.title) = (format, title);
                chapter.topics.extend(new);
                // Those without a number keep their order, after the rest.
                let place = |topic: &Topic| number(&topic.rule).map(|(whole, part)| (whole, part.to_owned()));
                chapter.topics.sort_by_key(|topic| place(topic).unwrap_or((u32::MAX, String::new())));
            }
        }
        Handbook { chapters: chapters.into_values().filter(|chapter| !chapter.topics.is_empty()).collect() }
    }
}

/// The two parts of a citation such as `10.61`.
fn number(rule: &str) -> Option<(u32, &str)> {
    let (whole, part) = rule.split_once('.').unwrap_or((rule, ""));
    Some((whole.parse().ok()?, part))
}

impl Topic {
    /// Such as "10.6 Anti-submarine attacks".
    pub fn heading(&self) -> String {
        match (number(&self.rule), self.title.is_empty()) {
            (_, true) => self.rule.clone(),
            (Some(_), false) => format!("{} {}", self.rule, self.title),
            (None, false) => self.title.clone(),
        }
    }

    fn revise(&mut self, later: &Self) {
        if later.adds {
            self.text.extend_from_slice(&later.text);
            self.also.extend_from_slice(&later.also);
            let unlisted: Vec<_> = later.see.iter().filter(|rule| !self.see.contains(rule)).cloned().collect();
            self.see.extend(unlisted);
        } else {
            *self = later.clone();
        }
    }
}

impl Handbook {
    pub fn topics(&self) -> impl Iterator<Item = &Topic> {
        self.chapters.iter().flat_map(|chapter| &chapter.topics)
    }

    /// The topic for a citation. A number without one falls back on the section, then the chapter, that holds it.
    pub fn topic(&self, rule: &str) -> Option<&Topic> {
        let cited = |rule: &str| {
            let own = self.topics().find(|topic| topic.rule == rule);
            own.or_else(|| self.topics().find(|topic| topic.also.iter().any(|other| other == rule)))
        };
        cited(rule).or_else(|| {
            let (whole, part) = number(rule.split([',', ' ']).next()?)?;
            let sections = (1..=part.len()).rev().filter_map(|length| part.get(..length));
            sections.chain(["0"]).find_map(|section| cited(&format!("{whole}.{section}")))
        })
    }
}
