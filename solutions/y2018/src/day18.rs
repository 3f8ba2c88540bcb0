//! Settlers of The North Pole. Each minute, an acre of open ground, trees or lumberyard changes by what the eight acres
//! round it hold. The answer is the wooded acres times the lumberyards: after 10 minutes, and after a billion.
//!
//! The area soon falls into a cycle, and whole laps of that are skipped. To count both kinds of neighbour in one sum,
//! trees are stored as 1 and a lumberyard as 16: the sum's low four bits then count trees, and its high four
//! lumberyards. An area that takes too long to repeat is refused by a limit on the acres that are worked out.

mod inputs;
mod plain;

use aoc_core::{limit, prelude::*};
use rustc_hash::FxHashMap;

const OPEN: u8 = 0;
const TREES: u8 = 1;
const LUMBERYARD: u8 = 16;

const MOST_ACRES: usize = 200_000_000;

/// The area has a margin of open ground, which never changes.
#[input]
fn area(text: &str) -> Result<Grid<u8>> {
    let area = parse!(text, grid(one_of("." => OPEN, "|" => TREES, "#" => LUMBERYARD)))?;
    Ok(area.padded(1, OPEN))
}

/// `block` is the sum of the nine acres that have this one in the middle.
fn next_acre(acre: u8, block: u8) -> u8 {
    let trees = block % LUMBERYARD;
    let lumberyards = block / LUMBERYARD;
    let grown = if trees >= 3 { TREES } else { OPEN };
    let felled = if lumberyards >= 3 { LUMBERYARD } else { TREES };
    // A lumberyard has counted itself.
    let kept = if lumberyards >= 2 && trees >= 1 { LUMBERYARD } else { OPEN };
    match acre {
        OPEN => grown,
        TREES => felled,
        _ => kept,
    }
}

/// The sums of three slices, place by place. They cannot overflow, and a check would rule out vector instructions.
fn sums(a: &[u8], b: &[u8], c: &[u8]) -> Vec<u8> {
    a.iter().zip(b).zip(c).map(|((a, b), c)| a.wrapping_add(*b).wrapping_add(*c)).collect()
}

fn next_minute(area: &Grid<u8>) -> Grid<u8> {
    let acres = area.cells();
    let width = area.width();
    let columns = sums(acres, &acres[width..], &acres[2 * width..]);
    let blocks = sums(&columns, &columns[1..], &columns[2..]);

    // The middle of the first block is the second acre of the second row.
    let mut next = acres.to_vec();
    for (acre, &block) in next[width + 1..].iter_mut().zip(&blocks) {
        *acre = next_acre(*acre, block);
    }
    for row in next.chunks_mut(width) {
        row[0] = OPEN;
        row[width - 1] = OPEN;
    }
    Grid::from_cells(width, next)
}

#[day(18, part = 1, answer = 583020, with(minutes = 10))]
#[example(answer = 18)]
#[day(18, part = 2, answer = 65182, with(minutes = 1_000_000_000))]
#[example(answer = 0)]
fn resource_value(mut area: Grid<u8>, minutes: u64) -> Result<usize> {
    let mut seen = FxHashMap::default();
    let mut minutes_left = minutes;
    while minutes_left > 0 {
        limit(seen.len() * area.cells().len(), MOST_ACRES, "acres before the area repeats")?;
        let next = next_minute(&area);
        let earlier = seen.insert(std::mem::replace(&mut area, next), minutes_left);
        let lap = earlier.map(|earlier| earlier - minutes_left);
        minutes_left -= 1;
        if let Some(lap) = lap {
            minutes_left %= lap;
            seen.clear();
        }
    }
    Ok(area.count(TREES) * area.count(LUMBERYARD))
}
