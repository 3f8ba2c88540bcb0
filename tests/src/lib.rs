//! What the black-box tests share, and the pages of the manual as doctests.

mod programs;
mod sandbox;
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

macro_rules! manual {
    ($($page:ident = $path:literal),* $(,)?) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../../", $path))]
        struct $page;
    )*};
}

// docs/parse.md is the macro's own documentation, and is tested there.
manual! {
    Readme = "README.md",
    Attributes = "docs/attributes.md",
    Debugging = "docs/debugging.md",
    Pictures = "docs/pictures.md",
    Toolkit = "docs/toolkit.md",
    Tutorial = "docs/tutorial.md",
}
