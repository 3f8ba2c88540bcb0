//! Not Enough Minerals: a best-first search over which robot to build next.
//!
//! A robot is built as soon as it can be paid for, since waiting gains nothing. Two prunings follow,
//! and neither can lose a geode. No robot is built for a mineral that could not run short even if
//! the dearest robot were built every minute. And a plan is dropped if it cannot beat the best so far
//! in a kinder factory, where each kind of robot has its own assembly line and its own copy of the ore.
//! Plans are extended in the order of that bound, so none is extended whose bound is below the answer.

use aoc_core::prelude::*;
use rustc_hash::FxHashSet;

/// Partial plans that one part may extend, over all its blueprints.
const MAX_PLANS: u32 = 3_000_000;
/// A search of fewer plans than this meets too few repeats to be worth remembering them.
const SHORT_SEARCH: u32 = 2000;
/// More of a mineral than 32 minutes can yield, so that all higher costs are alike.
const UNAFFORDABLE: u64 = 1000;

/// Plans that are bounded at once: the four choices of two others. They fill a 128-bit vector.
const LANES: usize = 8;

const ORE: usize = 0;
const CLAY: usize = 1;
const OBSIDIAN: usize = 2;
const GEODE: usize = 3;

struct Blueprint {
    id: u64,
    /// What each kind of robot costs in ore.
    ore: [i16; 4],
    /// What an obsidian robot costs in clay.
    clay: i16,
    /// What a geode robot costs in obsidian.
    obsidian: i16,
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
        cost = "{amount:u64}" => amount.min(UNAFFORDABLE) as i16
    )
}

#[day(19, part = 1, answer = 4081)]
#[example(answer = 30)]
fn quality_levels(blueprints: &[Blueprint]) -> Result<u128> {
    let mut search = Search::default();
    let quality =
        |blueprint: &Blueprint| Ok(u128::from(blueprint.id) * search.most_geodes(blueprint, 24)?);
    blueprints.iter().map(quality).sum()
}

#[day(19, part = 2, answer = 97200)]
#[example(answer = 3721)]
fn first_three(blueprints: &[Blueprint]) -> Result<u128> {
    let mut search = Search::default();
    blueprints.iter().take(3).map(|blueprint| search.most_geodes(blueprint, 32)).product()
}

#[derive(Default)]
struct Search {
    /// For each bound, the plans that have it.
    plans: Vec<Vec<Factory>>,
    extended: u32,
}

impl Search {
    fn most_geodes(&mut self, blueprint: &Blueprint, minutes: i16) -> Result<u128> {
        let &Blueprint { ore, clay, obsidian, .. } = blueprint;
        // Once the other robots have all the ore they can use, ore robots need none.
        let demand = [ore[CLAY].max(ore[OBSIDIAN]).max(ore[GEODE]), clay, obsidian];

        let outset = Factory { minutes, robots: [1, 0, 0], stock: [0; 3], geodes: 0 };
        let mut level = bounds(&[outset; LANES], blueprint)[0];
        self.plans.iter_mut().for_each(Vec::clear);
        self.plans.resize_with(self.plans.len().max(level as usize + 1), Vec::new);
        self.plans[level as usize].push(outset);
        let (mut best, mut seen, began) = (0, FxHashSet::default(), self.extended);
        while level > best {
            if self.plans[level as usize].is_empty() {
                level -= 1;
                continue;
            }
            let mut choices = [Factory::CLOSED; LANES];
            for choices in choices.as_chunks_mut().0 {
                let Some(factory) = self.plans[level as usize].pop() else { break };
                let is_short = self.extended - began < SHORT_SEARCH;
                if is_short || seen.insert(factory.without_surplus(demand)) {
                    *choices = [
                        factory.build(ORE, [ore[ORE], 0, 0], demand),
                        factory.build(CLAY, [ore[CLAY], 0, 0], demand),
                        factory.build(OBSIDIAN, [ore[OBSIDIAN], clay, 0], demand),
                        factory.build(GEODE, [ore[GEODE], 0, obsidian], demand),
                    ];
                    best = best.max(choices[GEODE].geodes);
                    self.extended += 1;
                }
            }
            ensure!(self.extended <= MAX_PLANS, "the search passed its limit of {MAX_PLANS} plans");
            for (choice, bound) in choices.iter().zip(bounds(&choices, blueprint)) {
                if bound > best {
                    self.plans[bound.min(level) as usize].push(*choice);
                }
            }
        }
        Ok(best as u128)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Factory {
    minutes: i16,
    robots: [i16; 3],
    stock: [i16; 3],
    /// All that the geode robots built so far will have cracked by the end.
    geodes: i16,
}

impl Factory {
    /// Stands for a choice that is not open. Its bound is 0.
    const CLOSED: Self = Self { minutes: 0, robots: [0; 3], stock: [0; 3], geodes: 0 };

    /// The factory once it has saved for a robot and built it, if the robot can be of use.
    #[inline(always)]
    fn build(mut self, kind: usize, cost: [i16; 3], demand: [i16; 3]) -> Self {
        if kind != GEODE && !self.may_run_short(kind, demand[kind]) {
            return Self::CLOSED;
        }
        let mut wait = 0;
        for mineral in [ORE, CLAY, OBSIDIAN] {
            if cost[mineral] > 0 {
                let lack = (cost[mineral] - self.stock[mineral]).max(0);
                let robots @ 1.. = self.robots[mineral] else { return Self::CLOSED };
                wait = wait.max((lack + robots - 1) / robots);
            }
        }
        self.minutes -= wait + 1;
        if self.minutes < 1 {
            return Self::CLOSED;
        }
        for mineral in [ORE, CLAY, OBSIDIAN] {
            self.stock[mineral] += self.robots[mineral] * (wait + 1) - cost[mineral];
        }
        match kind {
            GEODE => self.geodes += self.minutes,
            _ => self.robots[kind] += 1,
        }
        self
    }

    /// The stock of a mineral that pays for `demand` in every minute in which building matters.
    fn enough(&self, mineral: usize, demand: i16) -> i16 {
        demand + (demand - self.robots[mineral]).max(0) * (self.minutes - 2).max(0)
    }

    fn may_run_short(&self, mineral: usize, demand: i16) -> bool {
        self.robots[mineral] < demand && self.stock[mineral] < self.enough(mineral, demand)
    }

    /// A factory with the same future, which more plans have in common.
    fn without_surplus(self, demand: [i16; 3]) -> Self {
        let needed =
            |mineral: usize| self.stock[mineral].min(self.enough(mineral, demand[mineral]));
        Self { stock: [ORE, CLAY, OBSIDIAN].map(needed), ..self }
    }
}

/// The geodes that each factory would end with if it were kinder. There it is best to build whatever
/// can be paid for, as that gives every robot no later than any real plan does.
///
/// They are played side by side in vector lanes. No sum comes near the end of an `i16`:
/// they wrap only because checks would keep the compiler from using the lanes.
fn bounds(factories: &[Factory; LANES], blueprint: &Blueprint) -> [i16; LANES] {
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
            let mut built =
                [true, true, clay[lane] >= blueprint.clay, obsidian[lane] >= blueprint.obsidian]
                    .map(|has_enough| -i16::from(has_enough));
            for kind in [ORE, CLAY, OBSIDIAN, GEODE] {
                let (purse, cost) = (&mut purses[kind][lane], blueprint.ore[kind]);
                built[kind] &= -i16::from(*purse >= cost);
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
