//! The tests that build other crates, take long, or read the input sets in `../shared`: `cargo slow`.

mod compile_errors;
mod daily;
mod damage;
mod diagnose;
mod saved_files;
mod stock;
mod user_crate;
