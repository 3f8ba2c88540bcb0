//! What only our own seasons use. `aoc-core` does not re-export it.
//!
//! A solver states what the puzzle needs. Where a small input can ask for huge work, it calls [`limit`]. For the rest the
//! runner is the net: an overflow and a run past [`TIME_LIMIT`] are errors, and not a panic and a hang.

use std::any::Any;
use std::fmt::Display;
use std::time::Duration;

pub use crate::registry::Odd;
pub use crate::{__odd_inputs as odd_inputs, __season as season};
use crate::{Error, Result, ensure};

pub const TIME_LIMIT: Duration = Duration::from_secs(20);

/// Refuses at once an input that has more than `most` of `what`, such as "cells".
pub fn limit<N: PartialOrd + Display>(count: N, most: N, what: &str) -> Result<()> {
    ensure!(count <= most, "the input passes the limit of {most} {what}");
    Ok(())
}

/// For a generator: how many there are at this scale of what a real input has `real` of.
pub fn scaled(real: usize, scale: f64, at_least: usize) -> usize {
    ((real as f64 * scale).round() as usize).max(at_least)
}

/// The error that a panic with this payload stands for, if it is an overflow.
pub fn overflow(panic: &(dyn Any + Send)) -> Option<Error> {
    let message = panic
        .downcast_ref::<&str>()
        .copied()
        .or(panic.downcast_ref::<String>().map(|text| &**text))?;
    let is_overflow = message.ends_with("with overflow") || message == "capacity overflow";
    is_overflow.then(|| {
        Error::new("the numbers are too large: they pass the limit of this solver's integers")
    })
}

/// Marks this crate as one of our seasons.
#[doc(hidden)]
#[macro_export]
macro_rules! __season {
    () => {
        $crate::__private::inventory::submit!($crate::registry::Entry::Season(env!(
            "CARGO_MANIFEST_DIR"
        )));
    };
}

/// Registers a day's [`Odd`] inputs, and generates their test.
#[doc(hidden)]
#[macro_export]
macro_rules! __odd_inputs {
    ($day:literal, $inputs:expr $(,)?) => {
        static ODD_INPUTS: $crate::registry::OddInputs = $crate::registry::OddInputs {
            origin: $crate::registry::Origin::new(
                $crate::registry::find_year(module_path!(), None).unwrap(),
                $day,
                env!("CARGO_MANIFEST_DIR"),
                file!(),
                line!(),
            ),
            make: || Vec::from($inputs),
        };
        $crate::__private::inventory::submit!($crate::registry::Entry::OddInputs(&ODD_INPUTS));

        #[test]
        fn odd_inputs() {
            $crate::testing::test_odd_inputs(&ODD_INPUTS);
        }
    };
}
