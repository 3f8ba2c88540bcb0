//! Advent of Code 2025.

extern crate aoc_core_lib as aoc_core;

aoc_core::shipped::season!();
