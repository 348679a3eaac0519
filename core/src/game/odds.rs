//! Odds: an answer played through the live rules, on a state imagined from the player's view.
//!
//! The runs grow a tree with a fork at each die. A new run starts at the step of its fork, so what
//! comes before, such as a flight or a suggested allocation, is worked out once.

use super::Game;
use crate::decision::Pick;
use crate::dice::{Purpose, Stream};
use crate::history::{Answered, By, Record, Source, Tape};
use crate::host::{Host, Open, Point, Scene, Stop, Thing};
use crate::state::State;
use crate::view::{Odds, PieceOdds};
use crate::visibility::Sight;
use crate::{Answer, Problem, Rejection};
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::Range;

/// Dice that can fall in more ways than this are sampled instead.
const MOST_WAYS: f64 = 1300.0;
const SAMPLES: usize = 600;
/// Each run has a script's full allowance, so all of them together need a limit too: some seconds' worth.
const MOST_WORK: f64 = 5e8;
/// An imagined future is cut off after this many decisions.
const HORIZON: usize = 200;

type Statuses = BTreeMap<Thing, String>;
type Tally = BTreeMap<Thing, BTreeMap<String, f64>>;

enum Node {
    /// A die about to be rolled, and what follows each face that has been tried.
    Fork { before: Box<Point>, faces: Range<i64>, tried: BTreeMap<i64, Node> },
    /// The conditions that changed.
    End(Statuses),
}

/// Why there are no odds.
enum Halt {
    Unknowable,
    Fault(Problem),
}

impl From<Problem> for Halt {
    fn from(problem: Problem) -> Self {
        Self::Fault(problem)
    }
}

struct Trial<'a> {
    host: &'a Host,
    /// The kind of decision whose answer is being tried; asked again, it ends a run.
    kind: &'a str,
    before: Statuses,
    runs: u64,
}

impl Game {
    /// What an answer is likely to do, taking the suggested answer to each decision that follows.
    /// None where the step so far depends on what the side does not know, or the rules are too slow.
    pub fn odds(&mut self, answer: &Answer) -> Result<Option<Odds>, Rejection> {
        let open = self.own_open()?;
        let pick = self.deciding(|host, open| host.judge(open, answer))?;
        let Some(start) = self.step_as_seen(open.question.side) else {
            return Ok(None);
        };
        let now = self.host.scene().state.seen_by(open.question.side);
        let (tally, runs, exact) = match self.host.aside(|| tally(&self.host, open, &pick, start))? {
            Ok(tallied) => tallied,
            Err(Halt::Unknowable) => return Ok(None),
            Err(Halt::Fault(problem)) => return Err(problem.into()),
        };
        let shown = now.listed(|_| true).into_iter().filter_map(|slot| {
            Some(PieceOdds { outcomes: tally.get(&Thing::Piece(slot))?.clone(), piece: now.name(slot)?.to_string() })
        });
        let others = tally.iter().filter_map(|(thing, outcomes)| match thing {
            Thing::Other(name) => Some(PieceOdds { piece: name.to_string(), outcomes: outcomes.clone() }),
            Thing::Piece(_) => None,
        });
        Ok(Some(Odds { exact, runs, pieces: shown.collect(), others: others.collect() }))
    }

    /// The open step as far as it has got, in a side's view.
    pub(super) fn step_as_seen(&self, side: u8) -> Option<Point> {
        let checkpoint = self.checkpoints.back()?;
        let start = checkpoint.state.seen_by(side);
        // What has been shown since the step began would be imagined afresh, and wrongly.
        let mut pieces = start.pieces.iter().zip(self.host.scene().state.pieces.to_vec());
        if pieces.any(|(then, now)| then.seen != Sight::Known && now.sight(side) == Sight::Known) {
            return None;
        }
        let rename = |id: &String| {
            let seen = checkpoint.state.find(id).and_then(|slot| start.name(slot));
            seen.map_or_else(|| id.clone(), |id| id.to_string())
        };
        let mut records = Vec::new();
        for record in &self.host.scene().tape.records[checkpoint.records..] {
            match record {
                Record::Answer(one) if one.secret && one.side != side => return None,
                Record::Answer(one) => records.push(Record::Answer(Answered {
                    answer: one.answer.renamed(rename),
                    memory: None,
                    ..one.clone()
                })),
                other => records.extend(other.face().map(Record::Fixed)),
            }
        }
        Some(Point { state: start, records })
    }
}

/// Starts the running step, and passes any settling that its history has already passed.
fn resume(host: &Host) -> Result<Stop, Problem> {
    let mut stop = host.begin()?;
    loop {
        match stop {
            Stop::Settled(thread) if host.scene().tape.peek().is_some() => stop = host.carry_on(thread)?,
            stop => return Ok(stop),
        }
    }
}

/// The chance of each change, the number of ways or samples, and whether they were all the ways.
fn tally(host: &Host, real: &Open, pick: &Pick, start: Point) -> Result<(Tally, usize, bool), Halt> {
    let (real, Point { state, records }) = (&real.question, start);
    host.swap_scene(Scene::imagined(state, Vec::new(), 0))?;
    host.refuel();
    host.imagine(real.side)?;
    let state = host.scene().state.clone();
    host.swap_scene(Scene::imagined(state.clone(), records, 0))?;
    let open = host.reopen(real).ok_or(Halt::Unknowable)?;
    let mut trial = Trial { host, kind: &real.kind, before: host.statuses()?, runs: 0 };
    host.scene_mut().tape.source = Source::Noted(Vec::new());
    let mut root = trial.run_on(state, host.answer(open, pick, By::Player, None)?)?;

    let mut tally = Tally::new();
    if let Some(ways) = trial.count(&mut root, 1.0, &mut tally)? {
        return Ok((tally, ways, true));
    }
    tally.clear();
    let mut stream = Stream::new(0, Purpose::Dice, 0);
    for _ in 0..SAMPLES {
        let mut node = &mut root;
        loop {
            match node {
                Node::End(changes) => break add(&mut tally, changes, 1.0 / SAMPLES as f64),
                Node::Fork { before, faces, tried } => {
                    let face = faces.start + stream.below((faces.end - faces.start) as usize) as i64;
                    node = trial.follow(before, tried, face)?;
                }
            }
        }
    }
    Ok((tally, SAMPLES, false))
}

fn add(tally: &mut Tally, changes: &Statuses, chance: f64) {
    for (thing, status) in changes {
        *tally.entry(thing.clone()).or_default().entry(status.clone()).or_default() += chance;
    }
}

impl Trial<'_> {
    /// Tallies every way on from a node that is one of `ways`, and counts them; none if they are too many.
    fn count(&mut self, node: &mut Node, ways: f64, tally: &mut Tally) -> Result<Option<usize>, Halt> {
        let (before, faces, tried) = match node {
            Node::Fork { before, faces, tried } => (before, faces.clone(), tried),
            Node::End(changes) => {
                add(tally, changes, 1.0 / ways);
                return Ok(Some(1));
            }
        };
        let (ways, mut counted) = (ways * (faces.end - faces.start) as f64, 0);
        if ways > MOST_WAYS {
            return Ok(None);
        }
        for face in faces {
            let next = self.follow(before, tried, face)?;
            match self.count(next, ways, tally)? {
                Some(more) => counted += more,
                None => return Ok(None),
            }
        }
        Ok(Some(counted))
    }

    /// What follows one face of a die, run now if it has not been.
    fn follow<'t>(
        &mut self,
        before: &Point,
        tried: &'t mut BTreeMap<i64, Node>,
        face: i64,
    ) -> Result<&'t mut Node, Halt> {
        let untried = match tried.entry(face) {
            Entry::Occupied(known) => return Ok(known.into_mut()),
            Entry::Vacant(untried) => untried,
        };
        let Point { state, mut records } = before.clone();
        records.push(Record::Fixed(face));
        self.runs += 1;
        self.host.swap_scene(Scene::imagined(state.clone(), records, self.runs))?;
        self.host.refuel();
        let node = self.run_on(state, resume(self.host)?)?;
        match self.host.work_done() as f64 * MOST_WAYS > MOST_WORK {
            true => Err(Halt::Unknowable),
            false => Ok(untried.insert(node)),
        }
    }

    /// Plays on from a stop in the step that began as `state`, and returns the branch that the dice took.
    fn run_on(&self, state: State, mut stop: Stop) -> Result<Node, Halt> {
        let (host, mut steps) = (self.host, vec![(state, 0)]);
        for _ in 0..HORIZON {
            stop = match stop {
                Stop::Asked(open) if *open.question.kind != *self.kind => {
                    let pick = host.in_view(open.question.side, || host.suggested(&open))?.pick;
                    host.answer(open, &pick, By::Player, None)?
                }
                Stop::Done if host.next_task()? => {
                    steps.push((host.scene().state.clone(), host.scene().tape.position));
                    host.begin()?
                }
                _ => break,
            };
        }
        let mut changes = host.statuses()?;
        changes.retain(|thing, status| self.before.get(thing) != Some(status));
        let Tape { records, source, .. } = std::mem::take(&mut host.scene_mut().tape);
        let dice = match source {
            Source::Noted(dice) if dice.len() <= HORIZON => dice,
            _ => return Err(Halt::Unknowable),
        };
        Ok(dice.into_iter().rev().fold(Node::End(changes), |after, die| {
            let (state, start) = steps.iter().rfind(|(_, start)| *start <= die.position).unwrap_or(&steps[0]);
            let before = Point { state: state.clone(), records: records[*start..die.position].to_vec() };
            let face = match records[die.position] {
                Record::Fixed(face) => face,
                _ => die.faces.start,
            };
            Node::Fork { before: before.into(), faces: die.faces, tried: BTreeMap::from([(face, after)]) }
        }))
    }
}
