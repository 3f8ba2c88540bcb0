//! Not Enough Minerals: a best-first search over which robot to build next.
//!
//! A robot is built as soon as it can be paid for, since waiting gains nothing. Two prunings follow,
//! and neither can lose a geode. No robot is built for a mineral that could not run short even if
//! the dearest robot were built every minute. And a plan is dropped if it cannot beat the best so far
//! in a kinder factory, where each kind of robot has its own assembly line and its own copy of the ore.
//! Plans are extended in the order of that bound, so none is extended whose bound is below the answer.

mod bound;
mod factory;
mod reference;

use aoc_core::prelude::*;
use bound::{LANES, bounds};
use factory::Factory;
use rustc_hash::FxHashSet;

/// Partial plans that one part may extend, over all its blueprints.
const MAX_PLANS: u32 = 3_000_000;
/// A search of fewer plans than this meets too few repeats to be worth remembering them.
const SHORT_SEARCH: u32 = 2000;
/// More of a mineral than 32 minutes can yield, so that all higher costs are alike.
const UNAFFORDABLE: u64 = 1000;

const ORE: usize = 0;
const CLAY: usize = 1;
const OBSIDIAN: usize = 2;
const GEODE: usize = 3;

#[derive(Debug)]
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
