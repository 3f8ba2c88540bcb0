//! Advent of Code 2021.

mod day04;
mod reference;
