//! Snailfish: a number is a pair, and each side is a digit or another pair. Two numbers are added by
//! pairing them, and then reducing the result. A pair that is five deep explodes: its two values go to
//! the nearest leaves on its left and right, and it becomes 0. When none is left, the leftmost value
//! above 9 splits into a pair of its halves, and so on. A pair's magnitude is three times that of its
//! left plus twice that of its right. Part 1 asks for the magnitude of the sum of all the numbers, and
//! part 2 for the largest that two of them can give.
//!
//! In a tree, the nearest leaf on the left is awkward to find. [`number`] lays the leaves out in a
//! row, and does the arithmetic. Part 2 could simply add every pair. [`ceiling`] tells from the two
//! totals of their leaves how large a sum can be at most, which rules out most pairs unseen.
//!
//! The numbers of the input must be reduced already. Part 2 makes at most 2 million additions.

mod ceiling;
mod inputs;
mod number;
mod plain;

use std::cmp::Reverse;

use aoc_core::limit;
use aoc_core::prelude::*;

use number::Number;

#[input]
fn homework(text: &str) -> Result<Vec<Number>> {
    parse!(text, lines(pair),
    pair: Number = "[{left:element},{right:element}]" => {
        ensure!(!left.is_four_deep() && !right.is_four_deep(), "a reduced number is at most four pairs deep");
        Number::pair(&left, &right)
    },
    element: Number = one_of(pair, "{value:u16}" => {
        ensure!(value <= number::LARGEST_LEAF, "a reduced number has nothing above 9");
        Number::leaf(value)
    }))
}

#[day(18, part = 1, answer = 3250)]
#[example(answer = 3408)]
fn magnitude_of_sum(numbers: &[Number]) -> Option<u32> {
    let sum = numbers.iter().copied().reduce(|sum, number| Number::sum(&sum, &number))?;
    Some(sum.magnitude())
}

#[day(18, part = 2, answer = 4596)]
#[example(answer = 3258)]
fn largest_of_two(numbers: &[Number]) -> Result<u32> {
    ensure!(numbers.len() >= 2, "there are not two numbers to add");
    let ceilings = ceiling::by_total();
    let lefts = largest_first(numbers, Number::total_as_left);
    let rights = largest_first(numbers, Number::total_as_right);

    let mut largest = 0;
    let mut additions = 0;
    for left in &lefts {
        for right in rights.iter().filter(|right| right.line != left.line) {
            if ceilings[left.total + right.total] <= largest {
                // The rest have smaller totals still.
                break;
            }
            let sum = Number::sum(&numbers[left.line], &numbers[right.line]);
            largest = largest.max(sum.magnitude());
            additions += 1;
        }
        limit(additions, 2_000_000, "additions")?;
    }
    Ok(largest)
}

/// A number of the homework, and how much its leaves can bring to a sum.
struct Candidate {
    line: usize,
    total: usize,
}

fn largest_first(numbers: &[Number], total: fn(&Number) -> u16) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (line, number) in numbers.iter().enumerate() {
        candidates.push(Candidate { line, total: total(number).into() });
    }
    candidates.sort_by_key(|candidate| Reverse(candidate.total));
    candidates
}
