//! What a user meets in a crate of their own.

mod compatibility;
mod forms;
mod generated_tests;
mod manual;
mod panics;
mod registration;
mod suggestions;
