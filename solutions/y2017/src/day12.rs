//! Digital Plumber. Pipes join programs into groups. Part 1 asks for the size of the group of program 0, and
//! part 2 for the number of groups.
//!
//! Start with a group for each program, and let every pipe merge two. `DisjointSets` keeps track of them.
//!
//! A pipe leads both ways, so it must be listed at both of its ends.

mod inputs;

use aoc_core::prelude::*;
use aoc_core::{DisjointSets, Names};
use rustc_hash::FxHashSet;

struct Village<'a> {
    ids: Names<'a>,
    pipes: Vec<(usize, usize)>,
}

#[input]
fn village(text: &str) -> Result<Village<'_>> {
    let lines: Vec<(&str, Vec<&str>)> = parse!(text, lines("{:[0-9]+} <-> {:[0-9]+, ...+}"))?;
    let ids = Names::defined(lines.iter().map(|&(id, _)| id))?;
    let mut pipes = Vec::new();
    for (from, (_, neighbours)) in lines.iter().enumerate() {
        for id in neighbours {
            pipes.push((from, ids.lookup(id)?));
        }
    }

    let listed: FxHashSet<(usize, usize)> = pipes.iter().copied().collect();
    if let Some(&(from, to)) = pipes.iter().find(|&&(from, to)| !listed.contains(&(to, from))) {
        return Err(Error::at(ids[to], format!("this line lacks the pipe from {}", ids[from])));
    }
    Ok(Village { ids, pipes })
}

#[day(12, answer = (185, 176))]
#[example(answer = (4, 5))]
fn groups(village: &Village) -> (Result<usize>, usize) {
    let mut groups = DisjointSets::new(village.ids.len());
    for &(from, to) in &village.pipes {
        groups.join(from, to);
    }
    let zero = village.ids.get("0").ok_or_else(|| Error::new("there is no program 0"));
    (zero.map(|zero| groups.size_of(zero)), groups.count())
}
