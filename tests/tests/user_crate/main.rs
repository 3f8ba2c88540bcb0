//! What a user meets in a crate of their own.

mod generated_tests;
mod registration;
mod suggestions;
