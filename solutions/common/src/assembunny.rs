//! Assembunny, the language of 2016's days 12, 23 and 25.
//!
//! It has four registers, `a` to `d`, and can only count by ones. So its programs add by looping,
//! and multiply by looping round a loop, for billions of steps. [`Machine`] skips the laps of a
//! loop that it has proved to be alike, and runs everything else step by step.

mod budget;
mod loops;
mod machine;
mod plain;
mod program;
mod random;

pub use budget::Budget;
pub use machine::{Machine, Stop};
pub use plain::PlainMachine;
pub use program::{Program, Registers};
pub use random::{adding_loop, multiplying_loop, random_program};
