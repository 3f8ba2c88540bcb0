//! Binary Diagnostic: reports in which every vote has a result.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::{Report, life_support, power_consumption};

#[generator(3, seed = 1)]
fn report(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(1000, scale, 3);
    // Wide enough that distinct numbers are easy to draw.
    let width = (count.ilog2() as usize + 3).max(12);
    loop {
        let numbers = std::iter::repeat_with(|| rng.range(0..1 << width));
        let report = Report { width, numbers: numbers.unique().take(count).collect() };
        if power_consumption(&report).is_ok() && life_support(&report).is_ok() {
            return report.numbers.iter().map(|number| format!("{number:0width$b}\n")).collect();
        }
    }
}

unusual_inputs!(
    3,
    [
        Unusual::new("0110").gives(1, 54).gives(2, 36),
        Unusual::new("01\n10").refused(1, "no most common bit").gives(2, 2),
        Unusual::new("10\n11\n11").gives(1, 0).refused(2, "rarer bit"),
        Unusual::new("101\n10\n011").refused(1, "differ in length"),
        Unusual::new("0".repeat(65)).refused(1, "64 bits"),
    ]
);
