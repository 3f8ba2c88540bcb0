//! What the black-box tests share.

pub mod mock;
pub mod pages;
mod programs;
mod sandbox;
pub mod user;
mod user_crate;

use std::path::{Path, PathBuf};

pub use programs::{Program, cargo};
pub use sandbox::{Ran, Sandbox};
pub use user_crate::{QUICK_BUILDS, UserCrate, shared_target};

/// The root of the checkout.
pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A set of real inputs. The site asks that those stay unpublished, so they live beside the checkout.
pub fn shared_set(name: &str) -> PathBuf {
    workspace().join("../shared/inputs").join(name)
}

// docs/parse.md is the macro's own documentation. The other pages are run by `manual.rs` and `walkthroughs.rs`, in the slow tier.
#[cfg(doctest)]
#[doc = include_str!("../../docs/toolkit.md")]
struct Toolkit;
