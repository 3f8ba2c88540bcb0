//! Hot Springs: packed to the left, the groups leave some springs to spare, and an arrangement
//! only says how far each group is pushed to the right. Place the groups one by one, and keep for
//! each such shift the number of ways in which the next group may start there.

mod reference;

use std::hint::select_unpredictable;

use aoc_core::prelude::*;
use rayon::prelude::*;

struct Record<'a> {
    springs: &'a [u8],
    groups: Vec<usize>,
}

#[input]
fn records(text: &str) -> Result<Vec<Record<'_>>> {
    parse!(text, lines("{row:springs} {groups:usize,...}" => {
        ensure!(!groups.is_empty() && !groups.contains(&0), "expected groups of 1 or more");
        Record { springs: row.as_bytes(), groups }
    }), springs = word_of(".#?"))
}

#[day(12, part = 1, answer = 8796)]
#[example(answer = 14)]
fn folded(records: &[Record]) -> u128 {
    let mut counter = Counter::default();
    records.iter().map(|record| counter.arrangements(record, 1)).sum()
}

#[day(12, part = 2, answer = 110072402457922)]
#[example(answer = 211789)]
fn unfolded(records: &[Record]) -> u128 {
    let count = |counter: &mut Counter, record| counter.arrangements(record, 5);
    records.par_iter().map_init(Counter::default, count).sum()
}

/// Tables that one record after another fills anew.
#[derive(Default)]
struct Counter {
    /// For each spring, the longest group that can end just before it. `None` if it is damaged.
    room: Vec<Option<u32>>,
    ways: Vec<u128>,
}

impl Counter {
    fn arrangements(&mut self, Record { springs, groups }: &Record, copies: usize) -> u128 {
        let Self { room, ways } = self;
        // Every group needs a working spring after it. The `?` after the last copy serves as one.
        let mut run = 0;
        room.clear();
        for _ in 0..copies {
            room.extend(springs.iter().chain(b"?").map(|&spring| {
                let before = (spring != b'#').then_some(run);
                run = (run + 1) * u32::from(spring != b'.');
                before
            }));
        }
        let packed = copies * (groups.iter().sum::<usize>() + groups.len());
        let Some(spare) = room.len().checked_sub(packed) else { return 0 };

        // The first group may start anywhere up to the first damaged spring.
        ways.clear();
        ways.resize(1 + room.iter().take_while(|room| room.is_some()).count(), 1);
        ways.resize(spare + 1, 0);
        let mut start = 0;
        for &group in groups.iter().cycle().take(copies * groups.len()) {
            let mut so_far = 0;
            for (ways, &room) in ways.iter_mut().zip(&room[start + group..]) {
                // A working spring carries on the ways so far, and adds those whose group ends
                // just before it. These are `if`s that take no jump, which would often be mispredicted.
                so_far = select_unpredictable(room.is_some(), so_far, 0)
                    + select_unpredictable(room.unwrap_or(0) as usize >= group, *ways, 0);
                *ways = so_far;
            }
            start += group + 1;
        }
        ways[spare]
    }
}
