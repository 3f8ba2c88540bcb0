//! What a `Cargo.toml` says of its package.

use std::path::Path;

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

    /// The name of the program that `src/main.rs` makes.
    pub fn main_program(&self) -> Option<&str> {
        let mut listed = (0..).map_while(|place| self.0.get("bin")?.get(place));
        let renamed = listed.find_map(|program| {
            let path = Path::new(program.get("path")?.as_str()?);
            program.get("name")?.as_str().filter(|_| path.ends_with("src/main.rs"))
        });
        renamed.or(self.name())
    }

    pub fn is_package(&self) -> bool {
        self.0.contains_key("package")
    }

    pub fn dependency(&self, name: &str) -> Option<&Item> {
        self.0.get("dependencies")?.get(name)
    }
}

pub(super) fn toml_at(path: &Path) -> Option<DocumentMut> {
    read(path).ok()??.parse().ok()
}
