//! Hot Springs
//!
//! A row of springs shows each as working (`.`), damaged (`#`) or unknown (`?`), and lists the sizes
//! of its groups of damaged ones. The answer is the number of ways to fill in the unknowns, summed
//! over the rows. In part 2 each row is five copies of itself, with a `?` between them.
//!
//! Give every group one working spring after it. Packed to the left, the groups then leave some
//! springs to spare, and an arrangement only says how far each group is shifted to the right. No
//! group is shifted less than the one before it.
//!
//! Place the groups one by one, and keep for each shift the number of ways in which the next group
//! may start there (dynamic programming). For `????? 1,2` there is one spring to spare:
//!
//! ```text
//!                  shift 0     shift 1
//! no group yet     1           1   .
//! after the 1      1   #.      2   #..     .#.
//! after the 2      1   #.##.   3   #.##..  #..##.  .#.##.
//! ```
//!
//! A number is the sum of two others. The one to its left counts the ways that go on with one more
//! working spring, and the one above it those that go on with the group. Each counts only if the
//! row allows that. The last number is the answer.

mod inputs;
mod plain;

use std::hint::select_unpredictable;
use std::num::Saturating;
use std::ops::Add;

use aoc_core::limit;
use aoc_core::prelude::*;
use rayon::prelude::*;

/// The work for a row grows with the square of its length.
const MOST_SPRINGS: usize = 1000;

struct Record<'a> {
    springs: &'a [u8],
    groups: Vec<usize>,
}

#[input]
fn records(text: &str) -> Result<Vec<Record<'_>>> {
    let records = parse!(text, lines("{row:springs} {groups:usize,...+}" => {
        ensure!(!groups.contains(&0), "expected groups of 1 or more");
        Record { springs: row.as_bytes(), groups }
    }), springs = word_of(".#?"))?;
    for record in &records {
        limit(record.springs.len(), MOST_SPRINGS, "springs in a row")?;
    }
    Ok(records)
}

#[day(12, part = 1, answer = 8289)]
#[example(answer = 14)]
fn folded(records: &[Record]) -> u128 {
    records.iter().map(|record| arrangements(record, 1)).sum()
}

#[day(12, part = 2, answer = 16833086634142)]
#[example(answer = 211789)]
fn unfolded(records: &[Record]) -> u128 {
    records.par_iter().map(|record| arrangements(record, 5)).sum()
}

#[derive(Clone, Copy)]
struct Spring {
    may_work: bool,
    /// How many springs in a row just before this one may be damaged.
    room_before: usize,
}

/// Counting in 64 bits is much faster, and nearly always enough. If not, it ends on the maximum.
fn arrangements(Record { springs, groups }: &Record, copies: usize) -> u128 {
    let row = unfold(springs, copies);
    let groups = groups.repeat(copies);
    match count(&row, &groups, Saturating(0), Saturating(1)) {
        Saturating(u64::MAX) => count(&row, &groups, 0_u128, 1),
        Saturating(ways) => ways.into(),
    }
}

/// Works through the table above, one line at a time, in numbers of the type `N`.
fn count<N: Copy + Add<Output = N>>(row: &[Spring], groups: &[usize], zero: N, one: N) -> N {
    let packed = groups.iter().sum::<usize>() + groups.len();
    let Some(spare) = row.len().checked_sub(packed) else { return zero };

    // The first group may start anywhere up to the first damaged spring.
    let latest_start = row.iter().take_while(|spring| spring.may_work).count();
    let mut ways_by_shift = vec![zero; spare + 1];
    ways_by_shift[..=latest_start.min(spare)].fill(one);

    let mut packed_start = 0;
    for &size in groups {
        // For each shift, the spring just after the group.
        let springs_after = &row[packed_start + size..];
        let mut ways_to_left = zero;
        for (ways, spring) in ways_by_shift.iter_mut().zip(springs_after) {
            // Each of these is an `if` with no jump, which the processor would often mispredict.
            let with_group = select_unpredictable(spring.room_before >= size, *ways, zero);
            *ways = select_unpredictable(spring.may_work, ways_to_left + with_group, zero);
            ways_to_left = *ways;
        }
        packed_start += size + 1;
    }
    ways_by_shift[spare]
}

/// The last copy gets a `?` too, which serves as the working spring after the last group.
fn unfold(springs: &[u8], copies: usize) -> Vec<Spring> {
    let mut row = Vec::with_capacity(copies * (springs.len() + 1));
    let mut room_before = 0;
    for _ in 0..copies {
        row.extend(springs.iter().chain(b"?").map(|&symbol| {
            let spring = Spring { may_work: symbol != b'#', room_before };
            room_before = select_unpredictable(symbol == b'.', 0, room_before + 1);
            spring
        }));
    }
    row
}
