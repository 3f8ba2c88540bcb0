//! Two groups that no three wires split, with three wires between them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};

type Wire = [usize; 2];

#[generator(25, seed = 1)]
fn diagram(rng: &mut Rng, scale: f64) -> String {
    // There are 17,576 names of three letters.
    let count = scaled(1500, scale * scale.min(1.0).sqrt(), 6).min(17_000);
    // A group that no three wires split has five components, or else just one.
    let small = rng.range(count * 9 / 20..=count / 2);
    let small = if small < 5 { 1 } else { small };

    let mut wires = group(rng, small);
    for [a, b] in group(rng, count - small) {
        wires.push([small + a, small + b]);
    }
    let bridges = std::iter::repeat_with(|| [rng.range(0..small), rng.range(small..count)]);
    wires.extend(bridges.unique().take(3));
    write_out(rng, count, wires)
}

/// Starts from five components that are all joined. Tying two wires together in a new component
/// opens no cut.
fn group(rng: &mut Rng, size: usize) -> Vec<Wire> {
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
        if rng.chance(0.25) && !ends.contains(&extra) {
            ends.push(extra);
        }
        wires.extend(ends.into_iter().map(|end| [end, new]));
    }
    wires
}

/// Each wire is listed under just one of its ends.
fn write_out(rng: &mut Rng, components: usize, wires: Vec<Wire>) -> String {
    let spellings = iproduct!('a'..='z', 'a'..='z', 'a'..='z');
    let mut names = spellings.map(|(a, b, c)| format!("{a}{b}{c}")).collect_vec();
    rng.shuffle(&mut names);
    let mut lists = vec![Vec::new(); components];
    for mut wire in wires {
        rng.shuffle(&mut wire);
        let [from, to] = wire;
        lists[from].push(names[to].as_str());
    }
    let mut lines = Vec::new();
    for (name, others) in names.iter().zip(lists) {
        if !others.is_empty() {
            lines.push(format!("{name}: {}\n", others.join(" ")));
        }
    }
    rng.shuffle(&mut lines);
    lines.concat()
}

/// Five components that are all joined.
const FIVE: &str = "a: b c d e\nb: c d e\nc: d e\nd: e\n";

unusual_inputs!(
    25,
    [
        Unusual::new(format!("{FIVE}z: a b c")).gives(1, 5),
        Unusual::new(format!("z: a b c\n{FIVE}")).gives(1, 5),
        Unusual::new(FIVE).refused(1, "no three wires"),
        Unusual::new(format!("{FIVE}z: a b")).refused(1, "fewer than three"),
        // One cut lies behind the other.
        Unusual::new(format!("{FIVE}{}m: a b c A B C", FIVE.to_uppercase())).refused(1, "several"),
        Unusual::new("a: b\nb: a").refused(1, "listed twice"),
        Unusual::new(format!("{FIVE}z: a b\nz: c")).refused(1, "second line"),
    ]
);
