//! Race Condition: a race with a cheat takes the time to its start, its length, and the time from
//! its end. So measure every tile from both ends of the track, and try each jump from each tile.
//!
//! With the rows laid end to end a jump is a fixed offset, so vector instructions try many tiles at once.

mod reference;

use aoc_core::prelude::*;
use aoc_core::shipped::limit;
use fearless_simd::{Level, dispatch};
use itertools::izip;
use rayon::prelude::*;

use crate::maps::walled;

const LONGEST_CHEAT: usize = 20;
const LANES: usize = 64;
/// The time for a wall: longer than any race.
const NEVER: i32 = 1 << 29;

#[input]
fn track(text: &str) -> Result<Grid<u8>> {
    walled(parse!(text, grid(byte_of("#.SE")))?)
}

#[day(20, answer = (4418, 1309970), with(saving = 100))]
#[example(answer = (4, 121), with(saving = 6))]
fn cheats(track: &Grid<u8>, saving: u32) -> Result<(u64, u64)> {
    ensure!(saving > 0, "a cheat must save some time");
    // The margin keeps every jump on the map, and the tiles beyond it fill the last lanes.
    let width = track.width() + 2 * LONGEST_CHEAT;
    limit(width * (track.height() + 2 * LONGEST_CHEAT), 80_000_000, "tiles, with a margin of 20")?;
    let track = track.padded(LONGEST_CHEAT, b'#');
    let (start, end) = (track.find_only(b'S')?, track.find_only(b'E')?);
    let times = |from| {
        let steps = track.distances([from], |_, to| track[to] != b'#').into_cells();
        let steps = steps.into_iter().chain([None; LANES]);
        steps.map(|steps| steps.map_or(NEVER, u32::cast_signed)).collect::<Vec<_>>()
    };
    let (from_start, to_end) = rayon::join(|| times(start), || times(end));
    let fair = from_start[track.index_of(end)];
    ensure!(fair < NEVER, "no track leads from S to E");
    ensure!(forward_steps(&from_start, &to_end, width) == fair as usize, "several paths lead to E");

    let goal = fair - saving.min(fair as u32) as i32;
    let margin = LONGEST_CHEAT * (width + 1);
    let count = |longest| {
        let jumps: Vec<_> = (2..=longest).map(|length| jumps(length, width as isize)).collect();
        let firsts = (margin..track.cells().len() - margin).into_par_iter().step_by(LANES);
        let count = |first| dispatch!(Level::new(), _ => count_from(first, &from_start, &to_end, &jumps, goal));
        firsts.map(count).sum()
    };
    Ok((count(2), count(LONGEST_CHEAT as isize)))
}

/// The steps between tiles that make headway. Along a dead end both times grow alike, so these are
/// the steps of the race unless there is a second path.
fn forward_steps(from_start: &[i32], to_end: &[i32], width: usize) -> usize {
    let tiles = || izip!(from_start, to_end);
    let along = |offset| {
        let steps = tiles().zip(tiles().skip(offset));
        steps.filter(|&((&a, &b), (&c, &d))| (a.max(c) < NEVER) & (a - b != c - d)).count()
    };
    along(1) + along(width)
}

/// The offsets of the tiles that are exactly this far away.
fn jumps(length: isize, width: isize) -> Vec<isize> {
    let turned =
        |(x, y): (isize, isize)| [x + y * width, x * width - y, -x - y * width, y - x * width];
    (0..length).map(|x| (x, length - x)).flat_map(turned).collect()
}

/// The cheats that start on the `LANES` tiles from `first`, and finish the race by `goal`.
/// No time can overflow, and checks would keep the compiler from using vector instructions.
#[inline(always)]
fn count_from(
    first: usize,
    from_start: &[i32],
    to_end: &[i32],
    jumps: &[Vec<isize>],
    goal: i32,
) -> u64 {
    let mut found = [0_u32; LANES];
    for (offsets, length) in jumps.iter().zip(2..) {
        let (starts, allowed) = (&from_start[first..][..LANES], goal - length);
        let time_left: [_; LANES] = std::array::from_fn(|lane| allowed.wrapping_sub(starts[lane]));
        for &offset in offsets {
            let ends = &to_end[first.wrapping_add_signed(offset)..][..LANES];
            for lane in 0..LANES {
                found[lane] = found[lane].wrapping_add(u32::from(ends[lane] <= time_left[lane]));
            }
        }
    }
    found.into_iter().map(u64::from).sum()
}
