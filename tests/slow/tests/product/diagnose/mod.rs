//! `diagnose`, on the solvers in `tests/suspects` and in a project.

mod project;
mod suspects;
