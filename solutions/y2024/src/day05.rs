//! Print Queue: the rules as a whole go round in circles, so each update is put in order by the
//! rules among its own pages. A page can come next when no page that is left must precede it.

mod reference;

use aoc_core::limit;
use aoc_core::prelude::*;
use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

/// A page is known by its place in `numbers`.
struct Manual {
    numbers: IndexSet<u64, FxBuildHasher>,
    /// Whether a rule puts one page before another.
    precedes: Vec<Vec<bool>>,
    updates: Vec<Vec<usize>>,
}

#[input]
fn manual(text: &str) -> Result<Manual> {
    let (rules, updates) = parse!(text, (lines("{:u64}|{:u64}"), lines("{:u64,...}")))?;
    let mut numbers = IndexSet::default();
    let mut page = |number| numbers.insert_full(number).0;
    let rules = rules.into_iter().map(|(a, b)| (page(a), page(b))).collect_vec();
    let updates = updates.into_iter().map(|update| update.into_iter().map(&mut page).collect_vec());
    let updates = updates.collect_vec();
    limit(numbers.len(), 20_000, "different pages")?;

    let mut precedes = vec![vec![false; numbers.len()]; numbers.len()];
    for (a, b) in rules {
        ensure!(a != b, "a rule puts page {} before itself", numbers[a]);
        precedes[a][b] = true;
    }
    for (update, line) in updates.iter().zip(1..) {
        ensure!(update.len() % 2 == 1, "update {line} has no middle page");
        let repeats = (1..update.len()).any(|index| update[..index].contains(&update[index]));
        ensure!(!repeats, "update {line} has a page twice");
    }
    Ok(Manual { numbers, precedes, updates })
}

#[day(5, part = 1, answer = 5484)]
#[example(answer = 171)]
fn correct_middles(manual: &Manual) -> u64 {
    let correct = manual.updates.iter().filter(|update| is_in_order(manual, update));
    correct.map(|update| manual.numbers[update[update.len() / 2]]).sum()
}

#[day(5, part = 2, answer = 5625)]
#[example(answer = 40)]
fn corrected_middles(manual: &Manual) -> Result<u64> {
    let wrong = manual.updates.iter().filter(|update| !is_in_order(manual, update));
    wrong.map(|update| Ok(manual.numbers[middle(&manual.precedes, update)?])).sum()
}

fn is_in_order(Manual { precedes, .. }: &Manual, update: &[usize]) -> bool {
    (1..update.len()).all(|index| update[..index].iter().all(|&a| !precedes[update[index]][a]))
}

/// The middle page once the update is in order.
fn middle(precedes: &[Vec<bool>], update: &[usize]) -> Result<usize> {
    let waits_for = |b: usize| update.iter().filter(|&&a| precedes[a][b]).count();
    let mut left = update.iter().map(|&page| (page, waits_for(page))).collect_vec();
    let mut order = Vec::with_capacity(update.len());
    while let Some(ready) = left.iter().position(|&(_, waits)| waits == 0) {
        let (page, _) = left.swap_remove(ready);
        left.iter_mut().for_each(|(later, waits)| *waits -= usize::from(precedes[page][*later]));
        order.push(page);
    }
    ensure!(left.is_empty(), "the rules for an update contradict each other");

    // Every order has this middle only if chains of rules tie all the other pages to it.
    let half = order.len() / 2;
    let is_tied = |index: usize| match index < half {
        true => order[index + 1..=half].iter().any(|&b| precedes[order[index]][b]),
        false => order[half..index].iter().any(|&a| precedes[a][order[index]]),
    };
    let is_fixed = (0..order.len()).all(|index| index == half || is_tied(index));
    ensure!(is_fixed, "the rules leave the middle page of an update open");
    Ok(order[half])
}
