//! `parse!` as its users see it.

// So that Clippy checks some hundreds of expansions.
#![warn(clippy::pedantic)]

mod allocations;
mod collections;
mod errors;
mod in_a_hole;
mod language;
mod limits;
mod manual;
mod own_types;
mod properties;
mod support;
mod symbols;
mod widths;
mod with_nom;
