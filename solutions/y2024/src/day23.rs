//! LAN Party: grow groups in which all are linked, adding computers only in rising order so that
//! each group is met once. A group is given up when it can no longer match the largest so far.

mod reference;

use aoc_core::limit;
use aoc_core::{Names, prelude::*};
use itertools::Itertools;

struct Network<'a> {
    names: Names<'a>,
    is_linked: Vec<Vec<bool>>,
    /// Each computer's neighbours that have higher numbers, in order.
    later: Vec<Vec<usize>>,
}

#[input]
fn network(text: &str) -> Result<Network<'_>> {
    let mut names = Names::new();
    let links = parse!(text, lines("{:name}-{:name}"), name = word_of("a-z"))?;
    let links = links.into_iter().map(|(a, b)| (names.number(a), names.number(b))).collect_vec();
    limit(names.len(), 20_000, "computers")?;

    let mut is_linked = vec![vec![false; names.len()]; names.len()];
    let mut later = vec![Vec::new(); names.len()];
    for (a, b) in links {
        ensure!(a != b, "{} is linked to itself", names[a]);
        if !is_linked[a][b] {
            (is_linked[a][b], is_linked[b][a]) = (true, true);
            later[a.min(b)].push(a.max(b));
        }
    }
    later.iter_mut().for_each(|neighbours| neighbours.sort_unstable());
    Ok(Network { names, is_linked, later })
}

#[day(23, part = 1, answer = 1225)]
#[example(answer = 4)]
fn triangles(Network { names, is_linked, later }: &Network) -> usize {
    let has_t = names.iter().map(|name| name.starts_with('t')).collect_vec();
    let mut count = 0;
    for (a, neighbours) in later.iter().enumerate() {
        for &b in neighbours {
            let thirds = later[b].iter().filter(|&&c| is_linked[a][c]);
            count += thirds.filter(|&&c| has_t[a] | has_t[b] | has_t[c]).count();
        }
    }
    count
}

#[day(23, part = 2, answer = "ao,gr,ii,io,iv,jd,lj,ly,mg,rn,sz,yz,zd")]
#[example(answer = "mo,pa,ru,tx")]
fn password(network: &Network) -> Result<String> {
    let mut largest = Vec::new();
    for (first, later) in network.later.iter().enumerate() {
        grow(network, &mut vec![first], later, &mut largest);
    }
    let [party] = &largest[..] else { bail!("several groups tie for the largest") };
    Ok(party.iter().map(|&computer| network.names[computer]).sorted().join(","))
}

/// Each candidate is linked to the whole group. `largest` keeps the best group, or two that tie.
fn grow(
    network: &Network,
    group: &mut Vec<usize>,
    candidates: &[usize],
    largest: &mut Vec<Vec<usize>>,
) {
    if group.len() >= size_to_reach(largest) {
        largest.retain(|other| other.len() == group.len());
        largest.push(group.clone());
    }
    for (index, &next) in candidates.iter().enumerate() {
        if group.len() + candidates.len() - index < size_to_reach(largest) {
            break;
        }
        let linked = candidates[index..].iter().filter(|&&other| network.is_linked[next][other]);
        group.push(next);
        grow(network, group, &linked.copied().collect_vec(), largest);
        group.pop();
    }
}

/// Once two groups tie, only a larger one matters.
fn size_to_reach(largest: &[Vec<usize>]) -> usize {
    largest.first().map_or(0, |best| best.len() + largest.len() - 1)
}
