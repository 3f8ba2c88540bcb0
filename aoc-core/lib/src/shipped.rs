//! What holds for the solvers that come with `aoc`, and not for a user's.
//!
//! Ours state their limits with [`limit`](crate::limit). Beyond that, an overflow in one is an error and not a panic,
//! and one that runs for [`TIME_LIMIT`] is stopped.

use std::any::Any;
use std::time::Duration;

use crate::Error;

pub const TIME_LIMIT: Duration = Duration::from_secs(20);

/// The error that a panic with this payload stands for, if it is an overflow.
pub fn overflow(panic: &(dyn Any + Send)) -> Option<Error> {
    // The language tells an overflow from other panics by nothing but these words.
    let message = panic
        .downcast_ref::<&str>()
        .copied()
        .or(panic.downcast_ref::<String>().map(|text| &**text))?;
    let is_overflow = message.ends_with("with overflow") || message == "capacity overflow";
    is_overflow.then(|| {
        Error::over_limit(
            "the numbers are too large: they pass the limit of this solver's integers",
        )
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
