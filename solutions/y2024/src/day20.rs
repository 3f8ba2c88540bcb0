//! Race Condition: a race with a cheat takes the time to its start, its length, and the time from
//! its end. So measure every tile from both ends of the track, and try each jump from each tile.
//!
//! With the rows laid end to end a jump is a fixed offset, so vector instructions can try it from
//! many tiles at once.

mod reference;

use aoc_core::limit;
use aoc_core::prelude::*;
use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use aoc_common::walled;

const LONGEST_CHEAT: usize = 20;
const LANES: usize = 64;
/// The time for a wall: longer than any race.
const NEVER: i32 = 1 << 29;

/// The time to each tile from `S` and from `E`, with a margin that keeps every jump on the map.
struct Times {
    from_start: Vec<i32>,
    to_end: Vec<i32>,
    width: usize,
    without_cheating: i32,
}

#[input]
fn track(text: &str) -> Result<Grid<u8>> {
    walled(parse!(text, grid(byte_of("#.SE")))?)
}

#[day(20, answer = (4418, 1309970), with(saving = 100))]
#[example(answer = (4, 121), with(saving = 6))]
fn cheats(track: &Grid<u8>, saving: u32) -> Result<(u64, u64)> {
    ensure!(saving > 0, "a cheat must save some time");
    let times = times(track)?;
    let goal = times.without_cheating.saturating_sub_unsigned(saving).max(0);
    let margin = LONGEST_CHEAT * (times.width + 1);
    let tiles = margin..times.to_end.len() - LANES - margin;
    let count = |longest| {
        let jumps: Vec<_> = (2..=longest).map(|far| jumps(far, times.width as isize)).collect();
        let count = |first| dispatch!(Level::new(), _ => count_from(first, &times, &jumps, goal));
        tiles.clone().into_par_iter().step_by(LANES).map(count).sum()
    };
    Ok((count(2), count(LONGEST_CHEAT as isize)))
}

fn times(track: &Grid<u8>) -> Result<Times> {
    let width = track.width() + 2 * LONGEST_CHEAT;
    limit(width * (track.height() + 2 * LONGEST_CHEAT), 40_000_000, "tiles, with a margin of 20")?;
    let track = track.padded(LONGEST_CHEAT, b'#');
    let (start, end) = (track.find_only(b'S')?, track.find_only(b'E')?);
    let measure = |from| {
        let steps = track.distances([from], |_, to| track[to] != b'#').into_cells();
        let with_spare_lanes = steps.into_iter().chain([None; LANES]);
        with_spare_lanes.map(|steps| steps.map_or(NEVER, u32::cast_signed)).collect::<Vec<_>>()
    };
    let (from_start, to_end) = rayon::join(|| measure(start), || measure(end));
    let without_cheating = from_start[track.index_of(end)];
    ensure!(without_cheating < NEVER, "no track leads from S to E");

    // Down a dead end both times grow alike. So on a single path, only the race's own steps change
    // the difference between them.
    let lead = |tile: usize| from_start[tile] - to_end[tile];
    let changes = |a, b| usize::from((to_end[b] < NEVER) & (lead(a) != lead(b)));
    let open = (0..to_end.len()).filter(|&tile| to_end[tile] < NEVER);
    let steps: usize = open.map(|tile| changes(tile, tile + 1) + changes(tile, tile + width)).sum();
    ensure!(steps == without_cheating as usize, "several paths lead from S to E");
    Ok(Times { from_start, to_end, width, without_cheating })
}

/// The offsets of the tiles that are exactly this far away.
fn jumps(far: isize, width: isize) -> Vec<isize> {
    let four_ways =
        |x: isize, y: isize| [x + y * width, x * width - y, -x - y * width, y - x * width];
    (0..far).flat_map(|x| four_ways(x, far - x)).collect()
}

/// The cheats that start on the `LANES` tiles from `first`, and finish the race by `goal`.
/// No time can overflow, and checks would keep the compiler from using vector instructions.
#[inline(always)]
fn count_from(first: usize, times: &Times, jumps: &[Vec<isize>], goal: i32) -> u64 {
    let mut found = [0_u32; LANES];
    for (offsets, length) in jumps.iter().zip(2..) {
        let (starts, allowed) = (&times.from_start[first..][..LANES], goal - length);
        let time_left: [_; LANES] = std::array::from_fn(|lane| allowed.wrapping_sub(starts[lane]));
        for &offset in offsets {
            let ends = &times.to_end[first.wrapping_add_signed(offset)..][..LANES];
            for lane in 0..LANES {
                found[lane] = found[lane].wrapping_add(u32::from(ends[lane] <= time_left[lane]));
            }
        }
    }
    found.into_iter().map(u64::from).sum()
}
