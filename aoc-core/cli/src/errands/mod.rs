//! What the installed `aoc` does for a project. Everything here returns outcomes and prints nothing.

pub(crate) mod editing;
pub(crate) mod images;
pub(crate) mod site;
pub(crate) mod suggest;
