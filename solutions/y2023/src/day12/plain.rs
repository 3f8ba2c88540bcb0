//! Decides one spring at a time, and counts the ways to each state of progress.

use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

use super::Record;

#[day(12, part = 1, variant = "plain", input = super)]
fn folded(records: &[Record]) -> u128 {
    records.iter().map(|record| arrangements(record.springs, &record.groups)).sum()
}

#[day(12, part = 2, variant = "plain", input = super)]
fn unfolded(records: &[Record]) -> u128 {
    let count = |record: &Record| {
        let springs = [record.springs; 5].join(&b'?');
        arrangements(&springs, &record.groups.repeat(5))
    };
    records.iter().map(count).sum()
}

fn arrangements(springs: &[u8], groups: &[usize]) -> u128 {
    // By the groups that are complete, and the damaged springs since.
    let mut ways = FxHashMap::from_iter([((0, 0), 1)]);
    for &spring in springs.iter().chain(b".") {
        let may_be_damaged = spring != b'.';
        let may_work = spring != b'#';
        for ((complete, run), count) in std::mem::take(&mut ways) {
            let wanted = groups.get(complete).copied().unwrap_or(0);
            if may_be_damaged && run < wanted {
                *ways.entry((complete, run + 1)).or_default() += count;
            }
            if may_work && run == 0 {
                *ways.entry((complete, 0)).or_default() += count;
            } else if may_work && run == wanted {
                *ways.entry((complete + 1, 0)).or_default() += count;
            }
        }
    }
    ways.get(&(groups.len(), 0)).copied().unwrap_or(0)
}
