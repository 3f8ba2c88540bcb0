//! Inputs that are extreme, ambiguous or without an answer, and what a day must make of them.

use std::fmt::Display;

use super::{Origin, Values};

/// One `unusual_inputs!`.
pub struct UnusualInputs {
    pub origin: Origin,
    pub make: fn() -> Vec<Unusual>,
}

/// An input, and what the day's solvers must make of it. See [`unusual_inputs!`](crate::unusual_inputs).
#[must_use]
pub struct Unusual {
    #[doc(hidden)]
    pub text: String,
    #[doc(hidden)]
    pub values: Values,
    /// A part, with its answer or with words from its error.
    pub(crate) expected: Vec<(u8, Result<String, String>)>,
    #[doc(hidden)]
    pub is_slow: bool,
}

impl Unusual {
    /// An input with this text.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), values: Values::new(), expected: Vec::new(), is_slow: false }
    }

    /// The part has this answer.
    pub fn gives(mut self, part: u8, answer: impl Display) -> Self {
        self.expected.push((part, Ok(answer.to_string())));
        self
    }

    /// The part gives an error that holds these words.
    pub fn refused(mut self, part: u8, words: impl Display) -> Self {
        self.expected.push((part, Err(words.to_string())));
        self
    }

    /// Overrides `with(name = ..)` for each part that has such a parameter.
    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.values.insert(name.to_owned(), value.to_string());
        self
    }

    /// `cargo test` leaves it out. `aoc check --unusual` tries it.
    pub fn slow(self) -> Self {
        Self { is_slow: true, ..self }
    }
}

/// Tests a day on inputs that are made by code, or that it must refuse. One module may have one such list.
///
/// ```
/// # mod y2025 {
/// use aoc_core::{Unusual, prelude::*, unusual_inputs};
///
/// #[day(3, part = 1)]
/// fn total(text: &str) -> Result<u64> {
///     Ok(parse!(text, lines(u64))?.iter().sum())
/// }
///
/// unusual_inputs!(3, [
///     Unusual::new("7\n".repeat(1000)).gives(1, 7000),
///     Unusual::new("seven").refused(1, "expected"),
/// ]);
/// # }
/// # fn main() {}
/// ```
#[macro_export]
macro_rules! unusual_inputs {
    ($day:literal, $inputs:expr $(,)?) => {
        static UNUSUAL_INPUTS: $crate::registry::UnusualInputs = $crate::registry::UnusualInputs {
            origin: $crate::registry::Origin::new(
                $crate::registry::find_year(module_path!(), option_env!("AOC_YEAR"))
                    .expect("this day has no year: put it in a module such as `y2025`"),
                $day,
                env!("CARGO_MANIFEST_DIR"),
                file!(),
                line!(),
            ),
            make: || Vec::from($inputs),
        };
        $crate::__private::inventory::submit!($crate::registry::Entry::UnusualInputs(
            &UNUSUAL_INPUTS
        ));

        #[test]
        fn unusual_inputs() {
            $crate::testing::test_unusual_inputs(&UNUSUAL_INPUTS);
        }
    };
}
