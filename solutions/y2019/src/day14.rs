//! Space Stoichiometry: the ore that one fuel takes, and then the fuel that a trillion ore makes.
//!
//! Leftovers need no bookkeeping if each chemical is made just once, after everything that uses it has said how much
//! it needs. More fuel never takes less ore, so part 2 is a binary search.

use aoc_core::Names;
use aoc_core::prelude::*;

mod inputs;

const ORE: usize = 0;
const CARGO: u128 = 1_000_000_000_000;

struct Reaction {
    /// How much one run makes.
    batch: u128,
    /// Amounts, and the numbers of their chemicals.
    ingredients: Vec<(u128, usize)>,
}

struct Factory {
    /// By the number of what they make. That of ore needs nothing.
    reactions: Vec<Reaction>,
    /// Each chemical comes before its ingredients.
    order: Vec<usize>,
    fuel: usize,
}

#[input]
fn factory(text: &str) -> Result<Factory> {
    let lines = parse!(text, lines("{:amount, ...+} => {:amount}"),
    amount = "{count:u64} {name:word}" => {
        ensure!(count > 0, "an amount is at least 1");
        (u128::from(count), name)
    })?;
    let names =
        Names::defined(["ORE"].into_iter().chain(lines.iter().map(|&(_, (_, name))| name)))?;
    let mut reactions = vec![Reaction { batch: 1, ingredients: Vec::new() }];
    for (needs, (batch, _)) in lines {
        let mut ingredients = Vec::new();
        for (amount, name) in needs {
            ingredients.push((amount, names.lookup(name)?));
        }
        reactions.push(Reaction { batch, ingredients });
    }
    let fuel = names.get("FUEL").ok_or("no reaction makes FUEL")?;
    Ok(Factory { order: users_first(&reactions)?, reactions, fuel })
}

/// A topological order: a chemical is ready when all that use it have been taken.
fn users_first(reactions: &[Reaction]) -> Result<Vec<usize>> {
    let mut users = vec![0; reactions.len()];
    for &(_, ingredient) in reactions.iter().flat_map(|reaction| &reaction.ingredients) {
        users[ingredient] += 1;
    }
    let mut ready: Vec<usize> = (0..users.len()).filter(|&chemical| users[chemical] == 0).collect();
    let mut order = Vec::new();
    while let Some(chemical) = ready.pop() {
        order.push(chemical);
        for &(_, ingredient) in &reactions[chemical].ingredients {
            users[ingredient] -= 1;
            if users[ingredient] == 0 {
                ready.push(ingredient);
            }
        }
    }
    ensure!(order.len() == reactions.len(), "the reactions run in a loop");
    Ok(order)
}

impl Factory {
    fn ore_for(&self, fuel: u128) -> u128 {
        let mut needed = vec![0_u128; self.reactions.len()];
        needed[self.fuel] = fuel;
        for &chemical in &self.order {
            let reaction = &self.reactions[chemical];
            let runs = needed[chemical].div_ceil(reaction.batch);
            for &(amount, ingredient) in &reaction.ingredients {
                needed[ingredient] += runs * amount;
            }
        }
        needed[ORE]
    }
}

#[day(14, part = 1, answer = 486665)]
#[example(answer = 396)]
fn ore(factory: &Factory) -> u128 {
    factory.ore_for(1)
}

#[day(14, part = 2, answer = 2523173)]
#[example(answer = 3741114851)]
fn fuel(factory: &Factory) -> u128 {
    // Making each fuel by itself wastes the most, so that much is surely possible.
    let mut possible = CARGO / factory.ore_for(1);
    let mut too_much = possible + 1;
    while factory.ore_for(too_much) <= CARGO {
        too_much *= 2;
    }
    while possible + 1 < too_much {
        let middle = possible.midpoint(too_much);
        if factory.ore_for(middle) <= CARGO {
            possible = middle;
        } else {
            too_much = middle;
        }
    }
    possible
}
