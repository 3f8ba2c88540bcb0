//! Gear Ratios
//!
//! A grid holds numbers and symbols. Part 1 adds up the numbers that touch a symbol, if only by a
//! corner. A `*` that touches exactly two numbers is a gear, and part 2 adds up the products of
//! those pairs.
//!
//! Symbols are few, so start from each and read the numbers around it. A number is known by the
//! place of its first digit. That keeps it from counting twice when several of its digits touch a
//! symbol, or when it touches several symbols.

mod inputs;

use aoc_core::prelude::*;

#[derive(Clone, Copy, PartialEq)]
struct Number {
    start: Point,
    value: u64,
}

#[input]
fn schematic(text: &str) -> Result<Grid<u8>> {
    // Any punctuation mark but the full stop is a symbol.
    parse!(text, grid(byte_of(r##"0-9.!"#$%&'()*+,/:;<=>?@[\]^_`{|}~-"##)))
}

#[day(3, answer = (504636, 66125248))]
#[example(answer = (392, 930))]
fn parts_and_gears(schematic: &Grid<u8>) -> (u128, u128) {
    let is_symbol = schematic.map(|&cell| cell != b'.' && !cell.is_ascii_digit());
    let mut is_counted = schematic.map(|_| false);
    let mut part_numbers = 0;
    let mut gear_ratios = 0;
    for symbol in is_symbol.find_all(true) {
        let numbers = numbers_around(schematic, symbol);
        for number in &numbers {
            if !is_counted[number.start] {
                is_counted[number.start] = true;
                part_numbers += u128::from(number.value);
            }
        }
        if schematic[symbol] == b'*'
            && let [first, second] = numbers[..]
        {
            gear_ratios += u128::from(first.value) * u128::from(second.value);
        }
    }
    (part_numbers, gear_ratios)
}

fn numbers_around(schematic: &Grid<u8>, symbol: Point) -> Vec<Number> {
    let mut numbers = Vec::new();
    for place in schematic.neighbours8(symbol) {
        if schematic[place].is_ascii_digit() {
            let number = number_at(schematic, place);
            if !numbers.contains(&number) {
                numbers.push(number);
            }
        }
    }
    numbers
}

/// The number that has a digit at `place`.
fn number_at(schematic: &Grid<u8>, place: Point) -> Number {
    let has_digit = |at: Point| schematic.get(at).is_some_and(u8::is_ascii_digit);
    let mut start = place;
    while has_digit(start + Direction::Left) {
        start += Direction::Left;
    }
    let mut value = 0;
    let mut at = start;
    while has_digit(at) {
        value = 10 * value + u64::from(schematic[at] - b'0');
        at += Direction::Right;
    }
    Number { start, value }
}
