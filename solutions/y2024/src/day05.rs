//! Print Queue: a rule `a|b` says that page `a` goes before page `b` in any update that has both.
//! Part 1 adds up the middle pages of the updates that break no rule. Part 2 puts the other updates
//! in order, and adds up their middle pages.
//!
//! The rules as a whole go round in circles, so there is no one order of all pages to sort by. Each
//! update is ordered by the rules among its own pages: take a page that waits for no other, cross
//! it off, and repeat. This is a topological sort.
//!
//! Real inputs have a rule for every two pages of an update. Fewer will do, as long as they settle
//! which page is in the middle.

mod inputs;
mod plain;

use aoc_core::{limit, prelude::*};
use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

const MOST_PAGES: usize = 20_000;
const MOST_PAIRS: usize = 25_000_000;

/// A page's place in [`Manual::numbers`]. Unlike its number, that is small enough to index a table.
type Page = usize;

struct Manual {
    numbers: IndexSet<u64, FxBuildHasher>,
    /// `precedes[a][b]` says whether a rule puts `a` before `b`.
    precedes: Vec<Vec<bool>>,
    updates: Vec<Vec<Page>>,
}

#[input]
fn manual(text: &str) -> Result<Manual> {
    let (rules, updates) = parse!(text, (lines(rule), lines("{:u64,...}")),
    rule = "{before:u64}|{after:u64}" => {
        ensure!(before != after, "this rule puts a page before itself");
        [before, after]
    })?;

    let mut numbers = IndexSet::default();
    let mut page_of = |number: u64| numbers.insert_full(number).0;
    let rules = rules.into_iter().map(|rule| rule.map(&mut page_of)).collect_vec();
    let pages_of = |update: Vec<u64>| update.into_iter().map(&mut page_of).collect_vec();
    let updates = updates.into_iter().map(pages_of).collect_vec();
    limit(numbers.len(), MOST_PAGES, "different pages")?;
    let pairs = updates.iter().map(|update| update.len().pow(2)).sum();
    limit(pairs, MOST_PAIRS, "pairs of pages in the updates")?;

    for (update, nth) in updates.iter().zip(1..) {
        ensure!(update.len() % 2 == 1, "update {nth} has no middle page");
        let repeats = (1..update.len()).any(|index| update[..index].contains(&update[index]));
        ensure!(!repeats, "update {nth} has a page twice");
    }
    let mut precedes = vec![vec![false; numbers.len()]; numbers.len()];
    for [before, after] in rules {
        precedes[before][after] = true;
    }
    Ok(Manual { numbers, precedes, updates })
}

#[day(5, part = 1, answer = 5484)]
#[example(answer = 171)]
fn correct_middles(manual: &Manual) -> u64 {
    let correct = manual.updates.iter().filter(|update| manual.is_in_order(update));
    correct.map(|update| manual.middle_number(update)).sum()
}

#[day(5, part = 2, answer = 5625)]
#[example(answer = 40)]
fn corrected_middles(manual: &Manual) -> Result<u64> {
    let mut sum = 0;
    for (update, nth) in manual.updates.iter().zip(1..) {
        if manual.is_in_order(update) {
            continue;
        }
        let Some(order) = manual.put_in_order(update) else {
            bail!("the rules for update {nth} contradict each other");
        };
        ensure!(
            manual.settles_middle(&order),
            "the rules leave the middle page of update {nth} open"
        );
        sum += manual.middle_number(&order);
    }
    Ok(sum)
}

/// A page that has yet to be put in its place.
struct Waiting {
    page: Page,
    /// How many of the other waiting pages must go before it.
    waits_for: usize,
}

impl Manual {
    fn middle_number(&self, update: &[Page]) -> u64 {
        self.numbers[update[update.len() / 2]]
    }

    fn is_in_order(&self, update: &[Page]) -> bool {
        update.iter().enumerate().all(|(index, &page)| {
            let belongs_later = |&earlier: &Page| self.precedes[page][earlier];
            !update[..index].iter().any(belongs_later)
        })
    }

    /// An order that breaks no rule, if there is one.
    fn put_in_order(&self, update: &[Page]) -> Option<Vec<Page>> {
        let mut waiting = Vec::with_capacity(update.len());
        for &page in update {
            let waits_for = update.iter().filter(|&&other| self.precedes[other][page]).count();
            waiting.push(Waiting { page, waits_for });
        }

        let mut order = Vec::with_capacity(update.len());
        while !waiting.is_empty() {
            // If every page waits for another, the rules go round in a circle.
            let ready = waiting.iter().position(|other| other.waits_for == 0)?;
            let page = waiting.swap_remove(ready).page;
            order.push(page);
            for other in &mut waiting {
                if self.precedes[page][other.page] {
                    other.waits_for -= 1;
                }
            }
        }
        Some(order)
    }

    /// Whether every right order has the same middle page as this one.
    ///
    /// It has if no page can cross the middle: if a rule ties each page to one that is nearer to
    /// the middle on the same side, or to the middle page itself.
    fn settles_middle(&self, order: &[Page]) -> bool {
        let middle = order.len() / 2;
        let stays_before = |index: usize| {
            order[index + 1..=middle].iter().any(|&nearer| self.precedes[order[index]][nearer])
        };
        let stays_after = |index: usize| {
            order[middle..index].iter().rev().any(|&nearer| self.precedes[nearer][order[index]])
        };
        (0..middle).all(stays_before) && (middle + 1..order.len()).all(stays_after)
    }
}
