//! Sand Slabs: drop the bricks from the lowest up. The bricks whose removal would make one fall form a
//! chain to the ground (its dominators), which is what the chains of all the bricks under it have in common.

mod reference;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::iproduct;
use rustc_hash::FxHashMap;

const GROUND: usize = 0;

#[derive(Clone, Copy, Default)]
struct Settled {
    top: i64,
    top_in_snapshot: i64,
    /// The next link of its chain.
    holder: usize,
    chain_length: usize,
}

/// The lowest and the highest corner of each brick.
#[input]
fn bricks(text: &str) -> Result<Vec<(Point3, Point3)>> {
    let mut bricks = parse!(text, lines("{a:Point3}~{b:Point3}" => {
        ensure!(a.taxicab(b) == a.chebyshev(b), "a brick is a straight line");
        ensure!(a.z.min(b.z) > 0, "a brick is above the ground");
        (a.min(b), a.max(b))
    }))?;
    let shadows = bricks.iter().map(|(low, high)| high.x - low.x + high.y - low.y + 1);
    limit(shadows.sum::<i64>(), 10_000_000, "cubes seen from above")?;
    bricks.sort_unstable_by_key(|(low, _)| low.z);
    Ok(bricks)
}

#[day(22, answer = (470, 57310))]
#[example(answer = (4, 7))]
fn safe_and_falling(bricks: &[(Point3, Point3)]) -> Result<(usize, usize)> {
    let mut pile = vec![Settled::default()];
    let mut uppermost = FxHashMap::default();
    let mut is_safe = vec![true; bricks.len() + 1];
    for &(low, high) in bricks {
        let (mut floor, mut holder) = (0, GROUND);
        for column in iproduct!(low.x..=high.x, low.y..=high.y) {
            let under = uppermost.insert(column, pile.len()).unwrap_or(GROUND);
            ensure!(pile[under].top_in_snapshot < low.z, "the brick from {low} overlaps another");
            if pile[under].top > floor {
                (floor, holder) = (pile[under].top, under);
            } else if pile[under].top == floor {
                holder = shared_holder(&pile, holder, under);
            }
        }
        is_safe[holder] = false;
        let chain_length = pile[holder].chain_length + 1;
        let top = floor + 1 + high.z - low.z;
        pile.push(Settled { top, top_in_snapshot: high.z, holder, chain_length });
    }
    // Each brick falls once for every brick in its chain, but for itself.
    let falls = pile[1..].iter().map(|brick| brick.chain_length - 1).sum();
    Ok((is_safe.into_iter().filter(|&is_safe| is_safe).count(), falls))
}

/// Where two chains meet. A holder always comes earlier in the pile.
fn shared_holder(pile: &[Settled], mut a: usize, mut b: usize) -> usize {
    while a != b {
        (a, b) = (a.min(b), pile[a.max(b)].holder);
    }
    a
}
