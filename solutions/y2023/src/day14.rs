//! Parabolic Reflector Dish
//!
//! Round rocks (`O`) roll when the platform is tilted, and cube rocks (`#`) stay. A round rock's
//! load is its row, counted from the south edge. Part 1 wants the total load after a tilt to the
//! north. Part 2 wants it after a billion spins, each a tilt north, west, south and east.
//!
//! The rocks soon lie as they did some spins before, and from then on whole laps can be skipped.
//! `plain.rs` does just that. This file also makes each spin quick, with two more ideas.
//!
//! Cube rocks cut the platform into lanes, and a tilt piles up the round rocks at one end of each.
//! So a lane is no more than a count.
//!
//! From one spin to the next most counts stay the same, so pass on only the changes. A lane that
//! gets one rock more than last time fills one more cell. That cell is one rock more for the lane
//! of the next tilt that runs through it:
//!
//! ```text
//! a tilt to the west   before    after
//! the last spin        #.O..O#   #OO...#
//! this spin            #.OO.O#   #OOO..#
//! the change           #..+..#   #..+..#    `+` is all that the tilt to the south has to hear of
//! ```

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;

const SPINS: u64 = 1_000_000_000;
/// Parts of a platform with different periods can take very long to repeat together.
const MOST_CHANGES: usize = 30_000_000;

/// How a cell differs from the same moment of the last spin.
#[derive(Clone, Copy)]
struct Change {
    cell: Point,
    /// 1 if it has gained a round rock, and -1 if it has lost one.
    rocks: i32,
}

/// A ring of cube rocks stands for the edges.
#[input]
fn platform(text: &str) -> Result<Grid<u8>> {
    Ok(parse!(text, grid(byte_of("O#.")))?.padded(1, b'#'))
}

#[day(14, answer = (110892, 98399))]
#[example(answer = (49, 28))]
fn tilted_and_spun(platform: &Grid<u8>) -> (i64, Result<i64>) {
    let mut tilts = [Up, Left, Down, Right].map(|way| Tilt::new(platform, way));
    // Before the first spin the lanes are empty, so every rock is a change.
    let mut changes = platform.find_all(b'O').map(|cell| Change { cell, rocks: 1 }).collect();
    spin(&mut tilts, &mut changes);
    let [north, ..] = &tilts;
    let tilted_north = north.load();

    // The second spin has the rocks where the first left them, and no longer where they began.
    changes.extend(platform.find_all(b'O').map(|cell| Change { cell, rocks: -1 }));
    (tilted_north, load_after_other_spins(tilts, changes))
}

fn spin(tilts: &mut [Tilt; 4], changes: &mut Vec<Change>) {
    for tilt in tilts {
        tilt.pass_on(changes);
    }
}

/// Finds the cycle by Brent's method: compare with one saved state, which is renewed ever more
/// rarely. Sooner or later it lies on the cycle, and is kept for a whole lap.
fn load_after_other_spins(mut tilts: [Tilt; 4], mut changes: Vec<Change>) -> Result<i64> {
    const LAST: usize = 3;
    let mut spins = 1;
    let mut saved = tilts[LAST].piles.clone();
    let mut saved_at = spins;
    let mut all_changes = 0;
    while spins < SPINS {
        all_changes += changes.len();
        limit(all_changes, MOST_CHANGES, "rocks that move before the spins repeat")?;
        spin(&mut tilts, &mut changes);
        spins += 1;
        if tilts[LAST].piles == saved {
            let lap = spins - saved_at;
            let after_whole_laps = (SPINS - spins) % lap;
            spins = SPINS - after_whole_laps;
        } else if spins.is_power_of_two() {
            saved = tilts[LAST].piles.clone();
            saved_at = spins;
        }
    }
    Ok(tilts[LAST].load())
}

/// The lanes of one direction, as they were after the last tilt that way.
struct Tilt {
    uphill: Point,
    lane_of: Grid<u32>,
    /// For each lane, the cube rock at its low end.
    stops: Vec<Point>,
    /// For each lane, how many round rocks it holds.
    piles: Vec<i32>,
    /// For each lane, the rocks that it has yet to gain in this tilt. A loss is negative.
    gains: Vec<i32>,
}

impl Tilt {
    fn new(platform: &Grid<u8>, way: Direction) -> Self {
        let uphill = -way.step();
        let stops = Vec::from_iter(platform.find_all(b'#'));
        let mut lane_of = platform.map(|_| 0);
        for (&stop, lane) in stops.iter().zip(0..) {
            for cell in platform.ray(stop, uphill).take_while(|&cell| platform[cell] != b'#') {
                lane_of[cell] = lane;
            }
        }
        Self { uphill, lane_of, piles: vec![0; stops.len()], gains: vec![0; stops.len()], stops }
    }

    /// Turns the changes before this tilt into those after it.
    fn pass_on(&mut self, changes: &mut Vec<Change>) {
        for change in changes.iter() {
            self.gains[self.lane_of[change.cell] as usize] += change.rocks;
        }
        changes.retain_mut(|change| {
            let lane = self.lane_of[change.cell] as usize;
            // Within a lane opposites cancel, so keep only as many as make up its gain or loss.
            if self.gains[lane].signum() != change.rocks {
                return false;
            }
            self.gains[lane] -= change.rocks;
            let old_pile = self.piles[lane];
            self.piles[lane] += change.rocks;
            // The cell that fills or empties is the top of the higher pile.
            let top = old_pile.max(self.piles[lane]);
            change.cell = self.stops[lane] + self.uphill * i64::from(top);
            true
        });
    }

    fn load(&self) -> i64 {
        let south_edge = self.lane_of.size().y - 1;
        let mut load = 0;
        for (&stop, &pile) in self.stops.iter().zip(&self.piles) {
            for height in 1..=i64::from(pile) {
                let rock = stop + self.uphill * height;
                load += south_edge - rock.y;
            }
        }
        load
    }
}
