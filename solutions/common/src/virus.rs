//! The carrier of 2017 day 22, on a grid without an edge.
//!
//! The grid is made of square tiles, which are added as the carrier comes to them. Each has a rim of marked cells,
//! so the inner loop needs no coordinates: it moves an index, until it reads the mark.
//!
//! Each burst has to wait for the one before, so what counts is the time from reading one node to reading the
//! next. To keep that short, the carrier's four possible steps are packed in one number, with the step straight
//! ahead lowest. To turn is to rotate that number, and a node is stored as the rotation that it causes.

use std::collections::HashMap;

use aoc_core::limit;
use aoc_core::prelude::*;

const MOST_BURSTS: u64 = 200_000_000;
const MOST_TILES: usize = 10_000;

/// The nodes along a tile's side.
const SIDE: i64 = 127;
/// The cells in one of its rows, with the rim.
const WIDTH: i64 = SIDE + 2;
const RIM: u8 = u8::MAX;

/// The bits of one packed step, and so the rotation that is a right turn.
const QUARTER: u8 = 16;
const FULL_TURN: u8 = 4 * QUARTER;

#[derive(Clone, Copy)]
pub enum Strain {
    /// Goes from clean to infected and back.
    Simple,
    /// Goes through all four states.
    Evolved,
}

pub struct Cluster {
    /// By their column and row among the tiles.
    tiles: HashMap<Point, Grid<u8>>,
}

impl Cluster {
    // Each state turns the carrier a quarter further right than the one before.
    pub const WEAKENED: u8 = 0;
    pub const INFECTED: u8 = QUARTER;
    pub const FLAGGED: u8 = 2 * QUARTER;
    const CLEAN: u8 = 3 * QUARTER;

    pub fn new(infected: &[Point]) -> Result<Self> {
        let mut cluster = Self { tiles: HashMap::new() };
        for &node in infected {
            let (tile, corner) = cluster.tile_at(node)?;
            tile[node - corner] = Self::INFECTED;
        }
        Ok(cluster)
    }

    /// Lets a carrier loose at the origin, facing up, and gives the number of bursts that infect a node.
    pub fn spread(&mut self, strain: Strain, bursts: u64) -> Result<u64> {
        limit(bursts, MOST_BURSTS, "bursts")?;
        let mut carrier = Carrier::new(strain, bursts);
        let mut at = Point::ORIGIN;
        while carrier.bursts_left > 0 {
            let (tile, corner) = self.tile_at(at)?;
            let entry = tile.index_of(at - corner);
            let exit = carrier.roam(tile.cells_mut(), entry);
            at = corner + tile.point_of(exit);
        }
        Ok(carrier.infections)
    }

    /// The nodes in this state, in no set order.
    pub fn find_all(&self, state: u8) -> Vec<Point> {
        let mut nodes = Vec::new();
        for (&place, tile) in &self.tiles {
            nodes.extend(tile.find_all(state).map(|cell| corner_of(place) + cell));
        }
        nodes
    }

    /// The tile that holds a node, and where its first cell lies.
    fn tile_at(&mut self, node: Point) -> Result<(&mut Grid<u8>, Point)> {
        limit(self.tiles.len(), MOST_TILES, "tiles of the grid")?;
        let shifted = node + Point::new(SIDE / 2, SIDE / 2);
        let place = Point::new(shifted.x.div_euclid(SIDE), shifted.y.div_euclid(SIDE));
        let clean = || Grid::of_size(Point::new(SIDE, SIDE), Self::CLEAN).padded(1, RIM);
        Ok((self.tiles.entry(place).or_insert_with(clean), corner_of(place)))
    }
}

/// The origin is in the middle of a tile.
fn corner_of(place: Point) -> Point {
    place * SIDE - Point::new(WIDTH / 2, WIDTH / 2)
}

struct Carrier {
    /// What a step adds to its index, in 16 bits each: ahead, to the right, back, and to the left.
    steps: u64,
    /// What a burst adds to a node.
    change: u8,
    bursts_left: u64,
    infections: u64,
}

impl Carrier {
    fn new(strain: Strain, bursts: u64) -> Self {
        let mut steps = 0;
        for (place, step) in [-WIDTH, 1, WIDTH, -1].into_iter().enumerate() {
            steps |= u64::from(step as u16) << (place * usize::from(QUARTER));
        }
        let change = match strain {
            Strain::Simple => 2 * QUARTER,
            Strain::Evolved => QUARTER,
        };
        Self { steps, change, bursts_left: bursts, infections: 0 }
    }

    /// Works until it steps on the rim or has no bursts left, and gives its index then.
    fn roam(&mut self, cells: &mut [u8], mut index: usize) -> usize {
        while self.bursts_left > 0 && cells[index] != RIM {
            let node = cells[index];
            let changed = node.wrapping_add(self.change) % FULL_TURN;
            cells[index] = changed;
            // An `if` here would be guessed wrong too often.
            self.infections = self.infections.wrapping_add(u64::from(changed == Cluster::INFECTED));
            self.bursts_left -= 1;

            self.steps = self.steps.rotate_right(node.into());
            let ahead = self.steps as i16;
            index = index.wrapping_add_signed(ahead.into());
        }
        index
    }
}
