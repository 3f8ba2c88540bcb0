//! What the installed `aoc` does for a project. Everything here returns outcomes and prints nothing.

pub(crate) mod diagnose;
pub(crate) mod editing;
pub(crate) mod images;
pub(crate) mod program;
pub(crate) mod recording;
pub(crate) mod site;
pub(crate) mod submitting;
pub(crate) mod suggest;
pub(crate) mod watching;
