//! A typed pattern for every puzzle from 2015 to 2025. The samples are our own.
//!
//! Formats that several years use are in `common`; the rest are under their year.

use std::collections::BTreeSet;
use std::fs;

use crate::support::{Reader, assert_survives_damage, assert_survives_saving};

/// Each recipe is `name for [puzzles] -> Type { pattern } sample => value;`.
macro_rules! recipes {
    ($($name:ident for $puzzles:tt -> $type:ty { $($pattern:tt)+ } $sample:literal => $value:expr;)+) => {
        pub const PUZZLES: &[&[&str]] = &[$(&$puzzles),+];

        $(mod $name {
            #[allow(unused_imports)]
            use {super::*, aoc_core::prelude::*};

            #[allow(clippy::type_complexity)]
            fn read(text: &str) -> Result<$type> {
                parse!(text, $($pattern)+)
            }

            fn shown(text: &str) -> Result<String> {
                read(text).map(|value| format!("{value:?}"))
            }

            #[test]
            fn sample() {
                assert_eq!(read($sample).unwrap(), $value);
                crate::check_sample($sample, shown);
            }

            #[test]
            #[ignore = "needs ../shared"]
            fn real_inputs() {
                crate::check_real_inputs(&$puzzles, shown);
            }
        })+
    };
}

mod common;
#[allow(dead_code, reason = "the tests of the language use the rest")]
#[path = "../../../tests/parse/support.rs"]
mod support;
mod y2015;
mod y2016;
mod y2017;
mod y2018;
mod y2019;
mod y2020;
mod y2021;
mod y2022;
mod y2023;
mod y2024;
mod y2025;

fn check_sample(sample: &str, read: Reader) {
    assert_survives_saving(sample, read);
    assert_survives_damage(sample, read);
}

fn check_real_inputs(puzzles: &[&str], read: Reader) {
    for puzzle in puzzles {
        let path = tests::shared_set("fornwall").join(format!("{puzzle}.txt"));
        assert_survives_saving(&fs::read_to_string(path).unwrap(), read);
    }
}

#[test]
fn every_puzzle_has_one_recipe() {
    let files = [
        common::PUZZLES,
        y2015::PUZZLES,
        y2016::PUZZLES,
        y2017::PUZZLES,
        y2018::PUZZLES,
        y2019::PUZZLES,
        y2020::PUZZLES,
        y2021::PUZZLES,
        y2022::PUZZLES,
        y2023::PUZZLES,
        y2024::PUZZLES,
        y2025::PUZZLES,
    ];
    let covered = files.concat().concat();
    let days = |year| if year < 2025 { 1..=25 } else { 1..=12 };
    let all = (2015..=2025).flat_map(|year| days(year).map(move |day| format!("{year}/{day:02}")));
    assert_eq!(covered.iter().map(|&it| it.to_owned()).collect::<BTreeSet<_>>(), all.collect());
    assert_eq!(covered.len(), 262);
}
