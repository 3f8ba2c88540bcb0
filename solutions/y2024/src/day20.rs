//! Race Condition: a single track winds from `S` to `E`. Once in a race, a cheat may pass through
//! walls: for up to 2 steps in part 1, and 20 in part 2. How many cheats save at least 100 steps?
//!
//! A cheat is known by the tiles where it starts and ends. A race that uses it takes
//!
//! ```text
//!     the time from S to its start  +  its length  +  the time from its end to E
//! ```
//!
//! Two breadth-first searches, one from each end of the track, give the first and the last of these
//! for every tile. Walls do not stop a cheat, so its length is the taxicab distance. That leaves
//! one sum for each tile and each jump from it. There are millions, so [`lanes`] does many at
//! a time.
//!
//! The track may have dead ends, but as the puzzle says, only one way may lead from `S` to `E`.

mod inputs;
mod lanes;
mod plain;

use aoc_common::walled;
use aoc_core::{limit, prelude::*};

const SHORT_CHEAT: usize = 2;
const LONG_CHEAT: usize = 20;
/// The time for a wall: longer than any race, but small enough to add without overflow.
const NEVER: i32 = 1 << 29;
const MOST_TILES: usize = 40_000_000;

/// Both grids have a margin of wall, so wide that no cheat from the map can leave them.
struct Times {
    from_start: Grid<i32>,
    to_end: Grid<i32>,
    without_cheating: i32,
}

/// A cheat, without its place on the map.
struct Jump {
    /// How far its end is from its start in a grid's cells, where the rows lie end to end.
    offset: isize,
    length: i32,
}

#[input]
fn track(text: &str) -> Result<Grid<u8>> {
    walled(parse!(text, grid(byte_of("#.SE")))?)
}

#[day(20, answer = (4369, 1289909), with(saving = 100))]
#[example(answer = (4, 121), with(saving = 6))]
fn cheats(track: &Grid<u8>, saving: u32) -> Result<(u64, u64)> {
    ensure!(saving > 0, "a cheat must save some time");
    let times = times(track)?;
    ensure!(has_single_path(&times), "several paths lead from S to E");

    let time_to_match = times.without_cheating.saturating_sub_unsigned(saving).max(0);
    let count = |longest: usize| {
        let jumps = jumps(longest as isize, times.to_end.width() as isize);
        lanes::count_cheats(&times, &jumps, time_to_match)
    };
    Ok((count(SHORT_CHEAT), count(LONG_CHEAT)))
}

fn times(track: &Grid<u8>) -> Result<Times> {
    let tiles = (track.width() + 2 * LONG_CHEAT) * (track.height() + 2 * LONG_CHEAT);
    limit(tiles, MOST_TILES, "tiles, with a margin of 20")?;
    let track = track.padded(LONG_CHEAT, b'#');
    let start = track.find_only(b'S')?;
    let end = track.find_only(b'E')?;

    let times_from = |tile: Point| {
        let steps = track.distances([tile], |_, to| track[to] != b'#');
        steps.map(|steps| steps.map_or(NEVER, u32::cast_signed))
    };
    let (from_start, to_end) = rayon::join(|| times_from(start), || times_from(end));
    let without_cheating = from_start[end];
    ensure!(without_cheating < NEVER, "no track leads from S to E");
    Ok(Times { from_start, to_end, without_cheating })
}

/// Call a tile's time from `S` minus its time to `E` its progress. Each step of the race changes
/// it. A step down a dead end does not, as both times grow alike. So if more steps change it than
/// the race has, they belong to a second path.
fn has_single_path(times: &Times) -> bool {
    let from_start = times.from_start.cells();
    let to_end = times.to_end.cells();
    let is_track = |tile: usize| to_end[tile] < NEVER;
    let progress = |tile: usize| from_start[tile] - to_end[tile];

    let mut steps_with_progress = 0;
    for tile in (0..to_end.len()).filter(|&tile| is_track(tile)) {
        // Looking only right and down meets each step once.
        for next in [tile + 1, tile + times.to_end.width()] {
            if is_track(next) && progress(next) != progress(tile) {
                steps_with_progress += 1;
            }
        }
    }
    steps_with_progress == times.without_cheating
}

/// All the jumps of up to `longest` steps. They fill a diamond round the start.
fn jumps(longest: isize, width: isize) -> Vec<Jump> {
    let mut jumps = Vec::new();
    for y in -longest..=longest {
        for x in -longest..=longest {
            let length = x.abs() + y.abs();
            // It takes two steps to pass through a wall.
            if (2..=longest).contains(&length) {
                jumps.push(Jump { offset: y * width + x, length: length as i32 });
            }
        }
    }
    // `lanes` is quicker if those of one length stand together.
    jumps.sort_by_key(|jump| jump.length);
    jumps
}
