//! Planet of Discord: bugs live and die on a grid of 5 by 5. Find the first layout that comes twice, and then count
//! the bugs when the middle tile holds another such grid, and so on without end, inward and outward.
//!
//! In part 1 a layout is 25 bits, which read as a number are its biodiversity. The starting layout counts as seen.
//!
//! In part 2 the bits run the other way: a word holds one tile on 64 levels. A tile has the same neighbours on every
//! level, so one pass over the 24 tiles does a minute for all 64.

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashSet;

mod inputs;
mod plain;

const SIDE: usize = 5;
const TILES: usize = SIDE * SIDE;
const MIDDLE: Point = Point::new(2, 2);
const MOST_MINUTES: usize = 10_000;

/// For each tile, its bugs on 64 levels. A higher bit is further in.
type Block = [u64; TILES];

#[input]
fn area(text: &str) -> Result<Grid<bool>> {
    let area = parse!(text, grid(one_of("#" => true, "." => false)))?;
    ensure!(area.width() == SIDE && area.height() == SIDE, "the area is not {SIDE} by {SIDE}");
    Ok(area)
}

/// The rule of life, for each bit by itself.
fn next_bugs(bugs: u64, neighbours: impl IntoIterator<Item = u64>) -> u64 {
    let mut one_or_more = 0;
    let mut two_or_more = 0;
    let mut three_or_more = 0;
    for neighbour in neighbours {
        three_or_more |= two_or_more & neighbour;
        two_or_more |= one_or_more & neighbour;
        one_or_more |= neighbour;
    }
    // Two neighbours infest an empty tile, but kill a bug.
    one_or_more & !three_or_more & !(bugs & two_or_more)
}

#[day(24, part = 1, answer = 17826833)]
#[example(answer = 18404913)]
fn first_repeat(area: &Grid<bool>) -> u64 {
    const LEFT_COLUMN: u64 = 0b00001_00001_00001_00001_00001;
    let mut layout: u64 = area.find_all(true).map(|at| 1 << area.index_of(at)).sum();
    let mut seen = FxHashSet::default();
    while seen.insert(layout) {
        let from_left = (layout << 1) & !LEFT_COLUMN;
        let from_right = (layout & !LEFT_COLUMN) >> 1;
        layout = next_bugs(layout, [from_left, from_right, layout << SIDE, layout >> SIDE])
            % (1 << TILES);
    }
    layout
}

/// Each tile's neighbours, as places in three blocks laid end to end: its own level, the one round it, and the one in it.
fn neighbours(area: &Grid<bool>) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); TILES];
    for at in area.points().filter(|&at| at != MIDDLE) {
        let list = &mut neighbours[area.index_of(at)];
        for way in Direction::ALL {
            if at + way == MIDDLE {
                let facing_edge = area.points().filter(|&inner| !area.contains(inner - way));
                list.extend(facing_edge.map(|inner| 2 * TILES + area.index_of(inner)));
            } else if area.contains(at + way) {
                list.push(area.index_of(at + way));
            } else {
                list.push(TILES + area.index_of(MIDDLE + way));
            }
        }
    }
    neighbours
}

#[day(24, part = 2, answer = 1967, with(minutes = 200))]
#[example(answer = 1988)]
fn bugs(area: &Grid<bool>, minutes: usize) -> Result<u32> {
    limit(minutes, MOST_MINUTES, "minutes")?;
    ensure!(!area[MIDDLE], "the middle tile holds a grid, so it cannot hold a bug");
    let neighbours = neighbours(area);

    // Bugs take two minutes to cross a level. An empty block lies beyond their reach at each end.
    let first_level = 64 + minutes.div_ceil(2);
    let mut blocks: Vec<Block> = vec![[0; TILES]; 2 * first_level / 64 + 1];
    for at in area.find_all(true) {
        blocks[first_level / 64][area.index_of(at)] = 1 << (first_level % 64);
    }
    let mut next = blocks.clone();
    for _ in 0..minutes {
        for (next, [outer, own, inner]) in next[1..].iter_mut().zip(blocks.array_windows()) {
            let mut lined_up = [0; 3 * TILES];
            for tile in 0..TILES {
                lined_up[tile] = own[tile];
                lined_up[TILES + tile] = own[tile] << 1 | outer[tile] >> 63;
                lined_up[2 * TILES + tile] = own[tile] >> 1 | inner[tile] << 63;
            }
            for tile in 0..TILES {
                next[tile] =
                    next_bugs(own[tile], neighbours[tile].iter().map(|&place| lined_up[place]));
            }
        }
        std::mem::swap(&mut blocks, &mut next);
    }
    Ok(blocks.iter().flatten().map(|word| word.count_ones()).sum())
}
