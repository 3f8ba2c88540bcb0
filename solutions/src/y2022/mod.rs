//! Advent of Code 2022.

mod day11;
mod day14;
mod day15;
mod day16;
mod day17;
mod day18;
mod day19;
mod reference;
