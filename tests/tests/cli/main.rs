//! The command line, as a user meets it.

mod bench;
mod check;
mod damage;
mod faults;
mod inputs;
mod inspect;
mod refusals_days_20_to_24;
mod refusals_early;
mod refusals_middle;
mod run;
mod saved_files;
mod stock;
mod stress;
