//! No Space Left On Device: keep every file by its whole path, and add up those under each directory.

use std::collections::{BTreeMap, BTreeSet};

use aoc_core::prelude::*;
use itertools::Itertools;

#[day(7, part = 1, variant = "plain")]
fn small_directories(text: &str) -> Result<u128> {
    Ok(sizes(text)?.into_iter().filter(|&size| size <= 100_000).sum())
}

#[day(7, part = 2, variant = "plain")]
fn smallest_to_delete(text: &str) -> Result<u128> {
    let sizes = sizes(text)?;
    let lacking = sizes[0].saturating_sub(70_000_000 - 30_000_000);
    Ok(sizes.into_iter().sorted().find(|&size| size >= lacking).ok_or("nothing frees enough")?)
}

/// The size of every directory, the root first.
fn sizes(text: &str) -> Result<Vec<u128>> {
    let mut path = Vec::new();
    let mut directories = BTreeSet::from([Vec::new()]);
    let mut files = BTreeMap::new();
    for line in text.lines() {
        match line.split_whitespace().collect_vec()[..] {
            ["$", "cd", "/"] => path.clear(),
            ["$", "cd", ".."] => _ = path.pop(),
            ["$", "cd", name] => path.push(name),
            [] | ["$", "ls"] | ["dir", _] => {}
            [size, name] => _ = files.insert((path.clone(), name), size.parse::<u64>()?),
            _ => return Err(Error::at(line, "expected a command or its output")),
        }
        directories.insert(path.clone());
    }
    let size = |directory: &Vec<&str>| {
        let inside = files.iter().filter(|((path, _), _)| path.starts_with(directory));
        inside.map(|(_, &size)| u128::from(size)).sum()
    };
    Ok(directories.iter().map(size).collect())
}
