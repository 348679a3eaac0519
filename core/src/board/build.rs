//! Checks a map file and builds a board from it.

use super::hex::{Grid, Hex};
use super::map_file::{MapFile, Terrain};
use super::spaces::{MAX_SPACES, Spaces};
use super::{Board, Layout, Link, Place, Places};
use crate::problem::unknown;
use crate::value::Name;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// What is wrong with a map, and a piece of its text that marks the line.
#[derive(Debug)]
pub(crate) struct Flaw {
    pub message: String,
    pub near: String,
}

fn flaw(message: String, near: &str) -> Flaw {
    Flaw { message, near: format!("\"{near}\"") }
}

/// Hex numbers have two digits each way.
const MAX_SPAN: usize = 99;
const MAX_TERRAINS: usize = 256;

/// The places of a map, each with its name, its terrain and its links.
struct Ground {
    layout: Layout,
    names: Vec<Name>,
    terrain: Vec<usize>,
    links: Vec<Vec<Link>>,
}

fn link(to: Place) -> Link {
    Link { to, features: 0 }
}

fn hex_ground(file: &MapFile) -> Result<Ground, Flaw> {
    let rows: Vec<Vec<char>> = file.hexes.iter().map(|row| row.chars().collect()).collect();
    let columns = rows.first().map_or(0, Vec::len);
    if !(1..=MAX_SPAN).contains(&columns) || rows.len() > MAX_SPAN {
        let message = format!("a map has `spaces`, or `hexes` in 1 to {MAX_SPAN} rows and as many columns");
        return Err(Flaw { message, near: "hexes".into() });
    }
    if let Some(row) = rows.iter().position(|row| row.len() != columns) {
        let (number, length) = (row + 1, rows[row].len());
        return Err(flaw(format!("row {number} has {length} hexes, but the first has {columns}"), &file.hexes[row]));
    }
    let grid = Grid::new(columns, rows.len());
    let terrain = |hex: &Hex| {
        let row = hex.row() as usize - 1;
        let symbol = rows[row][hex.column() as usize - 1];
        file.terrain.iter().position(|kind| kind.symbol == symbol).ok_or_else(|| {
            let known = file.terrain.iter().map(|kind| kind.symbol.to_string());
            let what = format!("terrain symbol in hex {}", hex.name());
            flaw(unknown(&what, &symbol.to_string(), known), &file.hexes[row])
        })
    };
    let links = |hex: &Hex| hex.neighbours().into_iter().filter_map(|next| grid.find(next)).map(link).collect();
    Ok(Ground {
        names: grid.hexes.iter().map(|hex| hex.name().into()).collect(),
        terrain: grid.hexes.iter().map(terrain).collect::<Result<_, _>>()?,
        links: grid.hexes.iter().map(links).collect(),
        layout: Layout::Hexes(grid),
    })
}

fn space_ground(file: &MapFile) -> Result<Ground, Flaw> {
    if !file.hexes.is_empty() || file.spaces.len() > MAX_SPACES {
        let message = format!("a map has either `hexes` or up to {MAX_SPACES} `spaces`");
        return Err(Flaw { message, near: "spaces".into() });
    }
    let (mut by_id, mut terrain) = (FxHashMap::default(), Vec::new());
    for (index, space) in (0..).zip(&file.spaces) {
        if by_id.insert(space.id.clone(), Place(index)).is_some() {
            return Err(flaw(format!("two spaces have the id '{}'", space.id), &space.id));
        }
        let kinds = || file.terrain.iter().map(|kind| &kind.id);
        let kind = kinds().position(|id| *id == space.terrain);
        terrain.push(kind.ok_or_else(|| flaw(unknown("terrain", &space.terrain, kinds()), &space.terrain))?);
    }
    let mut links = vec![Vec::<Link>::new(); file.spaces.len()];
    for (here, space) in (0..).map(Place).zip(&file.spaces) {
        for id in &space.next {
            let &there = by_id.get(id).ok_or_else(|| flaw(unknown("space", id, by_id.keys()), id))?;
            if there != here && links[here.index()].iter().all(|known| known.to != there) {
                links[here.index()].push(link(there));
                links[there.index()].push(link(here));
            }
        }
    }
    let names = file.spaces.iter().map(|space| space.id.as_str().into()).collect();
    Ok(Ground { layout: Layout::Spaces(Spaces::new(by_id, &links)), names, terrain, links })
}

impl Board {
    pub(crate) fn build(file: MapFile) -> Result<Self, Flaw> {
        let is_hexes = file.spaces.is_empty();
        if let Some(extra) = file.terrain.get(MAX_TERRAINS) {
            return Err(flaw(format!("a map has at most {MAX_TERRAINS} terrains"), &extra.id));
        }
        for (index, Terrain { id, symbol, .. }) in file.terrain.iter().enumerate() {
            if file.terrain[..index].iter().any(|other| other.id == *id || is_hexes && other.symbol == *symbol) {
                return Err(flaw(format!("two terrains have the id '{id}' or the symbol '{symbol}'"), id));
            }
        }
        let Ground { layout, names, terrain, links } = if is_hexes { hex_ground(&file) } else { space_ground(&file) }?;
        let mut in_play = Places::none(names.len());
        let mut by_terrain = vec![in_play.clone(); file.terrain.len()];
        for (place, &kind) in (0..).map(Place).zip(&terrain) {
            in_play.insert(place);
            by_terrain[kind].insert(place);
        }
        let regions = file.terrain.iter().zip(by_terrain).map(|(kind, places)| (kind.id.clone(), places.into()));
        let mut board = Self { regions: regions.collect(), file, layout, names, terrain, links, in_play };
        board.read_hexsides()?;
        board.read_regions()?;
        let sites = board.file.sites.iter().map(|site| &site.at);
        for at in sites.chain(board.file.labels.iter().map(|label| &label.at)) {
            board.corner(at, at)?;
        }
        Ok(board)
    }

    /// Takes all but these regions out of play.
    pub(crate) fn keep_only(&mut self, sheets: &[String]) -> Result<(), Flaw> {
        let mut kept = Places::none(self.names.len());
        for sheet in sheets {
            let region = self.region(sheet).map_err(|why| flaw(why, sheet))?;
            kept.combine(region, |a, b| a | b);
        }
        for region in self.regions.values_mut() {
            Arc::make_mut(region).combine(&kept, |a, b| a & b);
        }
        for links in &mut self.links {
            links.retain(|link| kept.contains(link.to));
        }
        self.in_play = kept;
        Ok(())
    }

    fn corner(&self, name: &str, entry: &str) -> Result<Place, Flaw> {
        self.require(name).map_err(|why| match self.layout {
            Layout::Hexes(_) => flaw(format!("'{name}' is not a hex of this map; write column and row: 0912"), entry),
            Layout::Spaces(_) => flaw(why, entry),
        })
    }

    fn read_hexsides(&mut self) -> Result<(), Flaw> {
        for (bit, feature) in self.file.hexsides.iter().enumerate() {
            let too_many = || flaw("a map has at most 32 kinds of hexside".into(), &feature.id);
            let mask = 1_u32.checked_shl(bit as u32).ok_or_else(too_many)?;
            for entry in &feature.between {
                let (a, b) = entry.split_once('-').unwrap_or((entry, ""));
                let (a, b) = (self.corner(a, entry)?, self.corner(b, entry)?);
                for (from, to) in [(a, b), (b, a)] {
                    let link = self.links[from.index()].iter_mut().find(|l| l.to == to);
                    let apart = || flaw(format!("the hexes of {entry} do not touch"), entry);
                    link.ok_or_else(apart)?.features |= mask;
                }
            }
        }
        Ok(())
    }

    fn read_regions(&mut self) -> Result<(), Flaw> {
        for region in &self.file.regions {
            let mut places = Places::none(self.names.len());
            for entry in &region.places {
                let Layout::Hexes(grid) = &self.layout else {
                    places.insert(self.corner(entry, entry)?);
                    continue;
                };
                let (a, b) = entry.split_once('-').unwrap_or((entry, entry));
                let [a, b] = [self.corner(a, entry)?, self.corner(b, entry)?].map(|p| grid.hex(p));
                for column in a.column().min(b.column())..=a.column().max(b.column()) {
                    (a.row().min(b.row())..=a.row().max(b.row()))
                        .filter_map(|row| grid.find(Hex::new(column, row)))
                        .for_each(|place| places.insert(place));
                }
            }
            let id = &region.id;
            if self.regions.insert(id.clone(), places.into()).is_some() {
                return Err(flaw(format!("'{id}' names two regions or terrains"), id));
            }
        }
        Ok(())
    }
}
