//! Finding, editing and building a user's project.

#[cfg(feature = "full")]
pub(crate) mod cargo;
#[cfg(feature = "full")]
pub(crate) mod editing;
pub(crate) mod environment;
pub(crate) mod installed;
pub(crate) mod location;
#[cfg(feature = "full")]
mod manifest;
mod modules;
#[cfg(feature = "full")]
pub(crate) mod packages;
#[cfg(feature = "full")]
pub(crate) mod program;
pub(crate) mod unlisted;
