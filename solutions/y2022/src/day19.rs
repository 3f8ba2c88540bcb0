//! Not Enough Minerals: a best-first search over which robot to build next.
//!
//! A robot is built as soon as it can be paid for, since waiting gains nothing. Two prunings follow,
//! and neither can lose a geode. No robot is built for a mineral that could not run short even if
//! the dearest robot were built every minute. And a plan is dropped if it cannot beat the best so far
//! in a kinder factory, where each kind of robot has its own assembly line and its own copy of the ore.
//! Plans are extended in the order of that bound, so none is extended whose bound is below the answer.

mod reference;

use std::array::from_fn;

use aoc_core::{BucketQueue, prelude::*};
use fearless_simd::{Level, dispatch, i32x4, prelude::*};
use rustc_hash::FxHashSet;

/// More of a mineral than 32 minutes can yield, so that all higher costs are alike.
const UNAFFORDABLE: u64 = 1000;

const ORE: usize = 0;
const CLAY: usize = 1;
const OBSIDIAN: usize = 2;
const GEODE: usize = 3;

/// For each kind of robot, its cost in ore, clay and obsidian.
type Costs = [[i16; 3]; 4];

#[input]
fn blueprints(text: &str) -> Result<Vec<(u64, Costs)>> {
    parse!(text,
        lines(wrapped("Blueprint {id}: \
            Each ore robot costs {a:cost} ore. \
            Each clay robot costs {b:cost} ore. \
            Each obsidian robot costs {c:cost} ore and {clay:cost} clay. \
            Each geode robot costs {d:cost} ore and {obsidian:cost} obsidian."
            => (id, [[a, 0, 0], [b, 0, 0], [c, clay, 0], [d, 0, obsidian]]))),
        cost = "{amount:u64}" => amount.min(UNAFFORDABLE) as i16)
}

#[day(19, part = 1, answer = 3490)]
#[example(answer = 30)]
fn quality_levels(blueprints: &[(u64, Costs)]) -> u128 {
    blueprints.iter().map(|(id, costs)| u128::from(*id) * most_geodes(costs, 24)).sum()
}

#[day(19, part = 2, answer = 60800)]
#[example(answer = 3721)]
fn first_three(blueprints: &[(u64, Costs)]) -> u128 {
    blueprints.iter().take(3).map(|(_, costs)| most_geodes(costs, 32)).product()
}

fn most_geodes(costs: &Costs, minutes: i16) -> u128 {
    // Once the other robots have all the ore they can use, ore robots need none.
    let demand = from_fn(|mineral| costs[CLAY..].iter().fold(0, |most, c| c[mineral].max(most)));
    let bounds =
        |factories| dispatch!(Level::new(), simd => kinder_geodes(simd, &factories, costs));
    let outset = Factory { minutes, robots: [1, 0, 0], ..Factory::default() };
    let (ceiling, mut best, mut seen) = (bounds([outset; 4])[0], 0, FxHashSet::default());
    // A plan's cost in the queue is how far its bound is under the first.
    let mut plans = BucketQueue::new();
    plans.push(0, outset);
    while let Some((loss, factory)) = plans.pop()
        && ceiling - loss > best
    {
        if seen.insert(factory.without_surplus(demand)) {
            // A choice that is not open becomes a factory with no time left, whose bound is 0.
            let choices =
                from_fn(|kind| factory.build(kind, costs[kind], demand).unwrap_or_default());
            best = best.max(choices[GEODE].geodes as usize);
            for (choice, bound) in choices.into_iter().zip(bounds(choices)) {
                if bound > best {
                    plans.push(ceiling.saturating_sub(bound).max(loss), choice);
                }
            }
        }
    }
    best as u128
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Factory {
    minutes: i16,
    robots: [i16; 3],
    stock: [i16; 3],
    /// All that the geode robots built so far will have cracked by the end.
    geodes: i16,
}

impl Factory {
    /// The factory once it has saved for a robot and built it, if the robot can be of use.
    fn build(mut self, kind: usize, cost: [i16; 3], demand: [i16; 3]) -> Option<Self> {
        if kind != GEODE
            && (self.robots[kind] >= demand[kind] || self.stock[kind] >= self.enough(kind, demand))
        {
            return None;
        }
        let mut wait = 0;
        for mineral in [ORE, CLAY, OBSIDIAN] {
            if let lack @ 1.. = cost[mineral] - self.stock[mineral] {
                wait = wait.max((lack - 1).checked_div(self.robots[mineral])? + 1);
            }
        }
        self.minutes = Some(self.minutes - wait - 1).filter(|&minutes| minutes > 0)?;
        self.stock = from_fn(|m| self.stock[m] + self.robots[m] * (wait + 1) - cost[m]);
        match kind {
            GEODE => self.geodes += self.minutes,
            _ => self.robots[kind] += 1,
        }
        Some(self)
    }

    /// The stock of a mineral that meets the `demand` in every minute in which building matters.
    fn enough(&self, mineral: usize, demand: [i16; 3]) -> i16 {
        let shortfall = (demand[mineral] - self.robots[mineral]).max(0);
        demand[mineral] + shortfall * (self.minutes - 2).max(0)
    }

    /// A factory with the same future, which more plans have in common.
    fn without_surplus(self, demand: [i16; 3]) -> Self {
        Self { stock: from_fn(|m| self.stock[m].min(self.enough(m, demand))), ..self }
    }
}

/// The geodes that four factories would end with if they were kinder, played side by side in a vector.
/// There it is best to build whatever can be paid for, as that gives every robot no later than any real plan does.
/// No amount comes near the end of a lane.
#[inline(always)]
fn kinder_geodes<S: Simd>(simd: S, factories: &[Factory; 4], costs: &Costs) -> [usize; 4] {
    let each =
        |field: &dyn Fn(&Factory) -> i16| i32x4::from_fn(simd, |i| field(&factories[i]).into());
    let (mut left, mut geodes) = (each(&|f| f.minutes), each(&|f| f.geodes));
    let mut robots: [_; 3] = from_fn(|kind| each(&|f| f.robots[kind]));
    let [ore, mut clay, mut obsidian] = from_fn(|mineral| each(&|f| f.stock[mineral]));
    let (mut purses, costs) = ([ore; 4], costs.map(|cost| cost.map(i32::from)));
    while left.simd_gt(1).any_true() {
        // A mask for each kind of robot: -1 if it is built, else 0.
        let mut built = [i32x4::splat(simd, -1); 4];
        built[OBSIDIAN] = clay.simd_ge(costs[OBSIDIAN][CLAY]).to_vector();
        built[GEODE] = obsidian.simd_ge(costs[GEODE][OBSIDIAN]).to_vector();
        for kind in [ORE, CLAY, OBSIDIAN, GEODE] {
            built[kind] &= purses[kind].simd_ge(costs[kind][ORE]).to_vector();
            purses[kind] += robots[ORE] - (built[kind] & costs[kind][ORE]);
        }
        clay += robots[CLAY] - (built[OBSIDIAN] & costs[OBSIDIAN][CLAY]);
        obsidian += robots[OBSIDIAN] - (built[GEODE] & costs[GEODE][OBSIDIAN]);
        robots = [robots[0] - built[0], robots[1] - built[1], robots[2] - built[2]];
        left += left.simd_gt(0).to_vector();
        geodes += built[GEODE] & left;
    }
    from_fn(|i| geodes[i] as usize)
}
