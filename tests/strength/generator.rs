//! Scenarios drawn at random, which no doctrine was written for. The sides get as many units of each kind, start
//! equally far from a prize, and score by the same conditions; the higher score wins.

use flagplot_core::authoring::{Authoring, PaletteUnit};
use flagplot_core::board::{Board, Place};
use flagplot_core::content::{Bundle, Files, Folder, Library, Scenario, Selection};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const GAMES: [&str; 3] = ["2nd-fleet", "7th-fleet", "red-october"];
const GOALS: [&str; 4] = ["visits", "exits", "holds", "ends_in"];
/// The most ships that start in one place.
const STACK: usize = 5;

/// How many ships, submarines and air units each side has.
#[derive(Clone, Copy)]
pub struct Size(pub [usize; 3]);

struct Draft<'a> {
    palette: &'a Authoring,
    board: &'a Board,
    dice: ChaCha8Rng,
    /// Those used so far.
    units: Vec<String>,
    copies: String,
}

impl<'a> Draft<'a> {
    fn draw<T: Clone>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        Vec::from_iter(choices).choose(&mut self.dice).cloned()
    }

    fn is_open_sea(&self, place: Place) -> bool {
        let water = &self.palette.map.water;
        self.board.terrain(place).id == *water && self.board.neighbours(place).count() > 3
    }

    fn sea_at(&mut self, test: impl Fn(Place) -> bool) -> Option<Place> {
        self.draw(Vec::from_iter(self.board.places().filter(|&place| self.is_open_sea(place) && test(place))))
    }

    /// A unit that may start at a place. A named ship that is drawn twice gets a sister.
    fn unit(&mut self, side: &str, kind: &str, at: Place) -> Option<String> {
        let (palette, at) = (self.palette, self.board.name(at));
        let fits = |unit: &&PaletteUnit| {
            let is_special = ["decoy", "convoy"].iter().any(|word| unit.matches(word)) || !unit.carries.is_empty();
            unit.side == side && unit.kind == kind && !is_special && palette.may_stand(&unit.id, at).is_ok()
        };
        let unit = self.draw(palette.units.iter().filter(fits))?;
        let mut id = unit.id.clone();
        if unit.unique && self.units.contains(&id) {
            id = format!("S{}", self.units.len());
            self.copies += &format!("units.add({{ id = {id:?}, class = {:?} }})\n", unit.id);
        }
        self.units.push(id.clone());
        Some(id)
    }

    fn deployment(&mut self, side: &str, start: Place, Size([ships, submarines, aircraft]): Size) -> Option<String> {
        let (board, mut lines) = (self.board, String::new());
        let range = if self.palette.map.spaces { 1 } else { 2 + (ships + submarines) / 20 };
        let area =
            format!("area: (places: [{:?}], range: {range}, only: [{:?}])", board.name(start), self.palette.map.water);
        for (kind, count, how) in [("surface", ships, ", together: true"), ("submarine", submarines, "")] {
            let units: Vec<_> = (0..count).map(|_| self.unit(side, kind, start)).collect::<Option<_>>()?;
            lines
                .extend(units.chunks(STACK).map(|units| format!("(side: {side:?}, units: {units:?}, {area}{how}),\n")));
        }
        let sites = board.file().sites.iter().filter(|site| site.side.as_deref() == Some(side));
        let mut bases: Vec<_> = sites.filter_map(|site| board.place(&site.at)).collect();
        bases.sort_by_key(|&base| board.distance(base, start));
        let berths = bases.into_iter().flat_map(|base| [base; 3]);
        let based = berths.filter_map(|base| Some((self.unit(side, "air", base)?, board.name(base)))).take(aircraft);
        lines.extend(based.map(|(unit, at)| format!("(side: {side:?}, units: [{unit:?}], at: {at:?}),\n")));
        Some(lines)
    }

    fn files(mut self, game: &str, sides: [&str; 2], size: Option<Size>) -> Option<Files> {
        let (board, gap) = (self.board, self.dice.random_range(if self.palette.map.spaces { 2..4 } else { 4..8 }));
        let prize = self.sea_at(|_| true)?;
        let first = self.sea_at(|place| board.distance(place, prize) == gap)?;
        let second = self.sea_at(|place| board.distance(place, prize) == gap && board.distance(place, first) > gap)?;
        let size = size.unwrap_or_else(|| Size([3..8, 1..4, 0..4].map(|range| self.dice.random_range(range))));
        let lines = self.deployment(sides[0], first, size)? + &self.deployment(sides[1], second, size)?;
        let (goal, turns) = (self.draw(GOALS)?, self.dice.random_range(5..9));
        let [for_goal, for_sinking] = [1..4, 1..4].map(|range| self.dice.random_range(range));
        let mut conditions = String::new();
        for (side, sign, far) in [(sides[0], 1, second), (sides[1], -1, first)] {
            let place = board.name(if goal == "exits" { far } else { prize });
            let area = format!("{{ places = {{ {place:?} }}, range = {} }}", u8::from(!self.palette.map.spaces));
            conditions += &format!(
                "{{ text = 'Goal', who = {{ side = {side:?}, kind = 'surface' }}, {goal} = {area}, points = {} }},
                {{ text = 'Sunk', who = {{ side = {side:?} }}, fate = 'sunk', points = {} }},\n",
                sign * for_goal,
                -sign * for_sinking
            );
        }
        let [first, second] = sides;
        let victory = format!(
            "require('lib.victory').declare({{ side = {first:?}, conditions = {{\n{conditions}}}, levels = {{
            {{ from = 1, name = 'First', winner = {first:?} }}, {{ from = 0, name = 'Draw' }},
            {{ name = 'Second', winner = {second:?} }} }} }})\n"
        );
        let scenario =
            format!("Scenario(format: 1, game: {game:?}, title: {goal:?}, turns: {turns}, deployment: [\n{lines}])\n");
        let units = format!("local units = require('lib.units')\n{}", self.copies);
        let files = [("scenario.ron", scenario), ("victory.lua", victory), ("units.lua", units)];
        Some(files.map(|(name, text)| (name.into(), text.into())).into())
    }
}

/// What is known of each game.
pub struct Generator<'a> {
    library: &'a Library,
    games: [(Bundle, Authoring, Board); GAMES.len()],
}

impl<'a> Generator<'a> {
    pub fn new(library: &'a Library) -> Self {
        let games = GAMES.map(|game| library.bare_bundle(game, &Selection::default()).unwrap());
        Self { library, games: games.map(|bare| (bare.clone(), bare.authoring().unwrap(), bare.board().unwrap())) }
    }

    /// The scenario of a number, in each game by turns; of a size, if given. A draft that the editor's review faults
    /// is drawn again.
    pub fn scenario(&self, number: u64, size: Option<Size>) -> Bundle {
        let (bare, palette, board) = &self.games[number as usize % GAMES.len()];
        let attempt = |attempt: u64| {
            let dice = ChaCha8Rng::seed_from_u64(number << 16 | attempt);
            let draft = Draft { palette, board, dice, units: Vec::new(), copies: String::new() };
            let files = draft.files(&bare.game().manifest.id, [0, 1].map(|side| &*bare.sides()[side].id), size)?;
            let name = format!("generated-{number:03}");
            let scenario = Scenario::read(&name, Folder::of(&name, files)).unwrap();
            let bundle = self.library.bundle_of(scenario, &Selection::default()).unwrap();
            bundle.review().findings.is_empty().then_some(bundle)
        };
        (0..100).find_map(attempt).expect("some draft passes the review")
    }
}
