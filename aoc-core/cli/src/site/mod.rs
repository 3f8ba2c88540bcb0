//! The client of the Advent of Code site. Everything here returns what it learns and prints nothing.

mod address;
pub(crate) mod board;
mod cache;
pub(crate) mod calendar;
mod client;
mod folders;
pub(crate) mod guesses;
pub(crate) mod login;
pub(crate) mod page;
mod throttle;
mod transport;
pub(crate) mod verdict;

pub(crate) use client::{Blame, Client, Failure, Judge, Sent};
