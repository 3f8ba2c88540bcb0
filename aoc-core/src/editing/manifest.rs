//! What a `Cargo.toml` says of its package.

use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item};

use crate::files::read;

pub(super) struct Manifest(DocumentMut);

impl Manifest {
    /// `None` if the folder has none that can be read.
    pub fn of(folder: &Path) -> Option<Self> {
        toml_at(&folder.join("Cargo.toml")).map(Self)
    }

    pub fn name(&self) -> Option<&str> {
        self.0.get("package")?.get("name")?.as_str()
    }

    pub fn dependency(&self, name: &str) -> Option<&Item> {
        self.0.get("dependencies")?.get(name)
    }
}

pub(super) fn toml_at(path: &Path) -> Option<DocumentMut> {
    read(path).ok()??.parse().ok()
}

/// The package around `folder` whose program is an `aoc` command line.
pub(crate) fn project_around(folder: &Path) -> Option<PathBuf> {
    let package = folder.ancestors().find(|folder| folder.join("Cargo.toml").is_file())?;
    // By the text alone, as a project is still one while its files are half written.
    let mentions = |file, word| {
        std::fs::read_to_string(package.join(file)).is_ok_and(|text| text.contains(word))
    };
    let is_marked = package.join("aoc.toml").is_file() || mentions("src/main.rs", "main!");
    (is_marked && mentions("Cargo.toml", "aoc-core")).then(|| package.to_owned())
}
