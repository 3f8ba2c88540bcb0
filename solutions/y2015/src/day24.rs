//! It Hangs in the Balance: share the packages among three groups of equal weight (part 1), or four (part 2). The first
//! group must have as few packages as possible, and then the least product of weights, which is the answer.
//!
//! Try first groups of one package, then of two, and so on. They are picked heaviest first, so a branch can be dropped
//! as soon as the heaviest packages that are left would be too light, or the lightest too heavy.
//!
//! In real inputs, the other packages can always be shared out evenly after the best such group. That need not be so,
//! and a second search checks it for each group that would be a new best. Weights may repeat.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;

const MOST_PACKAGES: usize = 1000;
const MOST_STEPS: u32 = 100_000_000;

/// Heaviest first.
#[input]
fn weights(text: &str) -> Result<Vec<u64>> {
    let mut weights = parse!(text, lines("{weight:u64}" => {
        ensure!(weight > 0, "a package must weigh something");
        weight
    }))?;
    limit(weights.len(), MOST_PACKAGES, "packages")?;
    weights.sort_unstable_by(|a, b| b.cmp(a));
    Ok(weights)
}

#[day(24, part = 1, answer = 674084400840, with(groups = 3))]
#[example(answer = 240)]
#[day(24, part = 2, answer = 147370080, with(groups = 4))]
#[example(answer = 72)]
fn entanglement(weights: &[u64], groups: u64) -> Result<u128> {
    let total: u64 = weights.iter().sum();
    ensure!(
        total.is_multiple_of(groups),
        "a weight of {total} cannot be shared among {groups} groups"
    );
    best_first_group(weights, total / groups, groups - 1)
}

/// The product of the best group that weighs `share`, and leaves enough for so many `others` like it.
fn best_first_group(weights: &[u64], share: u64, others: u64) -> Result<u128> {
    let mut before = vec![0];
    for (package, weight) in weights.iter().enumerate() {
        before.push(before[package] + weight);
    }
    let is_taken = vec![false; weights.len()];
    let mut search = Search { weights, before, share, others, is_taken, best: None, steps: 0 };
    // The smallest group has no more than its share of the packages.
    let largest = if weights[0] > share { 0 } else { weights.len() / (others as usize + 1) };
    for size in 1..=largest {
        search.pick_first(0, size, share, 1)?;
        if let Some(product) = search.best {
            limit(product, u128::MAX - 1, "for an entanglement")?;
            return Ok(product);
        }
    }
    bail!("the packages cannot be shared evenly")
}

struct Search<'a> {
    weights: &'a [u64],
    /// The weight of all the packages before each.
    before: Vec<u64>,
    share: u64,
    others: u64,
    is_taken: Vec<bool>,
    best: Option<u128>,
    steps: u32,
}

impl Search<'_> {
    /// Adds `count` packages that weigh `lacking` to the first group, from `start` on.
    fn pick_first(
        &mut self,
        start: usize,
        count: usize,
        lacking: u64,
        product: u128,
    ) -> Result<()> {
        if self.best.is_some_and(|best| product >= best) {
            return Ok(());
        }
        if count == 0 {
            if lacking == 0 && self.fill_others(self.others, 0, self.share)? {
                self.best = Some(product);
            }
            return Ok(());
        }
        let end = self.weights.len();
        let lightest_rest = self.before[end] - self.before[end - (count - 1)];
        for package in start..=end - count {
            self.count_step()?;
            let weight = self.weights[package];
            if self.before[package + count] - self.before[package] < lacking {
                break;
            }
            let is_repeat = package > start && weight == self.weights[package - 1];
            if is_repeat || weight + lightest_rest > lacking {
                continue;
            }
            self.is_taken[package] = true;
            self.pick_first(
                package + 1,
                count - 1,
                lacking - weight,
                product.saturating_mul(weight.into()),
            )?;
            self.is_taken[package] = false;
        }
        Ok(())
    }

    /// Whether the free packages make so many `groups`. The one being filled draws on those from `start` on.
    fn fill_others(&mut self, groups: u64, start: usize, lacking: u64) -> Result<bool> {
        // The last group is whatever is left.
        if groups <= 1 {
            return Ok(true);
        }
        if lacking == 0 {
            return self.fill_others(groups - 1, 0, self.share);
        }
        let mut last_tried = None;
        for package in start..self.weights.len() {
            self.count_step()?;
            let weight = self.weights[package];
            if self.is_taken[package] || weight > lacking || last_tried == Some(weight) {
                continue;
            }
            last_tried = Some(weight);
            self.is_taken[package] = true;
            let fits = self.fill_others(groups, package + 1, lacking - weight)?;
            self.is_taken[package] = false;
            // The heaviest free package has to go in some group, so a new group need start with no other.
            if fits || start == 0 {
                return Ok(fits);
            }
        }
        Ok(false)
    }

    fn count_step(&mut self) -> Result<()> {
        self.steps += 1;
        limit(self.steps, MOST_STEPS, "steps of search")
    }
}
