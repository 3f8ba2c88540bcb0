//! The macros of `aoc-core`, which re-exports and documents them. Depend on that crate, not this one.
