//! What the real inputs of some puzzles have that our solvers do not insist on, and that a case must respect.

use super::promises::{self, Promise};
use crate::date::Date;

#[derive(Clone, Copy, Default)]
pub(super) struct Structure {
    /// People solve the part by a plan that real inputs have. A cut would spoil it, and generated inputs keep it.
    pub has_hidden_plan: bool,
    /// The input is a program, of which a piece is only noise.
    pub is_program: bool,
    /// All real inputs have one layout or wording, and ours have another. A solver that takes its numbers from fixed
    /// places is right on every real input, and wrong on ours.
    pub has_fixed_layout: bool,
    pub promise: Option<Promise>,
}

impl Structure {
    pub fn of(date: Date, part: u8) -> Self {
        let is_intcode =
            date.year == 2019 && (date.day == 2 || (date.day >= 5 && date.day % 2 == 1));
        let is_assembly = matches!(
            (date.year, date.day),
            (2015, 23) | (2016, 12 | 23 | 25) | (2017, 18 | 23) | (2018, 19 | 21) | (2021, 24)
        );
        let is_program = is_intcode || is_assembly;
        // All real cubes of 2022 are unfolded into one net, and our small ones into any.
        // The real samples of 2018 give the opcodes away more readily than ours.
        let is_laid_out = matches!(
            (date.year, date.day, part),
            (2015, 7 | 19 | 25, _) | (2018, 16, 2) | (2022, 22, 2)
        );
        // Intcode is run as it is, but people write out the moves of a game or a robot, or count on the slope of a beam.
        let is_played = is_intcode && matches!(date.day, 13 | 17 | 19 | 21 | 25);
        Self {
            has_hidden_plan: is_program || has_hidden_plan(date, part),
            is_program,
            has_fixed_layout: is_assembly || is_played || is_laid_out,
            promise: promises::of(date, part),
        }
    }
}

fn has_hidden_plan(Date { year, day }: Date, part: u8) -> bool {
    match (year, day, part) {
        // A program that people take apart, a circuit of counters, and one that adds.
        (2024, 17 | 24, 2) | (2023, 20, 2) => true,
        // Cycles that line up, or whose lengths are primes.
        (2023, 8, 2) | (2016, 15, _) | (2020, 13, 2) => true,
        // A pattern that settles, or two more pairs that always add as many steps.
        (2018, 12, 2) | (2023, 21, 2) | (2016, 11, 2) => true,
        // A grammar of a special kind, one of Conway's elements, and routes with no loops.
        (2015 | 2020, 19, 2) | (2015, 10, _) | (2018, 20, _) => true,
        // A layout: one wall, one net, four quarters, few levels, a picture, two clusters.
        (2016 | 2022, 22, 2) | (2019, 18 | 20, 2) | (2024, 14, 2) | (2023, 25, _) => true,
        // A first choice that works out: the rest of the weights, the ranges that overlap, each field, each tile.
        (2015, 24, _) | (2018, 23, 2) | (2020, 16, 2) | (2020, 20, _) => true,
        // Battles that end in the middle of a round, and cups that keep their distance.
        (2018, 15 | 17, _) => true,
        // The infection wins, unless the immune system has a boost.
        (2018, 24, _) => true,
        // Gaps of 1 and 3, an offset in the second half, and regions that are either roomy or far too small.
        (2020, 10, _) | (2019, 16, 2) | (2025, 12, _) => true,
        _ => false,
    }
}
