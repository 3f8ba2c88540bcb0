//! Random inputs for this day, and unusual ones with what must come of them.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::RangeInclusive;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// Real names have no vowels, so none holds the word `dir`.
const CONSONANTS: &[u8] = b"bcdfghjlmnpqrstvwz";

#[derive(Clone, Default)]
struct Directory {
    files: BTreeMap<String, u64>,
    children: BTreeMap<String, usize>,
}

/// Some names recur, as in real sessions. One small session in four is odd: names are very short, sizes add up to the
/// bounds, and directories are listed again.
#[generator(7, seed = 1)]
fn session(rng: &mut Rng, scale: f64) -> String {
    let is_odd = rng.chance(0.25) && scale < 1.0;
    let favourites: [String; 10] = std::array::from_fn(|_| word(rng, CONSONANTS, 3..=8));
    let name = |rng: &mut Rng| match is_odd {
        true => word(rng, b"abc", 1..=2),
        false if rng.chance(0.4) => rng.pick(&favourites).clone(),
        false => word(rng, CONSONANTS, 3..=8),
    };
    let mut tree = vec![Directory::default()];
    for _ in 0..scaled(190, scale, 4) {
        let parent = rng.range(0..tree.len());
        let child = tree.len();
        if let Entry::Vacant(free_name) = tree[parent].children.entry(name(rng)) {
            free_name.insert(child);
            tree.push(Directory::default());
        }
    }
    let files = scaled(300, scale, 6);
    let largest = (90_000_000 / files as u64).clamp(1, 1_000_000);
    for _ in 0..files {
        let is_round = is_odd && rng.chance(0.7);
        let size = if is_round { *rng.pick(&[1, 50_000, 100_000]) } else { rng.range(1..=largest) };
        let directory = rng.range(0..tree.len());
        let file = format!("{}.{}", name(rng), word(rng, CONSONANTS, 3..=3));
        tree[directory].files.insert(file, size);
    }
    // The disk must be too full for the update.
    let used: u64 = tree.iter().flat_map(|directory| directory.files.values()).sum();
    if used <= 40_000_000 {
        let excess = rng.pick(&[1, 50_000, 100_001]);
        tree[0].files.insert("swp.mgs".into(), 40_000_000 - used + excess);
    }
    let mut lines = vec!["$ cd /".to_owned()];
    explore(rng, &tree, 0, &[], if is_odd { 0.2 } else { 0.0 }, &mut lines);
    // A real session ends with its last listing.
    while lines.pop_if(|line| line.starts_with("$ cd")).is_some() {}
    lines.join("\n") + "\n"
}

fn word(rng: &mut Rng, letters: &[u8], lengths: RangeInclusive<usize>) -> String {
    (0..rng.range(lengths)).map(|_| char::from(*rng.pick(letters))).collect()
}

/// Writes the session from directory `here` down. `path` has the commands that lead there from the root.
/// `whim` is the chance of listing a directory again, and of returning by way of the root.
fn explore(
    rng: &mut Rng,
    tree: &[Directory],
    here: usize,
    path: &[String],
    whim: f64,
    lines: &mut Vec<String>,
) {
    let Directory { files, children } = &tree[here];
    let files = files.iter().map(|(name, size)| (name, size.to_string()));
    let entries = files.chain(children.keys().map(|name| (name, "dir".to_owned()))).sorted();
    let entries = entries.map(|(name, kind)| format!("{kind} {name}"));
    let listing = ["$ ls".to_owned()].into_iter().chain(entries).join("\n");
    lines.push(listing.clone());
    for (name, &child) in children {
        let enter = format!("$ cd {name}");
        lines.push(enter.clone());
        explore(rng, tree, child, &[path, &[enter]].concat(), whim, lines);
        if rng.chance(whim) {
            lines.push("$ cd /".to_owned());
            lines.extend_from_slice(path);
        } else {
            lines.push("$ cd ..".to_owned());
        }
    }
    if rng.chance(whim) {
        lines.push(listing);
    }
}

unusual_inputs!(
    7,
    [
        Unusual::new("$ ls\n5 a").refused(1, "must begin with"),
        Unusual::new("$ cd /\n$ cd ..").refused(1, "nothing is above /"),
        Unusual::new("$ cd /\n$ ls\n5 a\n$ ls\n6 a").refused(1, "another size"),
        Unusual::new("$ cd /\n5 a").refused(1, "does not follow"),
        Unusual::new("$ cd /\n$ ls\n5 a\n$ cd a").refused(1, "no such directory"),
        Unusual::new("$ cd /\n$ cd a\n$ ls\n5 b").gives(1, 10),
        Unusual::new("$ cd /\n$ cd a/b").refused(1, "the name of one directory"),
        Unusual::new("$ cd /\n$ ls\ndir a\n9 b\n$ cd a\n$ ls\n4 c").gives(2, 4),
        Unusual::new("1\n".repeat(2_000_001)).refused(1, ":1:2").slow(),
    ]
);
