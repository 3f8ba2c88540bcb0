//! Parabolic Reflector Dish: cube rocks cut the platform into lanes, and a tilt piles up the round
//! rocks at one end of each. From one spin to the next most piles stay the same, so pass on only
//! the changes: a lane that gets one rock more than last time fills one more cell, and that cell
//! is one rock more for a lane of the next tilt. The spins soon repeat, and the rest are skipped.

mod reference;

use aoc_core::prelude::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;

const SPINS: u64 = 1_000_000_000;

/// A cell that has gained a round rock (1) or lost one (-1).
type Change = (Point, i32);

#[input]
fn platform(text: &str) -> Result<Grid<u8>> {
    Ok(parse!(text, grid(byte_of("O#.")))?.padded(1, b'#'))
}

#[day(14, answer = (110892, 98399))]
#[example(answer = (49, 28))]
fn tilted_and_spun(platform: &Grid<u8>) -> (i64, i64) {
    let mut tilts = [Up, Left, Down, Right].map(|way| Tilt::new(platform, way));
    // At first the lanes are empty, and every rock is a change.
    let mut changes = platform.find_all(b'O').map(|rock| (rock, 1)).collect();
    tilts.iter_mut().for_each(|tilt| tilt.pass_on(&mut changes));
    let tilted_north = tilts[0].load();
    // The second spin has the rocks where the first left them, and no longer where they began.
    changes.extend(platform.find_all(b'O').map(|rock| (rock, -1)));

    // Brent's method: compare with one saved state, which is renewed ever more rarely.
    let (mut spins, mut saved_at, mut saved) = (1, 1, tilts[3].piles.clone());
    while spins < SPINS {
        tilts.iter_mut().for_each(|tilt| tilt.pass_on(&mut changes));
        spins += 1;
        if tilts[3].piles == saved {
            spins = SPINS - (SPINS - spins) % (spins - saved_at);
        } else if spins.is_power_of_two() {
            (saved_at, saved) = (spins, tilts[3].piles.clone());
        }
    }
    (tilted_north, tilts[3].load())
}

/// The lanes of one direction, as they were after the last tilt that way.
struct Tilt {
    uphill: Point,
    lane_of: Grid<u32>,
    /// For each lane, the cube rock at its low end.
    stops: Vec<Point>,
    /// For each lane, how many round rocks it holds.
    piles: Vec<i32>,
    /// For each lane, the rocks that it has yet to gain in this tilt.
    gains: Vec<i32>,
}

impl Tilt {
    fn new(platform: &Grid<u8>, way: Direction) -> Self {
        let (uphill, stops) = (-way.step(), Vec::from_iter(platform.find_all(b'#')));
        let mut lane_of = platform.map(|_| 0);
        for (&stop, lane) in stops.iter().zip(0..) {
            let cells = platform.ray(stop, uphill).take_while(|&cell| platform[cell] != b'#');
            cells.for_each(|cell| lane_of[cell] = lane);
        }
        Self { uphill, lane_of, piles: vec![0; stops.len()], gains: vec![0; stops.len()], stops }
    }

    /// Turns the changes before this tilt into those after it. Within a lane, opposites cancel.
    fn pass_on(&mut self, changes: &mut Vec<Change>) {
        for &(cell, change) in changes.iter() {
            self.gains[self.lane_of[cell] as usize] += change;
        }
        changes.retain_mut(|(cell, change)| {
            let lane = self.lane_of[*cell] as usize;
            if self.gains[lane].signum() != *change {
                return false;
            }
            let top = self.piles[lane].max(self.piles[lane] + *change);
            *cell = self.stops[lane] + self.uphill * top.into();
            self.piles[lane] += *change;
            self.gains[lane] -= *change;
            true
        });
    }

    fn load(&self) -> i64 {
        let south_edge = self.lane_of.size().y - 1;
        let load = |(stop, &pile): (&Point, &i32)| -> i64 {
            (1..=pile.into()).map(|rock: i64| south_edge - stop.y - self.uphill.y * rock).sum()
        };
        self.stops.iter().zip(&self.piles).map(load).sum()
    }
}
