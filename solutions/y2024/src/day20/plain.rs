//! Try every pair of tiles as a cheat's start and end.

use aoc_core::{limit, prelude::*};

const MOST_TILES: usize = 30_000;

#[day(20, part = 1, variant = "plain", input = super, with(saving = 100, longest = 2))]
#[day(20, part = 2, variant = "plain", input = super, with(saving = 100, longest = 20))]
fn cheats(track: &Grid<u8>, saving: u32, longest: u32) -> Result<usize> {
    let from_start = times_from(track, track.find_only(b'S')?);
    let to_end = times_from(track, track.find_only(b'E')?);
    limit(from_start.len(), MOST_TILES, "tiles of track")?;
    let finish = from_start.iter().find(|&&(tile, _)| track[tile] == b'E');
    let &(_, without_cheating) = finish.ok_or("no track leads from S to E")?;

    let mut cheats = 0;
    for &(start, before) in &from_start {
        for &(end, after) in &to_end {
            let length = start.taxicab(end) as u32;
            if length <= longest && before + length + after + saving <= without_cheating {
                cheats += 1;
            }
        }
    }
    Ok(cheats)
}

/// Each tile that can be reached from this one, with the time that it takes.
fn times_from(track: &Grid<u8>, tile: Point) -> Vec<(Point, u32)> {
    let times = track.distances([tile], |_, to| track[to] != b'#');
    times.into_iter().filter_map(|(at, time)| Some((at, time?))).collect()
}
