//! The geometry of a grid of flat-topped hexes, numbered CCRR, whose even columns sit lower.
//!
//! ```text
//!  /0101\____/0301\
//!  \____/0201\____/
//!  /0102\____/0302\
//! ```

use super::Place;

/// A hex as its column and twice its height down the map, which keeps everything whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hex {
    x: i32,
    y: i32,
}

const COLUMN_WIDTH: f32 = 0.866_025_4;

/// Clockwise from the top. Side `n` lies between corners `n` and `n + 1`.
const DIRECTIONS: [(i32, i32); 6] = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];

impl Hex {
    pub fn new(column: i32, row: i32) -> Self {
        Self { x: column, y: 2 * row + (column + 1).rem_euclid(2) }
    }

    pub fn parse(name: &str) -> Option<Self> {
        let digits = <[u8; 4]>::try_from(name.as_bytes()).ok().filter(|all| all.iter().all(u8::is_ascii_digit))?;
        let [a, b, c, d] = digits.map(|digit| i32::from(digit - b'0'));
        Some(Self::new(10 * a + b, 10 * c + d))
    }

    pub fn column(self) -> i32 {
        self.x
    }

    pub fn row(self) -> i32 {
        self.y.div_euclid(2)
    }

    pub fn name(self) -> String {
        format!("{:02}{:02}", self.column(), self.row())
    }

    pub fn neighbours(self) -> [Self; 6] {
        DIRECTIONS.map(|(x, y)| Self { x: self.x + x, y: self.y + y })
    }

    pub fn distance(self, other: Self) -> u32 {
        let (across, down) = (self.x.abs_diff(other.x), self.y.abs_diff(other.y));
        across + down.saturating_sub(across) / 2
    }

    /// Grows with this hex's distance from the straight line through two others.
    pub fn off_line(self, a: Self, b: Self) -> u32 {
        ((self.x - a.x) * (b.y - a.y) - (self.y - a.y) * (b.x - a.x)).unsigned_abs()
    }

    pub fn centre(self) -> [f32; 2] {
        [self.x as f32 * COLUMN_WIDTH, self.y as f32 / 2.0]
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [[f32; 2]; 6] {
        let ([x, y], third) = (self.centre(), COLUMN_WIDTH / 3.0);
        [(-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0)]
            .map(|(across, down)| [x + across as f32 * third, y + down as f32 / 2.0])
    }

    pub fn containing([x, y]: [f32; 2]) -> Self {
        let left = (x / COLUMN_WIDTH).clamp(-9.0, 999.0).floor() as i32;
        let [a, b] = [left, left + 1].map(|column| {
            let drop = Self::new(column, 0).centre()[1];
            Self::new(column, (y - drop).clamp(-9.0, 999.0).round() as i32)
        });
        let gap = |hex: Self| (hex.centre()[0] - x).hypot(hex.centre()[1] - y);
        if gap(a) <= gap(b) { a } else { b }
    }
}

/// A map's hexes, column by column.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    rows: usize,
    pub hexes: Vec<Hex>,
}

impl Grid {
    pub fn new(columns: usize, rows: usize) -> Self {
        let column = |column| (1..=rows as i32).map(move |row| Hex::new(column, row));
        Self { rows, hexes: (1..=columns as i32).flat_map(column).collect() }
    }

    pub fn hex(&self, place: Place) -> Hex {
        self.hexes[place.index()]
    }

    pub fn find(&self, hex: Hex) -> Option<Place> {
        let (column, row) = (usize::try_from(hex.column() - 1).ok()?, usize::try_from(hex.row() - 1).ok()?);
        let index = column * self.rows + row;
        (row < self.rows && index < self.hexes.len()).then_some(Place(index as u16))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hex(name: &str) -> Hex {
        Hex::parse(name).unwrap()
    }

    #[test]
    fn distances_match_the_rulebook() {
        // 2nd Fleet 18.4: Andoya to Banak and to Longyearbyen. 5.2: both pairs touch.
        assert_eq!(hex("3313").distance(hex("3308")), 5);
        assert_eq!(hex("3313").distance(hex("2106")), 13);
        assert_eq!(hex("3720").distance(hex("3820")), 1);
        assert_eq!(hex("3721").distance(hex("3820")), 1);
    }

    #[test]
    fn names_centres_and_corners_lead_back_to_their_hex() {
        for hex in (1..99).flat_map(|column| (1..99).map(move |row| Hex::new(column, row))) {
            assert_eq!(Hex::parse(&hex.name()), Some(hex));
            let [x, y] = hex.centre();
            for [a, b] in hex.corners() {
                assert_eq!(Hex::containing([x + (a - x) * 0.97, y + (b - y) * 0.97]), hex);
            }
            assert!(hex.neighbours().iter().all(|next| next.distance(hex) == 1));
        }
    }
}
