//! `parse!` as its users see it.

// So that Clippy checks some hundreds of expansions.
#![warn(clippy::pedantic)]

mod allocations;
mod errors;
mod language;
mod limits;
mod properties;
mod support;
