//! Bridge Repair: work backward from the test value. The last number can have been multiplied in
//! only if it divides the value, and joined on only if the value ends in it, so few choices
//! survive.

mod reference;

use aoc_core::prelude::*;
use rustc_hash::FxHashSet;

/// More numbers than real equations have. Beyond this it pays to remember dead ends.
const FEW: usize = 12;
const MAX_DEAD_ENDS: usize = 10_000_000;

#[input]
fn equations(text: &str) -> Result<Vec<(u64, Vec<u64>)>> {
    parse!(text, lines("{value}: {numbers:u64 ...}" => {
        ensure!(!numbers.is_empty(), "this equation has no numbers");
        (value, numbers)
    }))
}

#[day(7, answer = (30590475764600, 209191582754908))]
#[example(answer = (407, 2554))]
fn calibrations(equations: &[(u64, Vec<u64>)]) -> (u128, u128) {
    let (mut simple, mut all) = (0, 0);
    for &(value, ref numbers) in equations {
        let holds = |can_join| can_make(value, numbers, can_join, &mut FxHashSet::default());
        if holds(true) {
            all += u128::from(value);
            simple += if holds(false) { u128::from(value) } else { 0 };
        }
    }
    (simple, all)
}

fn can_make(
    value: u64,
    numbers: &[u64],
    can_join: bool,
    tried: &mut FxHashSet<(u64, usize)>,
) -> bool {
    let (last, earlier) = (numbers[numbers.len() - 1], &numbers[..numbers.len() - 1]);
    if earlier.is_empty() {
        return value == last;
    }
    if numbers.len() > FEW && tried.len() < MAX_DEAD_ENDS && !tried.insert((value, numbers.len())) {
        return false;
    }
    let mut makes = |value| can_make(value, earlier, can_join, tried);
    // Times zero, any earlier result will do.
    value.is_multiple_of(last) && (last == 0 || makes(value / last))
        || can_join && without_ending(value, last).is_some_and(&mut makes)
        || value.checked_sub(last).is_some_and(makes)
}

/// What is left of `value` if its last digits are `ending`.
fn without_ending(value: u64, ending: u64) -> Option<u64> {
    let shift = 10_u64.checked_pow(ending.max(1).ilog10() + 1)?;
    (value % shift == ending).then_some(value / shift)
}
