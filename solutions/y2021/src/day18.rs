//! Snailfish: a reduced number has at most 16 leaves, so it is a row of 16 slots and not a tree. In a
//! sum all first explosions take one pass, and then a split that is too deep explodes at once.
//!
//! Reducing never raises the total of the leaves. That total bounds the magnitude, which rules out
//! most pairs of part 2 without adding them.

mod reference;

use std::cmp::Reverse;

use aoc_core::prelude::*;
use aoc_core::set_bits;
use itertools::Itertools;

const SLOTS: usize = 16;

/// A leaf four pairs deep takes one slot, a leaf three deep takes two, and so on. Its value is in the first.
#[derive(Clone, Copy, Debug, Default)]
struct Number {
    values: [u16; SLOTS],
    /// A bit for each slot where a leaf starts.
    leaves: u64,
}

#[input]
fn homework(text: &str) -> Result<Vec<Number>> {
    parse!(text, lines(pair),
    pair: Number = "[{left:element},{right:element}]" => {
        ensure!((left.leaves | right.leaves) & 0xaaaa == 0, "a reduced number is at most four pairs deep");
        join(&left, &right)
    },
    element: Number = one_of(pair, "{value:u16}" => {
        ensure!(value <= 9, "a reduced number has nothing above 9");
        let mut values = [0; SLOTS];
        values[0] = value;
        Number { values, leaves: 1 }
    }))
}

#[day(18, part = 1, answer = 3250)]
#[example(answer = 3408)]
fn magnitude_of_sum(numbers: &[Number]) -> Option<u32> {
    let sum = numbers.iter().copied().reduce(|sum, number| add(&sum, &number))?;
    Some(magnitude(&sum))
}

#[day(18, part = 2, answer = 4596)]
#[example(answer = 3258)]
fn largest_of_two(numbers: &[Number]) -> Result<u32> {
    ensure!(numbers.len() >= 2, "there are not two numbers to add");
    // The most that a total can be worth: nines in the slots that weigh most.
    let weights = (0..SLOTS).map(|slot| weight(slot, 4)).sorted().rev();
    let units = weights.flat_map(|weight| [weight; 9]).chain([0; 9 * SLOTS]);
    let bounds = Vec::from_iter([0].into_iter().chain(units).scan(0, |sum, unit| {
        *sum += unit;
        Some(*sum)
    }));
    // If the leaf at the outer end of the sum is four deep, it explodes off the edge and is lost.
    let by_total = |outer: usize, deep: usize| {
        let lost = |number: &Number| number.values[outer] * (number.leaves >> deep & 1) as u16;
        let total = |number: &Number| usize::from(number.values.iter().sum::<u16>() - lost(number));
        numbers
            .iter()
            .map(total)
            .enumerate()
            .sorted_by_key(|&(_, total)| Reverse(total))
            .collect_vec()
    };
    let (lefts, rights) = (by_total(0, 1), by_total(SLOTS - 1, SLOTS - 1));

    let mut largest = 0;
    for &(left, left_total) in &lefts {
        for &(right, right_total) in rights.iter().filter(|&&(right, _)| right != left) {
            if bounds[left_total + right_total] <= largest {
                break;
            }
            largest = largest.max(magnitude(&add(&numbers[left], &numbers[right])));
        }
    }
    Ok(largest)
}

fn add(left: &Number, right: &Number) -> Number {
    split(join(left, right))
}

/// The pair of two numbers, after the pairs that are now too deep have exploded.
fn join(left: &Number, right: &Number) -> Number {
    let (leaves, values) = (left.leaves | right.leaves << SLOTS, [left.values, right.values]);
    let (mut pair, mut last, mut carried) = (Number::default(), None, 0);
    for slot in set_bits(leaves & 0x5555_5555) {
        let value = values.as_flattened()[slot] + carried;
        if leaves >> (slot + 1) & 1 == 0 {
            pair.values[slot / 2] = value;
        } else if let Some(last) = last {
            pair.values[last] += value;
        }
        carried = values.as_flattened()[slot + 1];
        pair.leaves |= 1 << (slot / 2);
        last = Some(slot / 2);
    }
    pair
}

/// Splits the leftmost leaf above 9 until there is none.
fn split(Number { mut values, mut leaves }: Number) -> Number {
    let mut slot = 0;
    while slot < SLOTS {
        let (value, width) = (values[slot], width(leaves, slot));
        let (low, high) = (value / 2, value - value / 2);
        if value <= 9 {
            slot += width;
        } else if width > 1 {
            (values[slot], values[slot + width / 2]) = (low, high);
            leaves |= 1 << (slot + width / 2);
        } else {
            values[slot] = 0;
            if let Some(next) = values.get_mut(slot + 1) {
                *next += high;
            }
            if let Some(previous) = (leaves % (1 << slot)).checked_ilog2() {
                slot = previous as usize;
                values[slot] += low;
            }
        }
    }
    Number { values, leaves }
}

fn magnitude(&Number { values, leaves }: &Number) -> u32 {
    let depth = |slot| 4 - width(leaves, slot).ilog2();
    set_bits(leaves).map(|slot| u32::from(values[slot]) * weight(slot, depth(slot))).sum()
}

/// The slots that the leaf at this slot takes.
fn width(leaves: u64, slot: usize) -> usize {
    ((leaves | 1 << SLOTS) >> (slot + 1)).trailing_zeros() as usize + 1
}

/// The bits of a slot's number are the way down to it: 0 for left, and 1 for right.
fn weight(slot: usize, depth: u32) -> u32 {
    let rights = slot.count_ones();
    3_u32.pow(depth - rights) << rights
}
