//! LAN Party: list all groups of two, then of three, and so on.

use std::collections::{BTreeSet, HashSet};

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// Clusters of equal size with stray links between them. All but one lack a single link.
#[generator(23, seed = 1)]
fn network(rng: &mut Rng, scale: f64) -> String {
    let size = scaled(13, scale.sqrt().sqrt().min(1.0), 4);
    let count = size * scaled(40, scale, 2);
    let letters = vec!['a'..='z'; if count <= 26 * 26 { 2 } else { count.ilog(26) as usize + 1 }];
    let mut names =
        letters.into_iter().multi_cartesian_product().map(String::from_iter).collect_vec();
    rng.shuffle(&mut names);
    // Even a small network has a name that starts with `t`.
    let with_t = names.iter().position(|name| name.starts_with('t')).unwrap_or(0);
    names.swap(with_t, rng.range(0..count));

    let mut links = Vec::new();
    for first in (0..count).step_by(size) {
        links.extend((first..first + size).array_combinations().skip(usize::from(first > 0)));
    }
    // A computer has one stray link at most, so these make no group of three.
    let mut strays = (0..count).collect_vec();
    rng.shuffle(&mut strays);
    links.extend(strays.as_chunks().0.iter().filter(|[a, b]| a / size != b / size));
    rng.shuffle(&mut links);
    let line = |mut link: [usize; 2]| {
        rng.shuffle(&mut link);
        format!("{}-{}\n", names[link[0]], names[link[1]])
    };
    links.into_iter().map(line).collect()
}

#[day(23, variant = "plain")]
fn triangles_and_password(text: &str) -> Result<(usize, Option<String>)> {
    let links = parse!(text, lines("{:word}-{:word}"))?;
    let links: BTreeSet<_> = links.into_iter().map(|(a, b)| (a.min(b), a.max(b))).collect();
    let (later, linked) = (links.iter().copied().into_group_map(), HashSet::<_>::from_iter(&links));
    let (mut groups, mut triangles) = (links.iter().map(|&(a, b)| vec![a, b]).collect_vec(), 0);
    loop {
        let mut larger = Vec::new();
        for group in &groups {
            for &next in later.get(group[group.len() - 1]).into_iter().flatten() {
                if group.iter().all(|&member| linked.contains(&(member, next))) {
                    larger.push([&group[..], &[next]].concat());
                }
            }
        }
        if larger.is_empty() {
            return Ok((triangles, (groups.len() == 1).then(|| groups[0].join(","))));
        }
        groups = larger;
        let counts =
            |group: &&Vec<&str>| group.len() == 3 && group.iter().any(|name| name.starts_with('t'));
        triangles += groups.iter().filter(counts).count();
    }
}

unusual_inputs!(
    23,
    [
        Unusual::new("to-me\nme-to").gives(1, 0).gives(2, "me,to"),
        Unusual::new("aa-bb\nbb-cc").gives(1, 0).refused(2, "tie"),
        Unusual::new("aa-aa").refused(1, "itself"),
    ]
);
