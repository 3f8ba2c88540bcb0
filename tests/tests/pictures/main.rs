//! `aoc show`, and what each day draws.

mod command;
mod files;
mod image;
mod walkthroughs;
