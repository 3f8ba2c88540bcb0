//! Sand Slabs
//!
//! Bricks fall straight down until they rest on the ground or on each other. Part 1 counts those
//! that can be taken out with no other falling. Part 2 adds up, for each brick, how many others
//! would fall without it.
//!
//! Drop the bricks from the lowest up, and keep the uppermost brick of each column. Call a brick's
//! holder the highest one that it cannot do without. With one support, that is the support. The
//! holder has a holder too, and so on to the ground. That chain is all the bricks whose removal
//! makes this one fall (in graph theory, its dominators). A brick with several supports falls only
//! if they all do, so its holder is where their chains meet:
//!
//! ```text
//! DDDDD      D rests on B and C, whose chains meet in A.
//! B   C      A is the holder of B, C and D. Each of those falls once, when A is taken out.
//! AAAAA      Every brick but A holds nothing, and is safe to take.
//! ```

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

/// The ground is the first thing in the pile.
const GROUND: usize = 0;
const MOST_SHADOW: i64 = 4_000_000;

/// Its lowest and its highest corner.
#[derive(Clone, Copy)]
struct Brick {
    low: Point3,
    high: Point3,
}

impl Brick {
    /// The columns that it covers.
    fn shadow(self) -> Bounds<Point> {
        Bounds {
            min: Point::new(self.low.x, self.low.y),
            max: Point::new(self.high.x, self.high.y),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Settled {
    top: i64,
    top_in_snapshot: i64,
    holder: usize,
    /// How many bricks its chain has.
    chain_length: usize,
}

/// From the lowest up.
#[input]
fn bricks(text: &str) -> Result<Vec<Brick>> {
    let mut bricks = parse!(text, lines("{a:Point3}~{b:Point3}" => {
        // The two measures agree only along an axis.
        ensure!(a.taxicab(b) == a.chebyshev(b), "a brick is a straight line");
        ensure!(a.z.min(b.z) > 0, "a brick is above the ground");
        Brick { low: a.min(b), high: a.max(b) }
    }))?;
    let shadows = bricks.iter().map(|brick| brick.shadow().size()).map(|size| size.x * size.y);
    limit(shadows.sum::<i64>(), MOST_SHADOW, "cubes seen from above")?;
    bricks.sort_unstable_by_key(|brick| brick.low.z);
    Ok(bricks)
}

#[day(22, answer = (470, 57310))]
#[example(answer = (4, 7))]
fn safe_and_falling(bricks: &[Brick]) -> Result<(usize, usize)> {
    let pile = settle(bricks)?;
    let mut is_holder = vec![false; pile.len()];
    let mut falls = 0;
    for brick in &pile[GROUND + 1..] {
        is_holder[brick.holder] = true;
        // It falls once for each brick of its chain.
        falls += brick.chain_length;
    }
    let safe = is_holder[GROUND + 1..].iter().filter(|&&is_holder| !is_holder).count();
    Ok((safe, falls))
}

fn settle(bricks: &[Brick]) -> Result<Vec<Settled>> {
    let mut pile = vec![Settled::default()];
    let mut uppermost = FxHashMap::default();
    let mut beneath = Vec::new();
    for &brick in bricks {
        let Brick { low, high } = brick;
        beneath.clear();
        for column in brick.shadow().points() {
            let under = uppermost.insert(column, pile.len()).unwrap_or(GROUND);
            ensure!(pile[under].top_in_snapshot < low.z, "the brick from {low} overlaps another");
            beneath.push(under);
        }
        beneath.dedup();

        let floor = beneath.iter().map(|&under| pile[under].top).fold(0, i64::max);
        let supports = beneath.iter().copied().filter(|&under| pile[under].top == floor);
        let holder = supports.reduce(|a, b| where_chains_meet(&pile, a, b)).unwrap_or(GROUND);
        let chain_length = if holder == GROUND { 0 } else { pile[holder].chain_length + 1 };
        let height = high.z - low.z + 1;
        pile.push(Settled { top: floor + height, top_in_snapshot: high.z, holder, chain_length });
    }
    Ok(pile)
}

/// A holder always comes earlier in the pile, so the later of the two can step down safely.
fn where_chains_meet(pile: &[Settled], mut a: usize, mut b: usize) -> usize {
    while a != b {
        if a > b {
            a = pile[a].holder;
        } else {
            b = pile[b].holder;
        }
    }
    a
}
