//! Everything that can be found wrong with a scenario without playing it.

use crate::content::{Bundle, SCENARIO_FILE, Scenario};
use crate::host::{Host, syntax_problems};
use crate::{Problem, deployment};
use serde::Deserialize;
use serde_json::json;

/// Each loads the rules again.
const MOST_REHEARSALS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    pub findings: Vec<Finding>,
    /// What the library's rules that are in force say, in the order of use.
    pub special_rules: Vec<String>,
    /// No score is below the first or above the second. Unknown where Lua has a say in it.
    pub scores: Option<(i64, i64)>,
}

/// A problem, and where an editor goes to show it. Positions count from 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Finding {
    pub problem: Problem,
    pub place: Option<String>,
    /// A line of the deployment.
    pub deployment: Option<usize>,
    /// A victory condition.
    pub condition: Option<usize>,
    /// A victory level.
    pub level: Option<usize>,
    /// The game cannot start.
    pub fatal: bool,
}

impl From<Problem> for Finding {
    fn from(problem: Problem) -> Self {
        Self { problem, fatal: true, ..Self::default() }
    }
}

/// A finding as `review.lua` gives it. Positions count from 1.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Found {
    message: String,
    hint: Option<String>,
    near: String,
    place: Option<String>,
    deployment: Option<usize>,
    condition: Option<usize>,
    level: Option<usize>,
    fatal: bool,
}

#[derive(Deserialize)]
struct Rehearsal {
    findings: Vec<Found>,
    scores: Option<(i64, i64)>,
}

impl Bundle {
    /// Loads the rules and rehearses the set-up.
    pub fn review(&self) -> Review {
        let mut review = Review::default();
        if let Err(problem) = self.fill(&mut review) {
            review.findings.push(problem.into());
        }
        if review.findings.is_empty() {
            review.findings = self.findings_under_other_options();
        }
        // Only loading finds these in files that are required, so each is listed once.
        for problem in syntax_problems(self).into_iter().chain(self.coast().err()) {
            let is_same = |one: &Finding| (&one.problem.file, one.problem.line) == (&problem.file, problem.line);
            if !review.findings.iter().any(is_same) {
                review.findings.push(Finding { problem, ..Finding::default() });
            }
        }
        for Finding { problem, .. } in review.findings.iter_mut().filter(|_| !self.scenario.id.is_empty()) {
            problem.file.get_or_insert_with(|| self.scenario.folder.root.clone());
        }
        review
    }

    /// Rehearses the lines that the present options leave out, under options that bring them in.
    fn findings_under_other_options(&self) -> Vec<Finding> {
        let file = &self.scenario.file;
        let (mut covered, mut findings) = (file.in_play(&self.options), Vec::new());
        let mut rehearsals = 0..MOST_REHEARSALS;
        for (index, line) in file.deployment.iter().enumerate() {
            if covered.contains(&index) || line.when.is_empty() || rehearsals.next().is_none() {
                continue;
            }
            let (mut selection, mut review) = (self.selection.clone(), Review::default());
            for (id, value) in line.when.iter().filter_map(|(id, values)| Some((id, values.first()?))) {
                selection.set_option(self.rule_options(), id, value);
            }
            let Ok(other) = Self::new(selection, self.packages.to_vec(), Scenario::clone(&self.scenario)) else {
                continue;
            };
            let failure = other.fill(&mut review).err().map(Finding::from);
            let is_new = |one: &Finding| one.deployment.is_some_and(|line| !covered.contains(&line));
            let found = review.findings.into_iter().filter(is_new).chain(failure);
            findings.extend(found.map(|one| Finding { fatal: false, ..one }));
            covered.extend(file.in_play(&other.options));
        }
        findings
    }

    fn fill(&self, review: &mut Review) -> Result<(), Problem> {
        let host = Host::load_leniently(self.clone())?;
        review.findings = host.complaints();
        review.special_rules = host.gather("special_rules", ())?;
        let flaws = deployment::flaws(&host);
        let (file, units) = (&self.scenario.file, host.unit_ids());
        let ids = file.piece_ids();
        let unusable = |index| flaws.iter().any(|flaw| flaw.spoils_line && flaw.finding.deployment == Some(index));
        let in_play = file.in_play(&self.options);
        let sound = file.arrivals().into_iter().filter(|&index| !unusable(index)).filter_map(|index| {
            let position = in_play.binary_search(&index).ok()?;
            let pieces = file.deployment[index].units.iter().zip(&ids[index]);
            let (units, ids): (Vec<_>, Vec<_>) =
                pieces.filter(|(id, _)| units.iter().any(|one| **one == ***id)).unzip();
            (!units.is_empty()).then(|| json!({"index": position + 1, "units": units, "ids": ids}))
        });
        let given = json!({"sound": Vec::from_iter(sound), "is_whole": flaws.is_empty() && review.findings.is_empty()});
        review.findings.extend(flaws.into_iter().map(|flaw| flaw.finding));
        let rehearsal: Rehearsal = host.rehearse("review.lua", include_str!("host/review.lua"), &given)?;
        review.scores = rehearsal.scores;
        review.findings.extend(rehearsal.findings.into_iter().map(|found| self.locate(found)));
        Ok(())
    }

    fn locate(&self, found: Found) -> Finding {
        let Found { message, hint, near, place, fatal, .. } = found;
        let [deployment, condition, level] =
            [found.deployment, found.condition, found.level].map(|position| position?.checked_sub(1));
        let deployment =
            deployment.and_then(|position| self.scenario.file.in_play(&self.options).get(position).copied());
        let (folder, quoted) = (&self.scenario.folder, format!("\"{near}\""));
        let problem = match (deployment, condition.or(level)) {
            (Some(index), _) => {
                let problem = folder.problem(SCENARIO_FILE, message);
                deployment::Lines::of(&self.scenario).point(problem, index, place.as_deref().unwrap_or(""))
            }
            (None, Some(_)) => folder.problem_at("victory.lua", &quoted, message),
            (None, None) => {
                let (folder, name) = self.map();
                folder.problem_at(name, &quoted, message)
            }
        };
        Finding { problem: Problem { hint, ..problem }, place, deployment, condition, level, fatal }
    }
}
