//! Advent of Code 2023.

extern crate aoc_core_lib as aoc_core;

aoc_core::shipped::season!();
