//! Inventory Management System. Part 1 multiplies the number of box IDs that have some letter exactly twice by the
//! number that have one exactly three times. Part 2 finds two IDs that differ in one place, and gives what they share.
//!
//! Two such IDs are equal once that place is cut out. So cut each place out of every ID in turn, and let a hash set
//! find the match. That spares comparing all pairs.

mod inputs;

use aoc_core::{limit, prelude::*};
use rustc_hash::FxHashSet;

const MOST_LETTERS: usize = 500;

#[input]
fn ids(text: &str) -> Result<Vec<&str>> {
    parse!(text, lines(word_of("a-z")))
}

fn has_a_letter(id: &str, times: usize) -> bool {
    let mut counts = [0; 26];
    for letter in id.bytes() {
        counts[usize::from(letter - b'a')] += 1;
    }
    counts.contains(&times)
}

#[day(2, part = 1, answer = 12688)]
#[example(answer = 10)]
fn checksum(ids: &[&str]) -> usize {
    let with = |times| ids.iter().filter(|id| has_a_letter(id, times)).count();
    with(2) * with(3)
}

#[day(2, part = 2, answer = "peecgqidhstwzukjwrfxlcybv")]
#[example(answer = "opper")]
fn shared_letters(ids: &[&str]) -> Result<String> {
    // Two copies of an ID differ in no place, so they are no match.
    let mut ids = ids.to_vec();
    ids.sort_unstable();
    ids.dedup();
    let longest = ids.iter().map(|id| id.len()).max().unwrap_or(0);
    limit(longest, MOST_LETTERS, "letters in an ID")?;

    let mut answer = None;
    let mut seen = FxHashSet::default();
    for place in 0..longest {
        seen.clear();
        for id in ids.iter().filter(|id| place < id.len()) {
            let before = &id[..place];
            let after = &id[place + 1..];
            if !seen.insert((before, after)) {
                let shared = format!("{before}{after}");
                let first = answer.get_or_insert_with(|| shared.clone());
                ensure!(*first == shared, "several pairs of IDs differ in one place");
            }
        }
    }
    Ok(answer.ok_or("no two IDs differ in exactly one place")?)
}
