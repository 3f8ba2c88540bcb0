//! Time for each byte as the text grows. It stays level if time grows in step with the text.

use aoc_core::prelude::*;

use crate::formats::{assignments, calories, cubes, jobs, packets};
use crate::timing::{best, once};

/// One row: `unit` once, 10 times and 100 times over, with `separator` between.
macro_rules! row {
    ($label:literal, $unit:expr, $separator:literal, $read:expr) => {{
        let texts = [1, 10, 100].map(|copies| vec![$unit; copies].join($separator));
        let [small, medium, large] = texts.each_ref().map(|text| move || once($read, text));
        let times = best(&[&small, &medium, &large]);
        let per_byte = times.iter().zip(&texts).map(|(time, text)| time / text.len() as f64);
        println!("{:<40}{}", $label, per_byte.map(|it| format!("{it:>8.2}")).collect::<String>());
    }};
}

pub fn measure(input: &dyn Fn(u8) -> String) {
    println!("{:<40}      1x     10x    100x", "nanoseconds a byte");
    row!("day 1", input(1), "\n\n", |text| calories(text).unwrap());
    row!("day 4", input(4), "\n", |text| assignments(text).unwrap());
    row!("day 13", input(13), "\n\n", |text| packets(text).unwrap());
    row!("day 18", input(18), "\n", |text| cubes(text).unwrap());
    row!("day 21", input(21), "\n", |text| jobs(text).unwrap());

    let line = |piece: &str| piece.repeat(20_000 / piece.len());
    row!("one line: \"{:u32 ...}\"", line("4096 "), "", |text| parse!(text, "{:u32 ...}").unwrap());
    row!("near miss: \"{_} {_} {_}!\"", line("ab "), "", |text| {
        parse!(text, "{_} {_} {_}!").unwrap_err()
    });
    row!("near miss: scan(\"mul({:u8},{:u8})\")", line("mul(1,2"), "", |text| {
        parse!(text, scan("mul({:u8},{:u8})")).unwrap()
    });
    row!("near miss: scan(\"<{:any}>\")", line("<a"), "", |text| {
        parse!(text, scan("<{:any}>")).unwrap()
    });
}
