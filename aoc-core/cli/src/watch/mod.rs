//! What `aoc watch` waits for, and what it runs then.

mod round;
mod saves;

pub(crate) use round::{Step, steps};
pub(crate) use saves::Saves;
