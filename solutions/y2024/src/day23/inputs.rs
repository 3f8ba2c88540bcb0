//! Networks with one largest group.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};
use itertools::Itertools;

/// Clusters of equal size with stray links between them. All but the first lack a single link.
#[generator(23, seed = 1)]
fn network(rng: &mut Rng, scale: f64) -> String {
    let size = scaled(13, scale.sqrt().sqrt().min(1.0), 4);
    let count = size * scaled(40, scale, 2);
    let mut names = enough_names(count);
    rng.shuffle(&mut names);
    // Even a small network has a name that starts with `t`.
    let with_t = names.iter().position(|name| name.starts_with('t')).unwrap_or(0);
    names.swap(with_t, rng.range(0..count));

    let mut links: Vec<[usize; 2]> = Vec::new();
    for first in (0..count).step_by(size) {
        let missing = if first == 0 { 0 } else { 1 };
        links.extend((first..first + size).array_combinations().skip(missing));
    }
    links.extend(stray_links(rng, count, size));
    rng.shuffle(&mut links);

    let mut text = String::new();
    for mut link in links {
        rng.shuffle(&mut link);
        text += &format!("{}-{}\n", names[link[0]], names[link[1]]);
    }
    text
}

/// Links between clusters, too few to make a larger group. As in real networks, they leave all computers with equally
/// many links, so the two that lack one in their cluster get a second.
fn stray_links(rng: &mut Rng, count: usize, size: usize) -> Vec<[usize; 2]> {
    let mut ends =
        (0..count).chain((size..count).filter(|computer| computer % size < 2)).collect_vec();
    rng.shuffle(&mut ends);
    let is_inside = |[a, b]: &[usize; 2]| a / size == b / size;
    // In a very small network, some ends find no partner in another cluster.
    for _ in 0..count {
        let Some(pair) = ends.as_chunks().0.iter().position(is_inside) else { break };
        let other = rng.range(0..ends.len());
        ends.swap(2 * pair, other);
    }
    let links = ends.as_chunks().0.iter().filter(|link| !is_inside(link));
    links.map(|&[a, b]| [a.min(b), a.max(b)]).unique().collect()
}

/// All names of two letters, or of more if those are too few.
fn enough_names(count: usize) -> Vec<String> {
    let length = if count <= 26 * 26 { 2 } else { count.ilog(26) as usize + 1 };
    let letters = vec!['a'..='z'; length];
    letters.into_iter().multi_cartesian_product().map(String::from_iter).collect()
}

/// A network with a link wherever `is_linked` says so.
fn network_of(count: usize, mut is_linked: impl FnMut(usize, usize) -> bool) -> Unusual {
    let names = enough_names(count);
    let links = (0..count).array_combinations().filter(|&[a, b]| is_linked(a, b));
    Unusual::new(links.map(|[a, b]| format!("{}-{}", names[a], names[b])).join("\n"))
}

/// In each set of three computers, the middle one is not linked to the other two. All else is
/// linked, so the largest group has all but the middle ones.
fn nearly_all_linked() -> Unusual {
    let count = 90;
    let names = enough_names(count);
    let password = (0..count).filter(|index| index % 3 != 1).map(|index| &names[index]).join(",");
    network_of(count, |a, b| a / 3 != b / 3 || b - a == 2).gives(2, password)
}

fn dense_and_random() -> Unusual {
    let mut rng = Rng::new(1);
    network_of(300, |_, _| rng.chance(0.9))
}

unusual_inputs!(
    23,
    [
        Unusual::new("to-me\nme-to").gives(1, 0).gives(2, "me,to"),
        Unusual::new("aa-bb\nbb-cc").gives(1, 0).refused(2, "tie"),
        Unusual::new("aa-aa").refused(1, "itself"),
        nearly_all_linked(),
        dense_and_random().refused(2, "limit").slow(),
    ]
);
