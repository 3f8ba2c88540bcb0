//! The `aoc` command, with our solvers.

mod length;
mod scale;
mod y2021;
mod y2022;
mod y2024;

use length::check_length;
use scale::scaled;

aoc_core::main!(built_in = include!(concat!(env!("OUT_DIR"), "/data.rs")));
