//! Finding, editing and building a user's project.

pub(crate) mod editing;
pub(crate) mod program;
pub(crate) mod recording;
