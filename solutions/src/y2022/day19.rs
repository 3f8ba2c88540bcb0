//! Not Enough Minerals: branch and bound over which robot to build next.
//!
//! A robot is built as soon as it can be paid for, since waiting gains nothing. Two prunings follow,
//! and neither can lose a geode. No robot is built for a mineral that could not run short even if
//! the dearest robot were built every minute. And a plan is dropped if it cannot beat the best so far
//! in a kinder factory, where each kind of robot has its own assembly line and its own copy of the ore.

use aoc_core::prelude::*;

/// Partial plans that one part may extend, over all its blueprints.
const MAX_PLANS: u32 = 50_000_000;
/// More of a mineral than 32 minutes can yield, so that all higher costs are alike.
const UNAFFORDABLE: u64 = 1000;

const ORE: usize = 0;
const CLAY: usize = 1;
const OBSIDIAN: usize = 2;
const GEODE: usize = 3;

struct Blueprint {
    id: u64,
    /// What each kind of robot costs in ore.
    ore: [i32; 4],
    /// What an obsidian robot costs in clay.
    clay: i32,
    /// What a geode robot costs in obsidian.
    obsidian: i32,
}

#[input]
fn blueprints(text: &str) -> Result<Vec<Blueprint>> {
    parse!(
        text,
        lines(wrapped("Blueprint {id}: \
            Each ore robot costs {a:cost} ore. \
            Each clay robot costs {b:cost} ore. \
            Each obsidian robot costs {c:cost} ore and {clay:cost} clay. \
            Each geode robot costs {d:cost} ore and {obsidian:cost} obsidian."
            => Blueprint { id, ore: [a, b, c, d], clay, obsidian })),
        cost = "{amount:u64}" => amount.min(UNAFFORDABLE) as i32
    )
}

#[day(19, part = 1, answer = 4081)]
#[example(answer = 30)]
fn quality_levels(blueprints: &[Blueprint]) -> Result<u128> {
    let mut plans = 0;
    let quality = |blueprint: &Blueprint| {
        Ok(u128::from(blueprint.id) * most_geodes(blueprint, 24, &mut plans)?)
    };
    blueprints.iter().map(quality).sum()
}

#[day(19, part = 2, answer = 97200)]
#[example(answer = 3721)]
fn first_three(blueprints: &[Blueprint]) -> Result<u128> {
    let mut plans = 0;
    blueprints.iter().take(3).map(|blueprint| most_geodes(blueprint, 32, &mut plans)).product()
}

fn most_geodes(blueprint: &Blueprint, minutes: i32, plans: &mut u32) -> Result<u128> {
    let dearest_in_ore = blueprint.ore[CLAY].max(blueprint.ore[OBSIDIAN]).max(blueprint.ore[GEODE]);
    let demand = [dearest_in_ore, blueprint.clay, blueprint.obsidian];
    let mut search = Search { blueprint, demand, best: 0, plans };
    search.extend(Factory { minutes, robots: [1, 0, 0], stock: [0; 3], geodes: 0 });
    ensure!(*search.plans <= MAX_PLANS, "the search passed its limit of {MAX_PLANS} plans");
    Ok(search.best as u128)
}

#[derive(Clone, Copy)]
struct Factory {
    minutes: i32,
    robots: [i32; 3],
    stock: [i32; 3],
    /// All that the geode robots built so far will have cracked by the end.
    geodes: i32,
}

impl Factory {
    /// The factory once it has saved for a robot and built it, if that leaves the robot time to work.
    #[inline]
    fn build(mut self, kind: usize, cost: [i32; 3]) -> Option<Self> {
        while self.minutes > 1 {
            let can_pay = (0..3).all(|mineral| self.stock[mineral] >= cost[mineral]);
            self.minutes -= 1;
            (0..3).for_each(|mineral| self.stock[mineral] += self.robots[mineral]);
            if can_pay {
                (0..3).for_each(|mineral| self.stock[mineral] -= cost[mineral]);
                match kind {
                    GEODE => self.geodes += self.minutes,
                    _ => self.robots[kind] += 1,
                }
                return Some(self);
            }
        }
        None
    }

    /// Whether spending `demand` of a mineral in every minute that matters could exhaust it.
    fn may_run_short(&self, mineral: usize, demand: i32) -> bool {
        let (robots, stock) = (self.robots[mineral], self.stock[mineral]);
        robots < demand && stock + robots * (self.minutes - 2) < demand * (self.minutes - 1)
    }

    /// The geodes from the kinder factory. There, building whatever can be paid for is best, and
    /// gives each robot no later than any real plan does.
    fn bound(mut self, blueprint: &Blueprint) -> i32 {
        let mut purses = [self.stock[ORE]; 4];
        for left in (1..self.minutes).rev() {
            let has_rest = [
                true,
                true,
                self.stock[CLAY] >= blueprint.clay,
                self.stock[OBSIDIAN] >= blueprint.obsidian,
            ];
            let built = [ORE, CLAY, OBSIDIAN, GEODE]
                .map(|kind| i32::from(has_rest[kind] & (purses[kind] >= blueprint.ore[kind])));
            for kind in ORE..=GEODE {
                purses[kind] += self.robots[ORE] - built[kind] * blueprint.ore[kind];
            }
            self.stock[CLAY] += self.robots[CLAY] - built[OBSIDIAN] * blueprint.clay;
            self.stock[OBSIDIAN] += self.robots[OBSIDIAN] - built[GEODE] * blueprint.obsidian;
            (ORE..GEODE).for_each(|kind| self.robots[kind] += built[kind]);
            self.geodes += built[GEODE] * left;
        }
        self.geodes
    }
}

struct Search<'a> {
    blueprint: &'a Blueprint,
    /// The most of each mineral that a robot worth building can cost.
    demand: [i32; 3],
    best: i32,
    plans: &'a mut u32,
}

impl Search<'_> {
    fn extend(&mut self, factory: Factory) {
        self.best = self.best.max(factory.geodes);
        *self.plans += 1;
        let bound = factory.bound(self.blueprint);
        let &Blueprint { ore, clay, obsidian, .. } = self.blueprint;
        for (kind, cost) in [
            (GEODE, [ore[GEODE], 0, obsidian]),
            (OBSIDIAN, [ore[OBSIDIAN], clay, 0]),
            (ORE, [ore[ORE], 0, 0]),
            (CLAY, [ore[CLAY], 0, 0]),
        ] {
            if bound <= self.best || *self.plans > MAX_PLANS {
                return;
            }
            if (kind == GEODE || factory.may_run_short(kind, self.demand[kind]))
                && let Some(next) = factory.build(kind, cost)
            {
                self.extend(next);
            }
        }
    }
}
