//! No plan can yield more geodes than it would in a kinder factory.
//!
//! The hard choices come from robots that compete for the one assembly line and for the same ore.
//! In the kinder factory each kind of robot has a line of its own, and its own purse, which gets a
//! copy of all the ore. Clay and obsidian each pay for only one kind anyway.
//!
//! With nothing to compete for, it is best to build whatever can be paid for, at once. That gives
//! every robot no later than any real plan does.

use super::{CLAY, Costs, Factory, GEODE, OBSIDIAN, ORE};

pub fn kinder_geodes(factory: Factory, costs: &Costs) -> usize {
    let Factory { minutes_left, mut robots, stock, mut geodes } = factory;
    let mut purses = [stock[ORE]; 4];
    let mut clay = stock[CLAY];
    let mut obsidian = stock[OBSIDIAN];

    // Each pass is a minute, and a robot that is built in it works for `minutes_after`.
    for minutes_after in (1..minutes_left).rev() {
        // New robots collect nothing in the minute in which they are built.
        let collected = robots;
        for kind in [ORE, CLAY] {
            if purses[kind] >= costs[kind][ORE] {
                purses[kind] -= costs[kind][ORE];
                robots[kind] += 1;
            }
        }
        if purses[OBSIDIAN] >= costs[OBSIDIAN][ORE] && clay >= costs[OBSIDIAN][CLAY] {
            purses[OBSIDIAN] -= costs[OBSIDIAN][ORE];
            clay -= costs[OBSIDIAN][CLAY];
            robots[OBSIDIAN] += 1;
        }
        if purses[GEODE] >= costs[GEODE][ORE] && obsidian >= costs[GEODE][OBSIDIAN] {
            purses[GEODE] -= costs[GEODE][ORE];
            obsidian -= costs[GEODE][OBSIDIAN];
            geodes += minutes_after;
        }
        for purse in &mut purses {
            *purse += collected[ORE];
        }
        clay += collected[CLAY];
        obsidian += collected[OBSIDIAN];
    }
    geodes as usize
}
