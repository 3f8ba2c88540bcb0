//! What a user meets in a crate of their own.

mod adding_a_day;
mod compatibility;
mod copied_days;
mod forms;
mod generated_tests;
mod manual;
mod panics;
mod registration;
mod suggestions;
mod walkthroughs;
