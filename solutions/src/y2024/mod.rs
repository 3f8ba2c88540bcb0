//! Advent of Code 2024.

mod reference;
