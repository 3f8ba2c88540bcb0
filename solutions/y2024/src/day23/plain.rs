//! List all groups of two, then of three, and so on.

use std::collections::{HashMap, HashSet};

use aoc_core::{limit, prelude::*};

const MOST_GROUPS: usize = 2_000_000;

/// Names in alphabetical order.
type Group<'a> = Vec<&'a str>;
/// For each name, the linked names that come later in the alphabet.
type Later<'a> = HashMap<&'a str, HashSet<&'a str>>;

#[day(23, variant = "plain")]
fn triangles_and_password(text: &str) -> Result<(usize, Result<String>)> {
    let mut later = Later::new();
    for (a, b) in parse!(text, lines("{:word}-{:word}"))? {
        ensure!(a != b, "{a} is linked to itself");
        later.entry(a.min(b)).or_default().insert(a.max(b));
        later.entry(a.max(b)).or_default();
    }
    let singles: Vec<Group> = later.keys().map(|&name| vec![name]).collect();
    let pairs = one_larger(&singles, &later)?;
    let threes = one_larger(&pairs, &later)?;
    let has_t = |group: &&Group| group.iter().any(|name| name.starts_with('t'));
    Ok((threes.iter().filter(has_t).count(), password(pairs, &later)))
}

fn password<'a>(mut groups: Vec<Group<'a>>, later: &Later<'a>) -> Result<String> {
    loop {
        let larger = one_larger(&groups, later)?;
        if larger.is_empty() {
            ensure!(groups.len() == 1, "several groups tie for the largest");
            return Ok(groups[0].join(","));
        }
        groups = larger;
    }
}

fn one_larger<'a>(groups: &[Group<'a>], later: &Later<'a>) -> Result<Vec<Group<'a>>> {
    let mut larger = Vec::new();
    for group in groups {
        let last = group[group.len() - 1];
        for &next in &later[last] {
            if group.iter().all(|member| later[member].contains(next)) {
                larger.push([&group[..], &[next]].concat());
            }
        }
        limit(larger.len(), MOST_GROUPS, "groups of one size")?;
    }
    Ok(larger)
}
