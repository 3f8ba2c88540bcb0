//! The kinder factory, whose geodes no real plan can beat.

use super::factory::Factory;
use super::{Blueprint, CLAY, GEODE, OBSIDIAN, ORE};

/// Plans that are bounded at once: the four choices of two others. They fill a 128-bit vector.
pub(super) const LANES: usize = 8;

/// The geodes that each factory would end with if it were kinder. There it is best to build whatever
/// can be paid for, as that gives every robot no later than any real plan does.
///
/// They are played side by side in vector lanes. No sum comes near the end of an `i16`:
/// they wrap only because checks would keep the compiler from using the lanes.
#[inline]
pub(super) fn bounds(factories: &[Factory; LANES], blueprint: &Blueprint) -> [i16; LANES] {
    let [mut left, mut geodes] = [[0; LANES]; 2];
    let [mut robots, mut stock] = [[[0; LANES]; 3]; 2];
    for (lane, factory) in factories.iter().enumerate() {
        (left[lane], geodes[lane]) = (factory.minutes, factory.geodes);
        for kind in [ORE, CLAY, OBSIDIAN] {
            (robots[kind][lane], stock[kind][lane]) = (factory.robots[kind], factory.stock[kind]);
        }
    }
    let [ore, mut clay, mut obsidian] = stock;
    let mut purses = [ore; 4];
    let trade = |stock: &mut i16, income: i16, cost: i16| {
        *stock = stock.wrapping_add(income).wrapping_sub(cost);
    };
    for _ in 1..left.into_iter().fold(0, i16::max) {
        for lane in 0..LANES {
            // A mask for each kind of robot: -1 if it is built, else 0.
            let covers = |stock: i16, cost: i16| -i16::from(stock >= cost);
            let mut built = [
                -1,
                -1,
                covers(clay[lane], blueprint.clay),
                covers(obsidian[lane], blueprint.obsidian),
            ];
            for kind in [ORE, CLAY, OBSIDIAN, GEODE] {
                let (purse, cost) = (&mut purses[kind][lane], blueprint.ore[kind]);
                built[kind] &= covers(*purse, cost);
                trade(purse, robots[ORE][lane], built[kind] & cost);
            }
            trade(&mut clay[lane], robots[CLAY][lane], built[OBSIDIAN] & blueprint.clay);
            trade(&mut obsidian[lane], robots[OBSIDIAN][lane], built[GEODE] & blueprint.obsidian);
            for kind in [ORE, CLAY, OBSIDIAN] {
                robots[kind][lane] = robots[kind][lane].wrapping_sub(built[kind]);
            }
            left[lane] = left[lane].wrapping_sub(1).max(0);
            geodes[lane] = geodes[lane].wrapping_add(built[GEODE] & left[lane]);
        }
    }
    geodes
}
