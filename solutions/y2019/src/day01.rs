//! The Tyranny of the Rocket Equation: the fuel for some modules, and then also the fuel for that fuel.
//!
//! Each load of fuel is under a third of the last, so the chain ends quickly. Part 1 takes the formula as it stands,
//! though it is negative for a mass under 6.

use std::iter::successors;

use aoc_core::prelude::*;

mod inputs;

#[input]
fn masses(text: &str) -> Result<Vec<i64>> {
    parse!(text, lines(digits))
}

fn fuel(mass: i64) -> i64 {
    mass / 3 - 2
}

#[day(1, part = 1, answer = 3248294)]
#[example(answer = 256)]
fn for_modules(masses: &[i64]) -> i64 {
    masses.iter().map(|&mass| fuel(mass)).sum()
}

#[day(1, part = 2, answer = 4869568)]
#[example(answer = 370)]
fn for_fuel_too(masses: &[i64]) -> i64 {
    let loads = |&mass: &i64| {
        successors(Some(fuel(mass)), |&load| Some(fuel(load))).take_while(|&load| load > 0)
    };
    masses.iter().flat_map(loads).sum()
}
