//! The command line, as a user meets it.

mod bench;
mod check;
mod damage;
mod faults;
mod inputs;
mod inspect;
mod odd_inputs;
mod run;
mod saved_files;
mod stock;
mod stress;
