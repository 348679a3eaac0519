//! Checks a scenario's order of battle against its game's units, sides and map.

use crate::Problem;
use crate::content::options::misfit;
use crate::content::{Area, Deployment, Mission, MissionKind, SCENARIO_FILE, Scenario};
use crate::host::Host;
use crate::problem::unknown;
use crate::review::Finding;
use ron::value::RawValue;
use serde::Deserialize;
use std::ops::Range;

/// Something that keeps a game from starting.
pub(crate) struct Flaw {
    pub finding: Finding,
    /// Not even the rest of its line can be set up.
    pub spoils_line: bool,
}

/// A word that marks the line of text, a message and a hint.
type Fault<'a> = (&'a str, String, Option<&'static str>);

/// Where each line of the deployment is in `scenario.ron`.
pub(crate) struct Lines<'a> {
    text: &'a str,
    spans: Vec<Range<usize>>,
}

impl<'a> Lines<'a> {
    pub fn of(scenario: &'a Scenario) -> Self {
        #[derive(Deserialize)]
        struct Scenario<'a> {
            #[serde(borrow)]
            deployment: Vec<&'a RawValue>,
        }
        let text = scenario.folder.files.get(SCENARIO_FILE).map_or("", |text| &**text);
        let entries = ron::from_str::<Scenario>(text).map_or(Vec::new(), |read| read.deployment);
        let span = |entry: &RawValue| {
            let entry = entry.trim().get_ron();
            let start = entry.as_ptr().addr() - text.as_ptr().addr();
            start..start + entry.len()
        };
        Self { text, spans: entries.into_iter().map(span).collect() }
    }

    /// Points at where a line quotes `word`, or else at its start.
    pub fn point(&self, problem: Problem, index: usize, word: &str) -> Problem {
        let quoted = format!("\"{word}\"");
        let Some(span) = self.spans.get(index) else { return problem.at_text(self.text, &quoted) };
        let offset = span.start + self.text[span.clone()].find(&quoted).unwrap_or(0);
        problem.at_line(self.text, self.text[..offset].matches('\n').count() + 1)
    }
}

/// The first thing that keeps a game from starting.
pub(crate) fn vet(host: &Host) -> Result<(), Problem> {
    flaws(host).into_iter().next().map_or(Ok(()), |flaw| Err(flaw.finding.problem))
}

/// Everything that keeps a game from starting, each at its line of `scenario.ron`.
pub(crate) fn flaws(host: &Host) -> Vec<Flaw> {
    let scenario = &host.bundle.scenario;
    let (units, ids, lines) = (host.unit_ids(), scenario.file.piece_ids(), std::cell::OnceCell::new());
    let order = Order { host, ids: &ids };
    let fields = || host.schema.fields.iter().map(|field| &*field.name);
    let mut flaws = Vec::new();
    if scenario.file.turns == 0 {
        let problem = scenario.folder.problem_at(SCENARIO_FILE, "turns:", "a game lasts at least one turn".into());
        flaws.push(Flaw { finding: problem.into(), spoils_line: false });
    }
    for (index, line) in scenario.file.deployment.iter().enumerate() {
        let mut report = |spoils_line, (word, message, hint): Fault| {
            let problem = Problem { hint: hint.map(String::from), ..scenario.folder.problem(SCENARIO_FILE, message) };
            let problem = lines.get_or_init(|| Lines::of(scenario)).point(problem, index, word);
            let place = line.at.clone().filter(|at| host.board.place(at).is_some());
            flaws.push(Flaw { finding: Finding { place, deployment: Some(index), ..problem.into() }, spoils_line });
        };
        if !host.schema.sides.iter().any(|side| **side == line.side) {
            report(true, (&line.side, unknown("side", &line.side, &host.schema.sides), None));
        }
        if line.units.is_empty() {
            report(true, ("", "this line has no units".into(), Some("add some, or take the line out")));
        }
        for unit in line.units.iter().filter(|id| !units.iter().any(|known| **known == ***id)) {
            report(false, (unit, unknown("unit", unit, &units), None));
        }
        for field in line.fields.keys().filter(|name| !fields().any(|known| known == *name)) {
            report(true, (field, unknown("field of a piece", field, fields()), None));
        }
        if line.turn.is_some_and(|turn| !(1..=scenario.file.turns).contains(&turn)) {
            let message = format!("these units never enter: the game has turns 1 to {}", scenario.file.turns);
            report(false, ("", message, Some("bring them in earlier, or lengthen the game")));
        }
        if line.turn.is_some() && line.wave.is_some() {
            report(false, ("", "these units have both a `turn` and a `wave`".into(), Some("keep one of them")));
        }
        for (id, value) in line.when.iter().flat_map(|(id, values)| values.iter().map(move |value| (id, value))) {
            misfit(host.bundle.rule_options(), id, value).into_iter().for_each(|why| report(false, (id, why, None)));
        }
        let mission = line.mission.as_ref().map_or(Ok(()), |mission| order.mission(index, mission));
        [order.place(index), mission].into_iter().filter_map(Result::err).for_each(|fault| report(true, fault));
    }
    flaws
}

/// An order of battle, with the ids of each line's pieces.
struct Order<'a> {
    host: &'a Host,
    ids: &'a [Vec<String>],
}

impl<'a> Order<'a> {
    fn line(&self, index: usize) -> &'a Deployment {
        &self.host.bundle.scenario.file.deployment[index]
    }

    /// The line that brings in a piece, among those for which `among` holds.
    fn find(&self, what: &str, id: &'a str, among: impl Fn(usize) -> bool) -> Result<&'a Deployment, Fault<'a>> {
        let lines = || (0..self.ids.len()).filter(|&index| among(index));
        let found = lines().find(|&index| self.ids[index].iter().any(|known| known == id));
        let known = || lines().flat_map(|index| &self.ids[index]);
        found.map(|index| self.line(index)).ok_or_else(|| (id, unknown(what, id, known()), None))
    }

    fn room(&self, area: &'a Area) -> Result<usize, Fault<'a>> {
        let names = area.places.iter().chain(&area.regions).chain(&area.only).chain(&area.except);
        self.host.board.area(area).map(|places| places.len()).map_err(|why| {
            let word = names.clone().find(|name| why.contains(&format!("'{name}'")));
            (word.map_or("", String::as_str), why, None)
        })
    }

    fn place(&self, index: usize) -> Result<(), Fault<'a>> {
        let line = self.line(index);
        match (&line.at, &line.aboard, &line.area) {
            (Some(at), None, None) => self.host.board.require(at).map(drop).map_err(|why| (&**at, why, None)),
            (None, Some(carrier), None) => {
                let file = &self.host.bundle.scenario.file;
                let is_earlier = |other: usize| (file.entry(other), other) < (file.entry(index), index);
                let early = |fault| match self.find("piece", carrier, |other| other != index) {
                    Ok(one) if (one.wave, one.turn) > file.entry(index) => {
                        let message = format!("these units enter before {carrier}, which carries them");
                        (&**carrier, message, Some("give both lines the same turn"))
                    }
                    _ => fault,
                };
                match self.find("piece set up above", carrier, is_earlier).map_err(early)?.side == line.side {
                    true => Ok(()),
                    false => Err((carrier, format!("{carrier} is on the other side"), Some("base them elsewhere"))),
                }
            }
            (None, None, Some(area)) => {
                if (line.together || line.group) && (line.apart || line.spacing > 0) {
                    let message = "these units cannot start both together and apart".into();
                    return Err(("", message, Some("keep `together` or `group`, or else `apart` or `spacing`")));
                }
                let (room, needed) = (self.room(area)?, if line.apart { line.units.len() } else { 1 });
                let message = match room {
                    _ if room >= needed => return Ok(()),
                    0 => "the set-up area is empty".into(),
                    _ => format!("the set-up area has {room} places, and needs {needed}"),
                };
                Err(("", message, Some("add places or regions to it, or widen its range")))
            }
            _ => Err(("", "a line of the deployment needs exactly one of `at`, `aboard` and `area`".into(), None)),
        }
    }

    fn mission(&self, index: usize, mission: &'a Mission) -> Result<(), Fault<'a>> {
        let (kind, side) = (mission.kind, &self.line(index).side);
        match (kind, &mission.target, &mission.area) {
            (MissionKind::Escort | MissionKind::Strike, Some(target), None) => {
                let is_escort = kind == MissionKind::Escort;
                let what = if is_escort { "friendly piece to escort" } else { "enemy piece to strike" };
                self.find(what, target, |other| other != index && (self.line(other).side == *side) == is_escort)
                    .map(drop)
            }
            (MissionKind::Patrol | MissionKind::Strike | MissionKind::Transit, None, Some(area)) => {
                match self.room(area)? {
                    0 => Err(("", "the area of this mission is empty".into(), Some("add places or regions to it"))),
                    _ => Ok(()),
                }
            }
            _ => {
                let needs = match kind {
                    MissionKind::Escort => "a `target`",
                    MissionKind::Strike => "either a `target` or an `area`",
                    MissionKind::Patrol | MissionKind::Transit => "an `area`",
                };
                Err(("", format!("the mission {} needs {needs}, and nothing else", kind.name()), None))
            }
        }
    }
}
