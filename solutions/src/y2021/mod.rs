//! Advent of Code 2021.

mod reference;
