//! Advent of Code 2021.

extern crate aoc_core_lib as aoc_core;

aoc_core::shipped::season!();

mod day04;
