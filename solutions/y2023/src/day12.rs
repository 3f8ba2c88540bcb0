//! Hot Springs: packed to the left, the groups leave some springs to spare, and an arrangement
//! only says how far each group is pushed to the right. Place the groups one by one, and keep for
//! each such shift the number of ways in which the next group may start there.

mod reference;

use std::hint::select_unpredictable;
use std::iter::repeat_n;
use std::num::Saturating;
use std::ops::Add;

use aoc_core::prelude::*;
use rayon::prelude::*;

/// No group can end just before a damaged spring.
const DAMAGED: isize = -1;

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
    records.iter().map(|record| arrangements(record, 1)).sum()
}

#[day(12, part = 2, answer = 110072402457922)]
#[example(answer = 211789)]
fn unfolded(records: &[Record]) -> u128 {
    records.par_iter().map(|record| arrangements(record, 5)).sum()
}

/// Counting in 64 bits is much faster, and nearly always enough.
fn arrangements(record: &Record, copies: usize) -> u128 {
    match count(record, copies, Saturating(1)) {
        Saturating(u64::MAX) => count(record, copies, 1),
        Saturating(ways) => ways.into(),
    }
}

fn count<N: Copy + Default + Add<Output = N>>(record: &Record, copies: usize, one: N) -> N {
    let (zero, groups, room) = (N::default(), &record.groups, room(record.springs, copies));
    let packed = copies * (groups.iter().sum::<usize>() + groups.len());
    let Some(spare) = room.len().checked_sub(packed) else { return zero };

    // The first group may start anywhere up to the first damaged spring.
    let latest = room.iter().take_while(|&&room| room != DAMAGED).count();
    let mut ways =
        Vec::from_iter((0..=spare).map(|shift| if shift <= latest { one } else { zero }));
    let mut start = 0;
    for &group in repeat_n(groups, copies).flatten() {
        let mut so_far = zero;
        for (ways, &room) in ways.iter_mut().zip(&room[start + group..]) {
            // A working spring carries on the ways so far, and adds those whose group ends just
            // before it. These are `if`s without a jump, which would often be mispredicted.
            so_far = select_unpredictable(room != DAMAGED, so_far, zero)
                + select_unpredictable(room >= group as isize, *ways, zero);
            *ways = so_far;
        }
        start += group + 1;
    }
    ways[spare]
}

/// For each spring that may be working, the longest group that can end just before it. Every group
/// needs a working spring after it, and the `?` after the last copy serves as one.
fn room(springs: &[u8], copies: usize) -> Vec<isize> {
    let (mut room, mut run) = (Vec::with_capacity(copies * (springs.len() + 1)), 0);
    for _ in 0..copies {
        room.extend(springs.iter().chain(b"?").map(|&spring| {
            let before = if spring == b'#' { DAMAGED } else { run };
            run = (run + 1) * isize::from(spring != b'.');
            before
        }));
    }
    room
}
