//! Each day's generator, and the plain variants that confirm its answers.
mod day11;
mod day14;
mod day15;
mod day16;
mod day17;
mod day18;
mod day19;
