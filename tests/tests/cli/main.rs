//! The command line, as a user meets it.

mod bench;
mod check;
mod diagnose;
mod faults;
mod inputs;
mod inspect;
mod layers;
mod links;
mod run;
mod stock;
mod stress;
mod unruly;
#[cfg(windows)]
mod windows;
