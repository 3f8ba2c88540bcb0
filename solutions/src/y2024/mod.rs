//! Advent of Code 2024.

mod day21;
mod reference;
