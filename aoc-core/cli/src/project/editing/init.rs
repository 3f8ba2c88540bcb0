//! A new project.

use std::path::Path;

use super::dependency::{Dependency, PARTS};
use super::with_last_line;
use crate::files::{cannot, shown};
use crate::storage::{edit_text, read_bytes, write_new};
use crate::{Result, ensure};

const MAIN: &str = "aoc_core::main!();\n";
const PROFILES: &str = include_str!("profiles.toml");
const IGNORED: [&str; 2] = ["/target/", "inputs/"];

/// The folder may exist, and hold anything but another project.
pub(crate) fn create(folder: &Path, year: u16, dependency: &Dependency) -> Result<()> {
    std::fs::create_dir_all(folder).map_err(|error| cannot("create", folder, error))?;
    let name =
        package_name(&folder.canonicalize()?.file_name().unwrap_or_default().to_string_lossy());
    // The manifest comes last, so that a creation that was cut short can be run again.
    let files = [
        ("src/main.rs", MAIN.to_owned()),
        ("aoc.toml", settings(year)),
        ("Cargo.toml", manifest(&name, dependency)),
    ];
    for (name, text) in files.iter().rev() {
        let path = folder.join(name);
        let is_free =
            !path.exists() || *name != "Cargo.toml" && read_bytes(&path)? == text.as_bytes();
        ensure!(is_free, "{} exists already, so nothing was changed", shown(&path));
    }
    edit_text(&folder.join(".gitignore"), |old| {
        let missing = IGNORED.iter().filter(|&rule| !old.lines().any(|line| line == *rule));
        Ok(missing.fold(old.to_owned(), |text, rule| with_last_line(&text, rule)))
    })?;
    if let Some(lock) = dependency.lock_file() {
        write_new(&folder.join("Cargo.lock"), lock.to_string().as_bytes())?;
    }
    files
        .iter()
        .try_for_each(|(name, text)| write_new(&folder.join(name), text.as_bytes()).map(drop))
}

/// A prefix keeps the name clear of keywords, of digits at the start, of the crates that it depends on, and of `aoc`
/// itself, which `cargo install` would replace.
fn package_name(folder: &str) -> String {
    let folder = folder.to_lowercase();
    let words = folder.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name = Vec::from_iter(words).join("-");
    let is_safe = (name.starts_with("aoc") || name.starts_with("advent"))
        && !["aoc", "aoc-core"].contains(&name.as_str())
        && !PARTS.contains(&name.as_str());
    if is_safe { name } else { format!("advent-{name}").trim_end_matches('-').to_owned() }
}

fn settings(year: u16) -> String {
    format!(
        r#"# The year of a day that is given without one. `aoc new` with a later year moves it on.
year = {year}

# To read inputs where another tool keeps them:
# input-path = "input/{{year}}/day{{day}}.txt"
"#
    )
}

fn manifest(name: &str, Dependency { core, patches, .. }: &Dependency) -> String {
    let mut core = core.clone();
    core.insert("default-features", false.into());
    core.insert("features", toml_edit::Array::from_iter(["run"]).into());
    core.fmt();
    let patches =
        String::from_iter(patches.iter().map(|(name, source)| format!("{name} = {source}\n")));
    let patches =
        if patches.is_empty() { patches } else { format!("\n[patch.crates-io]\n{patches}") };
    format!(
        r#"[package]
name = "{name}"
edition = "2024"

[dependencies]
# By git or by path only: the aoc-core on crates.io is another crate.
aoc-core = {core}
{patches}
[workspace]

{PROFILES}"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_folder_gives_a_valid_package_name() {
        let names = ["AoC 2025", "2025", "test", "aoc_core", "ёлка"].map(package_name);
        assert_eq!(package_name("aoc"), "advent-aoc");
        assert_eq!(names, ["aoc-2025", "advent-2025", "advent-test", "advent-aoc-core", "advent"]);
    }
}
