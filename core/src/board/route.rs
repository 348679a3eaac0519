//! Where a move can go, by which path, and what stands in its way.
//!
//! Of the cheapest paths, the one chosen enters the fewest places to be avoided, then keeps nearest
//! the straight line, then takes the first neighbour clockwise from the top.

use super::{Board, Place, Places};
use crate::Refusal;
use std::collections::VecDeque;
use std::sync::Arc;

/// Something in the way of a move.
#[derive(Clone, Debug, Default)]
pub(crate) struct Obstacle {
    pub area: Option<Arc<Places>>,
    /// Hexside features that cannot be crossed, as bits.
    pub hexsides: u32,
    pub closed: bool,
    pub stop: bool,
    pub no_end: bool,
    pub avoid: bool,
    /// Enough allowance must remain to reach the area as the crow flies.
    pub reserve: bool,
    pub cost: Option<u32>,
    pub why: Option<String>,
    pub rule: Option<String>,
}

impl Obstacle {
    fn covers(&self, place: Place) -> bool {
        self.area.as_ref().is_some_and(|area| area.contains(place))
    }

    fn refusal(&self) -> Refusal {
        let why = self.why.as_deref().unwrap_or("The way is barred.");
        Refusal { why: why.into(), rule: self.rule.clone() }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Route {
    pub from: Place,
    pub allowance: u32,
    pub rule: Option<String>,
    pub obstacles: Vec<Arc<Obstacle>>,
}

/// The most that an allowance or a step may be.
pub(crate) const MAX_COST: u32 = 10_000;

/// A path's score: its cost in the high half, and the places to be avoided in the low.
type Score = u32;
const STEP: Score = 1 << 16;
const UNREACHED: Score = Score::MAX;

/// Some of a route's obstacles, merged for searching.
struct Ground<'a> {
    board: &'a Board,
    closed: Places,
    stop: Places,
    avoid: Places,
    hexsides: u32,
    costly: Vec<&'a Obstacle>,
}

impl<'a> Ground<'a> {
    fn new(board: &'a Board, obstacles: impl Iterator<Item = &'a Arc<Obstacle>>) -> Self {
        let none = || Places::none(board.names.len());
        let (mut closed, mut stop, mut avoid) = (none(), none(), none());
        let (mut hexsides, mut costly) = (0, Vec::new());
        for obstacle in obstacles {
            hexsides |= obstacle.hexsides;
            let Some(area) = &obstacle.area else { continue };
            for (applies, places) in
                [(obstacle.closed, &mut closed), (obstacle.stop, &mut stop), (obstacle.avoid, &mut avoid)]
            {
                if applies {
                    places.combine(area, |a, b| a | b);
                }
            }
            costly.extend(obstacle.cost.map(|_| &**obstacle));
        }
        Self { board, closed, stop, avoid, hexsides, costly }
    }

    fn cost(&self, place: Place) -> u32 {
        let costs = self.costly.iter().filter(|costly| costly.covers(place));
        costs.filter_map(|costly| costly.cost).max().unwrap_or(1)
    }

    fn score(&self, place: Place) -> Score {
        self.cost(place) * STEP + Score::from(self.avoid.contains(place))
    }

    /// The neighbours that no hexside cuts off.
    fn across(&self, place: Place) -> impl Iterator<Item = Place> + '_ {
        let links = self.board.links[place.index()].iter();
        (links.filter(|link| link.features & self.hexsides == 0)).map(|link| link.to)
    }

    /// The best score of each place within `limit`, and those places in the order found. With a
    /// goal, it looks only where the goal is still in range.
    fn search(&self, from: Place, limit: u32, goal: Option<Place>) -> (Vec<Score>, Vec<Place>) {
        let mut scores = vec![UNREACHED; self.board.names.len()];
        scores[from.index()] = 0;
        let (mut found, mut queue) = (Vec::new(), VecDeque::from([from]));
        while let Some(place) = queue.pop_front() {
            let so_far = scores[place.index()];
            if so_far / STEP >= limit || place != from && self.stop.contains(place) {
                continue;
            }
            for next in self.across(place) {
                let known = scores[next.index()];
                if known <= so_far + STEP || self.closed.contains(next) {
                    continue;
                }
                let score = so_far + self.score(next);
                let to_go = goal.map_or(0, |goal| self.board.distance(next, goal));
                if score < known && score / STEP + to_go <= limit {
                    if known == UNREACHED {
                        found.push(next);
                    }
                    scores[next.index()] = score;
                    queue.push_back(next);
                }
            }
        }
        (scores, found)
    }

    fn leg(&self, from: Place, to: Place, limit: u32) -> Option<Vec<Place>> {
        if self.across(from).any(|next| next == to) {
            return (!self.closed.contains(to) && self.cost(to) <= limit).then(|| vec![to]);
        }
        // Most legs are as short as the distance, and that search is far smaller.
        let scores = [self.board.distance(from, to).min(limit), limit]
            .into_iter()
            .map(|limit| self.search(from, limit, Some(to)).0)
            .find(|scores| scores[to.index()] != UNREACHED)?;
        let (mut path, mut place) = (Vec::new(), to);
        while place != from {
            path.push(place);
            let before = scores[place.index()] - self.score(place);
            place = (self.across(place))
                .filter(|&p| scores[p.index()] == before && (p == from || !self.stop.contains(p)))
                .min_by_key(|&p| self.board.off_line(p, from, to))?;
        }
        path.reverse();
        Some(path)
    }
}

impl Route {
    /// Where the move can end, other than where it starts, and at what cost; nearest first.
    pub fn reach(&self, board: &Board) -> Vec<(Place, u32)> {
        self.reach_within(board, self.allowance)
    }

    /// Whether the move can end anywhere. Usually the first step settles it.
    pub fn can_move(&self, board: &Board) -> bool {
        let limits = [self.allowance.min(1), self.allowance].into_iter();
        (limits.map(|limit| self.reach_within(board, limit))).any(|reach| !reach.is_empty())
    }

    fn reach_within(&self, board: &Board, limit: u32) -> Vec<(Place, u32)> {
        let ground = Ground::new(board, self.obstacles.iter());
        let (scores, found) = ground.search(self.from, limit, None);
        let bars = self.end_bars(board);
        (found.into_iter())
            .map(|place| (place, scores[place.index()] / STEP))
            .filter(|&(place, cost)| bars(place, cost).is_none())
            .collect()
    }

    /// Finds what keeps a move of some cost from ending at a place.
    fn end_bars<'a>(&'a self, board: &'a Board) -> impl Fn(Place, u32) -> Option<&'a Obstacle> {
        let bars: Vec<(&Obstacle, Vec<Place>)> = (self.obstacles.iter())
            .filter(|obstacle| obstacle.no_end || obstacle.reserve)
            .map(|obstacle| {
                let homes = obstacle.area.iter().filter(|_| obstacle.reserve);
                (&**obstacle, homes.flat_map(|area| area.iter()).collect())
            })
            .collect();
        move |place, cost| {
            let in_range = |&home: &Place| cost + board.distance(place, home) <= self.allowance;
            let found = bars.iter().find(|(bar, homes)| match bar.reserve {
                true => !homes.iter().any(in_range),
                false => bar.covers(place),
            });
            found.map(|&(bar, _)| bar)
        }
    }

    /// Every place entered on the best path through the waypoints, and the cost.
    pub fn path(&self, board: &Board, waypoints: &[Place]) -> Result<(Vec<Place>, u32), Refusal> {
        let ground = Ground::new(board, self.obstacles.iter());
        let (mut path, mut spent) = (Vec::new(), 0);
        for &to in waypoints {
            let from = path.last().copied().unwrap_or(self.from);
            if to == from {
                continue;
            }
            let stopped = (self.obstacles.iter()).find(|o| o.stop && o.covers(from));
            if let Some(obstacle) = stopped.filter(|_| !path.is_empty()) {
                return Err(obstacle.refusal());
            }
            let leg = ground.leg(from, to, self.allowance - spent);
            let leg = leg.ok_or_else(|| self.blame(board, from, to, spent))?;
            spent += leg.iter().map(|&place| ground.cost(place)).sum::<u32>();
            path.extend(leg);
        }
        let Some(&end) = path.last() else {
            return Err(Refusal::new("That is where the move starts."));
        };
        match self.end_bars(board)(end, spent) {
            Some(obstacle) => Err(obstacle.refusal()),
            None => Ok((path, spent)),
        }
    }

    /// Why a leg cannot be made: its end, its length, or the obstacle without which it could.
    fn blame(&self, board: &Board, from: Place, to: Place, spent: u32) -> Refusal {
        if let Some(closed) = self.obstacles.iter().find(|o| o.closed && o.covers(to)) {
            return closed.refusal();
        }
        let (left, needed) = (self.allowance - spent, spent + board.distance(from, to));
        if needed > self.allowance {
            let allowance = self.allowance;
            return Refusal {
                why: format!("Too far: it takes {needed}, and the allowance is {allowance}."),
                rule: self.rule.clone(),
            };
        }
        let open_without = |dropped: &dyn Fn(usize) -> bool| {
            let kept = (self.obstacles.iter().enumerate()).filter(|&(n, _)| !dropped(n));
            let ground = Ground::new(board, kept.map(|(_, obstacle)| obstacle));
            ground.leg(from, to, left).is_some()
        };
        let mut all = 0..self.obstacles.len();
        let culprit = (all.clone().find(|&one| open_without(&|n| n == one)))
            .or_else(|| all.find(|&last| open_without(&|n| n <= last)));
        let Some(culprit) = culprit.map(|index| &self.obstacles[index]) else {
            return Refusal::new("There is no way there.");
        };
        // Alone, a closed area's reason would seem to be about the end of the leg.
        let Refusal { why, rule } = culprit.refusal();
        Refusal { why: if culprit.closed { format!("The way round is too long. {why}") } else { why }, rule }
    }

    /// What it costs to reach `goal` from each of `starts`, over any number of moves. A forced stop on
    /// the way counts as a whole allowance.
    pub fn travel(&self, board: &Board, goal: &Places, starts: &[Place]) -> Vec<Option<u32>> {
        let ground = Ground::new(board, self.obstacles.iter());
        let mut costs = vec![UNREACHED; board.names.len()];
        let mut queue: VecDeque<Place> = goal.iter().collect();
        queue.iter().for_each(|place| costs[place.index()] = 0);
        // Once every start has a cost, nothing dearer than the dearest can lower one.
        let (mut reached, mut dearest) = (0, 0);
        while let Some(place) = queue.pop_front() {
            while let Some(cost) = starts.get(reached).map(|start| costs[start.index()]).filter(|&c| c != UNREACHED) {
                (reached, dearest) = (reached + 1, dearest.max(cost));
            }
            if ground.closed.contains(place) || reached == starts.len() && costs[place.index()] >= dearest {
                continue;
            }
            let stops = ground.stop.contains(place) && !goal.contains(place);
            let step = ground.cost(place).max(self.allowance * u32::from(stops));
            let cost = costs[place.index()] + step;
            for before in ground.across(place) {
                if cost < costs[before.index()] {
                    costs[before.index()] = cost;
                    queue.push_back(before);
                }
            }
        }
        starts.iter().map(|start| Some(costs[start.index()]).filter(|&cost| cost != UNREACHED)).collect()
    }
}
