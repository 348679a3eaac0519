//! The order of battle as counters on the chart, with its set-up areas and missions.

use super::showing::Showing;
use super::{Forces, hand};
use crate::art::Finish;
use crate::chart::{self, Canvas};
use crate::editor::{Desk, Kit};
use egui::{Color32, Rect, Shape, Stroke, Vec2};
use flagplot_core::board::Place;
use flagplot_core::content::{Deployment, Mission, ScenarioFile};
use flagplot_core::view::{Badge, PieceView};
use flagplot_workshop::order_of_battle::{self as order, Entry};
use std::collections::{BTreeMap, BTreeSet};

/// Where each line is drawn. One with a set-up area stands near the middle of it, clear of the others.
#[derive(Default)]
pub struct Anchors {
    /// The edition of the desk that they were worked out for.
    edition: u64,
    places: Vec<Option<String>>,
    areas: Vec<BTreeSet<Place>>,
}

impl Anchors {
    pub fn of(&self, line: usize) -> Option<&str> {
        self.places.get(line)?.as_deref()
    }

    pub fn keep_up(&mut self, desk: &Desk, kit: &Kit) {
        if std::mem::replace(&mut self.edition, desk.edition) == desk.edition {
            return;
        }
        let (lines, board) = (&desk.file.deployment, &kit.sheet.board);
        let mut taken: BTreeSet<_> = lines.iter().filter_map(|line| board.place(line.at.as_ref()?)).collect();
        (self.places, self.areas) = (Vec::new(), Vec::new());
        for line in lines {
            let mut area = line.area.as_ref().map(|area| kit.places(area)).unwrap_or_default();
            area.retain(|place| kit.suits(&line.units, board.name(*place)));
            let named = line.area.iter().flat_map(|area| &area.places).filter_map(|place| board.place(place));
            let candidates: Vec<_> =
                named.filter(|place| area.contains(place)).chain(kit.middle_first(&area)).collect();
            let clear = |room: u32| {
                candidates.iter().find(|place| taken.iter().all(|other| board.distance(**place, *other) >= room))
            };
            // An area around a place is shown, and dragged, by that place.
            let room =
                if kit.sheet.has_spaces() || line.area.iter().any(|area| !area.places.is_empty()) { 1 } else { 3 };
            let free = clear(room).or_else(|| clear(1)).or(candidates.first());
            taken.extend(free);
            let carrier = line.aboard.as_ref().and_then(|id| order::entry_of(&desk.file, id));
            let fixed = line.at.as_deref().filter(|place| board.place(place).is_some());
            let place = fixed.or(free.map(|place| board.name(*place))).or(carrier.and_then(|(line, _)| self.of(line)));
            self.places.push(place.map(String::from));
            self.areas.push(area);
        }
    }
}

pub struct Pile {
    pub place: String,
    /// Top first. What is aboard them is left out.
    pub entries: Vec<Entry>,
    pub face: PieceView,
    pub rect: Rect,
    /// Its owner will choose its place.
    loose: bool,
}

impl Forces {
    /// The places where anything starts.
    pub fn places(&mut self, desk: &Desk, kit: &Kit) -> Vec<String> {
        self.anchors.keep_up(desk, kit);
        self.anchors.places.iter().flatten().cloned().collect()
    }

    pub fn place_of(&self, line: usize) -> Option<&str> {
        self.anchors.of(line)
    }

    /// The piles in sight.
    pub fn lay_out(&mut self, desk: &Desk, kit: &Kit, canvas: &Canvas) -> Vec<Pile> {
        self.anchors.keep_up(desk, kit);
        let (file, size) = (&desk.file, canvas.camera.counter_size());
        let counter =
            |(line, unit): Entry| kit.authoring.unit(&file.deployment[line].units[unit]).map(|unit| &unit.counter);
        let mut places: BTreeMap<&str, BTreeMap<_, Vec<Entry>>> = BTreeMap::new();
        let mut shown = Showing::of(self.showing, desk).lines(desk);
        shown.extend(self.selected.iter().map(|(line, _)| line));
        for (index, line) in file.deployment.iter().enumerate().filter(|(_, line)| line.aboard.is_none()) {
            let Some(place) = self.anchors.of(index).filter(|_| shown.contains(&index)) else { continue };
            for entry in order::whole(file, index) {
                let own = (line.area.is_some() || line.group).then_some(index);
                let key = (&line.side, line.wave, line.turn, own, counter(entry).map(|counter| &counter.pile));
                places.entry(place).or_default().entry(key).or_default().push(entry);
            }
        }
        let (mut piles, ids) = (Vec::new(), file.piece_ids());
        for (place, here) in places {
            let count = here.len();
            for (index, mut entries) in here.into_values().enumerate() {
                let Some(at) = chart::pile_middle(canvas, place, index, count) else { continue };
                entries
                    .sort_by_key(|entry| (!self.selected.contains(entry), counter(*entry).map(|counter| counter.rank)));
                let line = &file.deployment[entries[0].0];
                let mut face = kit.face(&line.units[entries[0].1], &line.side);
                let riders = entries.iter().map(|&(line, unit)| hand::riders(file, &ids[line][unit])).sum();
                face.counter.badges = badges(kit, line, riders);
                let (rect, loose) = (Rect::from_center_size(at, Vec2::splat(size)), line.area.is_some());
                piles.push(Pile { place: place.into(), entries, face, rect, loose });
            }
        }
        piles.sort_by_key(|pile| self.selected.contains(&pile.entries[0]));
        piles
    }

    /// Every set-up area faintly, and every mission. The forms show those of the selection in full.
    pub fn paint_plans(&self, file: &ScenarioFile, kit: &Kit, canvas: &Canvas) {
        let mut drawn = BTreeSet::new();
        for (index, (line, area)) in file.deployment.iter().zip(&self.anchors.areas).enumerate() {
            let (colour, chosen) = (kit.colour(&line.side), self.selected_lines().contains(&index));
            // An area that takes in most of the sea would only trace the coast.
            if !self.has_selection() && area.len() < 250 && drawn.insert((&line.side, area)) {
                canvas.area(area, colour.gamma_multiply(0.05), Stroke::new(1.2, colour.gamma_multiply(0.55)));
            }
            let goal = line.mission.as_ref().and_then(|mission| self.goal(file, kit, mission));
            let ends = self.anchors.of(index).and_then(|from| Some((canvas.at(from)?, canvas.at(&goal?)?)));
            if let Some((from, to)) = ends.filter(|(from, to)| from != to) {
                let tip = to - (to - from).normalized() * canvas.camera.counter_size() * 0.55;
                match chosen {
                    true => canvas.arrow(&[from, tip], colour),
                    false => canvas.painter.extend(Shape::dashed_line(
                        &[from, tip],
                        (1.6, colour.gamma_multiply(0.7)),
                        7.0,
                        5.0,
                    )),
                }
            }
        }
    }

    fn goal(&self, file: &ScenarioFile, kit: &Kit, mission: &Mission) -> Option<String> {
        match &mission.target {
            Some(id) => self.anchors.of(order::entry_of(file, id)?.0).map(String::from),
            None => Some(kit.sheet.board.name(*kit.middle_first(&kit.places(mission.area.as_ref()?)).first()?).into()),
        }
    }

    /// They are `faint` while the map under them matters more.
    pub fn paint_piles(&self, kit: &Kit, canvas: &Canvas, piles: &[Pile], faint: bool, selectable: bool) {
        let mut painter = canvas.painter.clone();
        painter.multiply_opacity(if faint { 0.4 } else { 1.0 });
        for pile in piles {
            let chosen = selectable && pile.entries.iter().any(|entry| self.selected.contains(entry));
            if pile.loose {
                let ring = pile.rect.expand(5.0);
                let corners =
                    [ring.left_top(), ring.right_top(), ring.right_bottom(), ring.left_bottom(), ring.left_top()];
                painter.extend(Shape::dashed_line(&corners, (1.5, kit.colour(&pile.face.side)), 4.0, 3.0));
            }
            let ring: Option<Color32> = chosen.then_some(canvas.palette.accent);
            kit.art.counter(
                &painter,
                &pile.face,
                pile.rect,
                Finish { ring, ghost: false, depth: pile.entries.len() - 1 },
            );
        }
    }
}

fn badges(kit: &Kit, line: &Deployment, riders: usize) -> Vec<Badge> {
    let initials = kit.authoring.group.split(' ').filter_map(|word| word.chars().next()).collect::<String>();
    let badges = [
        (line.group.then(|| initials.to_uppercase()), ""),
        (line.turn.map(|turn| format!("T{turn}")).or(line.wave.map(|wave| format!("W{wave}"))), "#9a5b00"),
        ((riders > 0).then(|| format!("+{riders}")), "#2f6f4f"),
    ];
    let badge =
        |(text, colour): (Option<String>, &str)| Some(Badge { text: text?, colour: colour.into(), ..Badge::default() });
    badges.into_iter().filter_map(badge).collect()
}
