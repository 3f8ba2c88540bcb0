//! Each day's generator, and the plain variants that confirm its answers.

mod day04;
