//! The choices made before a game starts: optional rules, and a scenario's own.

use super::{Package, Scenario, Selection};
use crate::Problem;
use crate::problem::unknown;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A choice made before a game starts. The first value is the default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleOption {
    pub id: String,
    pub title: String,
    #[serde(default = "switch")]
    pub values: Vec<String>,
    /// Options that must be on while this one is.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub needs: Vec<String>,
    /// The heading under which the window folds it away.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub section: String,
}

fn switch() -> Vec<String> {
    vec!["false".into(), "true".into()]
}

fn is_on(value: &str) -> bool {
    !matches!(value, "false" | "off")
}

impl RuleOption {
    pub fn is_switch(&self) -> bool {
        self.values.len() == 2 && self.values.iter().all(|value| value.parse::<bool>().is_ok())
    }
}

impl Selection {
    /// Sets one of the `offered` options. Those that it needs come on with it, and those that need it go off with it.
    pub fn set_option(&mut self, offered: &[RuleOption], id: &str, value: &str) {
        let on = is_on(value);
        let (mut waiting, mut settled) = (vec![(id, value)], Vec::new());
        while let Some((id, value)) = waiting.pop() {
            self.options.insert(id.into(), value.into());
            settled.push(id);
            let needs =
                |one: &str, other: &str| offered.iter().any(|o| o.id == one && o.needs.iter().any(|n| n == other));
            for other in offered.iter().filter(|other| !settled.contains(&&*other.id)) {
                let is_bound = if on { needs(id, &other.id) } else { needs(&other.id, id) };
                let present = self.options.get(&other.id).or(other.values.first());
                if is_bound && present.is_some_and(|present| is_on(present) != on) {
                    let fitting = other.values.iter().find(|value| is_on(value) == on);
                    waiting.extend(fitting.map(|value| (&*other.id, &**value)));
                }
            }
        }
    }
}

/// The scenario's own choices, then the packages' options. A choice takes the place of an option with its id.
pub(super) fn declared(packages: &[Package], scenario: &Scenario) -> Result<Vec<RuleOption>, Problem> {
    let mut declared: Vec<(&Package, &RuleOption)> = Vec::new();
    for (package, option) in
        packages.iter().flat_map(|one| one.manifest.options.iter().map(move |option| (one, option)))
    {
        if let Some((first, _)) = declared.iter().find(|(_, other)| other.id == option.id) {
            let first = first.problem_at(&option.id, String::new());
            let (file, line) = (first.file.unwrap_or_default(), first.line.unwrap_or(1));
            let message = format!("the option '{}' is already declared at {file}:{line}", option.id);
            return Err(package.problem_at(&option.id, message).hint("give one of them another id"));
        }
        declared.push((package, option));
    }
    let mut options: Vec<RuleOption> = Vec::new();
    for choice in &scenario.file.choices {
        let (id, narrowed) =
            (&choice.id, declared.iter().find(|(_, option)| option.id == choice.id).map(|(_, one)| one));
        let stray =
            narrowed.and_then(|option| Some((option, choice.values.iter().find(|one| !option.values.contains(one))?)));
        if let Some((option, value)) = stray {
            return Err(scenario.problem_at(value, unknown(&format!("value of {id}"), value, &option.values)));
        } else if choice.values.is_empty() {
            return Err(scenario.problem_at(id, format!("the choice '{id}' needs at least one value")));
        } else if options.iter().any(|other| other.id == *id) {
            return Err(scenario.problem_at(id, format!("there are two choices '{id}'")).hint("give one another id"));
        }
        let needs = narrowed.iter().flat_map(|option| &option.needs).chain(&choice.needs).cloned().collect();
        options.push(RuleOption { needs, ..choice.clone() });
    }
    let is_own = |id: &str| scenario.file.choices.iter().any(|choice| choice.id == id);
    options.extend(declared.iter().map(|(_, option)| *option).filter(|option| !is_own(&option.id)).cloned());
    let ids = || options.iter().map(|option| &option.id);
    for option in &options {
        if let Some(need) = option.needs.iter().find(|need| !ids().any(|id| id == *need)) {
            let message = unknown("option", need, ids());
            return Err(match declared.iter().find(|(_, other)| other.id == option.id && other.needs.contains(need)) {
                Some((package, _)) => package.problem_at(need, message),
                None => scenario.problem_at(need, message),
            });
        }
    }
    Ok(options)
}

/// Why an option cannot have a value.
pub(crate) fn misfit(declared: &[RuleOption], id: &str, value: &String) -> Option<String> {
    match declared.iter().find(|option| option.id == id) {
        None => Some(unknown("option", id, declared.iter().map(|option| &option.id))),
        Some(option) if !option.values.contains(value) => {
            Some(unknown(&format!("value of {id}"), value, &option.values))
        }
        Some(_) => None,
    }
}

/// Every option's value: as the scenario fixes it, as the player chooses, or else its default.
pub(super) fn settle(
    declared: &[RuleOption],
    scenario: &Scenario,
    selection: &Selection,
) -> Result<BTreeMap<String, String>, Problem> {
    let fixed = &scenario.file.options;
    if let Some(problem) =
        fixed.iter().find_map(|(id, value)| Some(scenario.problem_at(id, misfit(declared, id, value)?)))
    {
        return Err(problem);
    }
    for (id, value) in &selection.options {
        if let Some(fixed) = fixed.get(id).filter(|fixed| *fixed != value) {
            return Err(scenario.problem_at(id, format!("the scenario fixes {id} at {fixed}")));
        } else if let Some(why) = misfit(declared, id, value) {
            return Err(Problem::new(why));
        }
    }
    let mut values = BTreeMap::from_iter(declared.iter().map(|option| (option.id.clone(), option.values[0].clone())));
    values.extend(fixed.clone().into_iter().chain(selection.options.clone()));
    for option in declared.iter().filter(|option| is_on(&values[&option.id])) {
        if let Some(need) = declared.iter().find(|need| option.needs.contains(&need.id) && !is_on(&values[&need.id])) {
            let (id, message) = (&option.id, format!("'{}' needs '{}'", option.title, need.title));
            let problem = if fixed.contains_key(id) { scenario.problem_at(id, message) } else { Problem::new(message) };
            return Err(problem.hint(format!("turn the option `{}` on as well, or `{id}` off", need.id)));
        }
    }
    Ok(values)
}
