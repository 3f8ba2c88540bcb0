//! `aoc show`, and what each day draws.

mod command;
mod days;
mod files;
mod gallery;
mod image;
#[cfg(unix)]
mod terminal;
mod walkthroughs;
