//! Advent of Code 2022.

mod reference;
