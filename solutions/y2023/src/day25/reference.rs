//! Snowverload: cut every three wires, and see what falls apart.

use aoc_core::prelude::*;
use aoc_core::{DisjointSets, Names};
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};

#[generator(25, seed = 1)]
fn diagram(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(1500, scale * scale.min(1.0).sqrt(), 6).min(17_000);
    // A group that no three wires split has five components, or else just one.
    let small = rng.range(count * 9 / 20..=count / 2);
    let small = if small < 5 { 1 } else { small };
    let mut wires = group(rng, small);
    wires.extend(group(rng, count - small).into_iter().map(|wire| wire.map(|end| small + end)));
    let bridges = std::iter::repeat_with(|| [rng.range(0..small), rng.range(small..count)]);
    wires.extend(bridges.unique().take(3));

    let mut names = iproduct!('a'..='z', 'a'..='z', 'a'..='z')
        .map(|(a, b, c)| format!("{a}{b}{c}"))
        .collect_vec();
    rng.shuffle(&mut names);
    let mut lists = vec![Vec::new(); count];
    for mut wire in wires {
        rng.shuffle(&mut wire);
        lists[wire[0]].push(&names[wire[1]]);
    }
    let lines = names.iter().zip(lists).filter(|(_, others)| !others.is_empty());
    let mut lines =
        lines.map(|(name, others)| format!("{name}: {}\n", others.iter().join(" "))).collect_vec();
    rng.shuffle(&mut lines);
    lines.concat()
}

/// Starts from five components that are all joined. Tying two wires together in a new one opens no cut.
fn group(rng: &mut Rng, size: usize) -> Vec<[usize; 2]> {
    let mut wires = (0..size.min(5)).array_combinations().collect_vec();
    for new in 5..size {
        let mut ends = Vec::new();
        while ends.len() < 4 {
            let place = rng.range(0..wires.len());
            if wires[place].iter().all(|end| !ends.contains(end)) {
                ends.extend(wires.swap_remove(place));
            }
        }
        let extra = rng.range(0..new);
        ends.extend((rng.chance(0.25) && !ends.contains(&extra)).then_some(extra));
        wires.extend(ends.into_iter().map(|end| [end, new]));
    }
    wires
}

#[day(25, part = 1, variant = "plain")]
fn group_sizes(text: &str) -> Result<usize> {
    let (mut names, mut wires) = (Names::new(), Vec::new());
    for (name, others) in parse!(text, lines("{:word}: {:word ...}"))? {
        wires.extend(others.into_iter().map(|other| (names.number(name), names.number(other))));
    }
    limit(wires.len(), 120, "wires")?;
    let product = (0..wires.len()).array_combinations().find_map(|cut: [usize; 3]| {
        let mut groups = DisjointSets::new(names.len());
        let kept = wires.iter().enumerate().filter(|(wire, _)| !cut.contains(wire));
        kept.for_each(|(_, &(a, b))| _ = groups.join(a, b));
        (groups.count() == 2).then(|| groups.sizes().product())
    });
    Ok(product.ok_or("no three wires split the components")?)
}

const FIVE: &str = "a: b c d e\nb: c d e\nc: d e\nd: e\n";

unusual_inputs!(
    25,
    [
        Unusual::new(format!("{FIVE}z: a b c")).gives(1, 5),
        Unusual::new(format!("z: a b c\n{FIVE}")).gives(1, 5),
        Unusual::new(FIVE).refused(1, "no three wires"),
        Unusual::new(format!("{FIVE}z: a b")).refused(1, "fewer than three"),
        // One cut lies behind the other.
        Unusual::new(format!("{FIVE}{}A: m\nB: m\nC: m\nm: a b c", FIVE.to_uppercase()))
            .refused(1, "several"),
        Unusual::new("a: b\nb: a").refused(1, "listed twice"),
    ]
);
