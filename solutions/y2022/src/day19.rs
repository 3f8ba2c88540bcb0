//! Not Enough Minerals: robots collect ore, clay and obsidian, which pay for more robots, one a
//! minute, and at last for robots that crack geodes. A blueprint gives the costs. How many geodes
//! can each blueprint yield in 24 minutes, and each of the first three in 32?
//!
//! Deciding minute by minute gives far too many plans. Four things cut them down, and none can
//! lose a geode.
//!
//! 1. Decide only which robot comes next, and build it as soon as it can be paid for.
//! 2. Only one robot is built a minute, so only so much of a mineral can be spent in a minute: its
//!    *demand*. Build no robot for a mineral whose demand is sure to be met.
//! 3. For the same reason, factories that differ only in stock which they can never spend are alike.
//! 4. Work out what a plan would yield under kinder rules (see [`bound`]). If even that does not
//!    beat the best plan so far, drop it. This is branch and bound.
//!
//! The plan with the highest bound is extended first. So the search is over as soon as that bound
//! is no better than a real plan.
//!
//! Blueprints may have any numbers, but no two the same.

mod bound;
mod inputs;
mod plain;

use aoc_core::{BucketQueue, prelude::*};
use itertools::Itertools;
use rustc_hash::FxHashSet;

/// More of a mineral than 32 minutes can yield, so that all higher costs are alike.
const UNAFFORDABLE: u64 = 1000;

// The kinds of mineral, and of the robots that collect them.
const ORE: usize = 0;
const CLAY: usize = 1;
const OBSIDIAN: usize = 2;
const GEODE: usize = 3;

/// A number for each of ore, clay and obsidian.
type Amounts = [i16; 3];
/// What each kind of robot costs.
type Costs = [Amounts; 4];

struct Blueprint {
    id: u64,
    costs: Costs,
}

#[input]
fn blueprints(text: &str) -> Result<Vec<Blueprint>> {
    let blueprints: Vec<Blueprint> = parse!(text,
        lines(wrapped("Blueprint {id}: \
            Each ore robot costs {ore:only_ore}. \
            Each clay robot costs {clay:only_ore}. \
            Each obsidian robot costs {obsidian:with_clay}. \
            Each geode robot costs {geode:with_obsidian}."
            => Blueprint { id, costs: [ore, clay, obsidian, geode] })),
        only_ore = wrapped("{ore:amount} ore" => [ore, 0, 0]),
        with_clay = wrapped("{ore:amount} ore and {clay:amount} clay" => [ore, clay, 0]),
        with_obsidian = wrapped("{ore:amount} ore and {obsidian:amount} obsidian" => [ore, 0, obsidian]),
        amount = "{number:u64}" => number.min(UNAFFORDABLE) as i16)?;
    if let Some(id) = blueprints.iter().map(|blueprint| blueprint.id).duplicates().next() {
        bail!("two blueprints have the number {id}");
    }
    Ok(blueprints)
}

#[day(19, part = 1, answer = 3490)]
#[example(answer = 30)]
fn quality_levels(blueprints: &[Blueprint]) -> u128 {
    let quality = |Blueprint { id, costs }: &Blueprint| u128::from(*id) * most_geodes(costs, 24);
    blueprints.iter().map(quality).sum()
}

#[day(19, part = 2, answer = 60800)]
#[example(answer = 3721)]
fn first_three(blueprints: &[Blueprint]) -> u128 {
    blueprints.iter().take(3).map(|blueprint| most_geodes(&blueprint.costs, 32)).product()
}

fn most_geodes(costs: &Costs, minutes_left: i16) -> u128 {
    let demand = demand(costs);
    let outset = Factory { minutes_left, robots: [1, 0, 0], stock: [0; 3], geodes: 0 };
    let mut best = 0;
    let mut seen = FxHashSet::default();

    // The queue gives its lowest cost first, so a plan's cost is how far its bound is under the first.
    let first_bound = bound::kinder_geodes(outset, costs);
    let mut plans = BucketQueue::new();
    plans.push(0, outset);
    while let Some((loss, factory)) = plans.pop() {
        let bound = first_bound - loss;
        if bound <= best {
            break;
        }
        if !seen.insert(factory.without_surplus(demand)) {
            continue;
        }
        for kind in [ORE, CLAY, OBSIDIAN, GEODE] {
            if !factory.has_use_for(kind, demand) {
                continue;
            }
            let Some(next) = factory.after_building(kind, costs[kind]) else { continue };
            best = best.max(next.geodes as usize);
            // What bounds a plan also bounds every way to go on with it.
            let next_bound = bound::kinder_geodes(next, costs).min(bound);
            if next_bound > best {
                plans.push(first_bound - next_bound, next);
            }
        }
    }
    best as u128
}

/// The most of each mineral that is worth having in one minute. The ore robot's own cost is left
/// out: once the other robots have all the ore that they can use, no more ore robots are built.
fn demand(costs: &Costs) -> Amounts {
    let dearest = |mineral: usize| costs[CLAY..].iter().map(|cost| cost[mineral]).fold(0, i16::max);
    [ORE, CLAY, OBSIDIAN].map(dearest)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Factory {
    minutes_left: i16,
    robots: Amounts,
    stock: Amounts,
    /// All that the geode robots built so far will have cracked by the end.
    geodes: i16,
}

impl Factory {
    /// Whether one more robot of this kind could lead to more geodes.
    fn has_use_for(&self, kind: usize, demand: Amounts) -> bool {
        if kind == GEODE {
            return true;
        }
        self.robots[kind] < demand[kind] && self.stock[kind] < self.enough(kind, demand)
    }

    /// The stock of a mineral that meets its demand to the end, with no more robots.
    fn enough(&self, mineral: usize, demand: Amounts) -> i16 {
        let shortfall_per_minute = (demand[mineral] - self.robots[mineral]).max(0);
        // After this minute, that is. A robot that is built in the last one collects nothing.
        let minutes_to_build_in = (self.minutes_left - 2).max(0);
        demand[mineral] + shortfall_per_minute * minutes_to_build_in
    }

    /// A factory with the same future, which more plans have in common.
    fn without_surplus(mut self, demand: Amounts) -> Self {
        for mineral in [ORE, CLAY, OBSIDIAN] {
            self.stock[mineral] = self.stock[mineral].min(self.enough(mineral, demand));
        }
        self
    }

    /// The factory once it has saved for a robot and built it, if that leaves the robot time to work.
    fn after_building(mut self, kind: usize, cost: Amounts) -> Option<Self> {
        let minutes_taken = self.minutes_to_afford(cost)? + 1;
        if minutes_taken >= self.minutes_left {
            return None;
        }
        self.minutes_left -= minutes_taken;
        for mineral in [ORE, CLAY, OBSIDIAN] {
            self.stock[mineral] += self.robots[mineral] * minutes_taken - cost[mineral];
        }
        if kind == GEODE {
            self.geodes += self.minutes_left;
        } else {
            self.robots[kind] += 1;
        }
        Some(self)
    }

    /// `None` if no robot collects a mineral that is lacking.
    fn minutes_to_afford(&self, cost: Amounts) -> Option<i16> {
        let mut wait = 0;
        for mineral in [ORE, CLAY, OBSIDIAN] {
            let lacking = cost[mineral] - self.stock[mineral];
            let robots = self.robots[mineral];
            if lacking > 0 {
                let minutes_rounded_up = (lacking + robots - 1).checked_div(robots)?;
                wait = wait.max(minutes_rounded_up);
            }
        }
        Some(wait)
    }
}
