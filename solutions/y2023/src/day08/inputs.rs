//! Networks of one ring for each ghost.
//!
//! At every scale they are built as real ones are. A ring is a prime number of pairs of nodes, and
//! each step leads on to the next pair. Its end is reached only by the run of right turns that
//! closes the instructions, whose length is another prime. So a ghost is at its end just on the
//! multiples of the product of the two.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::plain::march;

#[generator(8, seed = 1)]
fn network(rng: &mut Rng, scale: f64) -> String {
    let mut ring_sizes = primes_from(scaled(43, scale, 2)).take(scaled(10, scale, 4)).collect_vec();
    rng.shuffle(&mut ring_sizes);
    ring_sizes.truncate(scaled(6, scale.sqrt(), 2).min(6));

    let lengths = primes_from(scaled(263, scale, 2)).filter(|prime| !ring_sizes.contains(prime));
    let length = *rng.pick(&lengths.take(4).collect_vec());
    // The closing run has four turns, where there is room for them.
    let run = ring_sizes.iter().copied().chain([length - 1]).fold(4, usize::min);
    let turns = instructions(rng, length, run);

    let mut names = names(rng, 2 * ring_sizes.iter().sum::<usize>());
    let mut lines = Vec::new();
    for (ghost, &size) in (b'A'..).zip(&ring_sizes) {
        let nodes = names.split_off(names.len() - 2 * size);
        lines.extend(ring(char::from(ghost), nodes, run));
    }
    rng.shuffle(&mut lines);
    format!("{turns}\n\n{}", lines.concat())
}

fn primes_from(least: usize) -> impl Iterator<Item = usize> {
    (least..).filter(|number| (2..=number.isqrt()).all(|factor| !number.is_multiple_of(factor)))
}

/// They have `run` right turns in a row at their end, and nowhere else.
fn instructions(rng: &mut Rng, length: usize, run: usize) -> String {
    let nearly_a_run = "R".repeat(run - 1);
    let mut turns = String::from("L");
    while turns.len() < length - run {
        let is_just_before_run = turns.len() + run + 1 == length;
        let must_turn_left = is_just_before_run || turns.ends_with(&nearly_a_run);
        turns.push(if must_turn_left || rng.chance(0.3) { 'L' } else { 'R' });
    }
    turns + &"R".repeat(run)
}

/// Different names, with no `A` or `Z` in them.
fn names(rng: &mut Rng, count: usize) -> Vec<String> {
    let letters = 3.max((2 * count).ilog(24) + 1);
    let name = || (0..letters).map(|_| char::from(rng.range(b'B'..=b'Y'))).collect::<String>();
    std::iter::repeat_with(name).unique().take(count).collect()
}

/// The lines of one ring. The second node of each pair is on course for the end, which is node 1.
fn ring(ghost: char, mut nodes: Vec<String>, run: usize) -> Vec<String> {
    const END: usize = 1;
    let stem = format!("{ghost}{}", &nodes[END][2..]);
    let start = if ghost == 'A' { "AAA".into() } else { format!("{stem}A") };
    nodes[END] = if ghost == 'A' { "ZZZ".into() } else { format!("{stem}Z") };

    let pairs = nodes.len() / 2;
    let exits = |node: usize| {
        let pair = node / 2;
        let next_pair = (pair + 1) % pairs;
        let off_course = &nodes[2 * next_pair];
        let on_course = &nodes[2 * next_pair + 1];
        // Close to the end, it is too late to get back on course.
        let is_astray = node.is_multiple_of(2) && pair + run > pairs;
        let right = if is_astray { off_course } else { on_course };
        format!("({off_course}, {right})")
    };
    // The start leads where the end does.
    let all_nodes = nodes.iter().enumerate().chain([(END, &start)]);
    all_nodes.map(|(node, name)| format!("{name} = {}\n", exits(node))).collect()
}

/// A small network with lead-ins and several ends, and what walking it step by step gives.
fn irregular_network(rng: &mut Rng) -> Unusual {
    let mut text: String = (0..rng.range(1..=3)).map(|_| *rng.pick(&['L', 'R'])).collect();
    text += "\n\n";
    for ghost in 0..3 {
        let mut names = vec![format!("{ghost}0A")];
        for node in 1..rng.range(2..=6) {
            names.push(format!("{ghost}{node}{}", rng.pick(&['X', 'Z'])));
        }
        for (name, ahead) in names.iter().circular_tuple_windows() {
            text += &format!("{name} = ({ahead}, {})\n", rng.pick(&names));
        }
    }
    // There are no more states than this, so ghosts that have not met by then never do.
    let states = 3 * 6 * 6 * 6;
    let meeting = super::network(&text).and_then(|network| {
        march(&network, |name| name.ends_with('A'), |name| name.ends_with('Z'), states)
    });
    match meeting {
        Ok(steps) => Unusual::new(text).gives(2, steps),
        Err(_) => Unusual::new(text).refused(2, "never"),
    }
}

fn unusual() -> Vec<Unusual> {
    let mut inputs = vec![
        // At ends on steps 1, 3, 5... and 2, 5, 8...
        Unusual::new(
            "L\n\nAAA = (ZZZ, ZZZ)\nZZZ = (AAA, AAA)\n\
             BBA = (BBB, BBB)\nBBB = (BBZ, BBZ)\nBBZ = (BBA, BBA)",
        )
        .gives(1, 1)
        .gives(2, 5),
        Unusual::new("RL\n\nAAA = (AAA, ZZZ)\nZZZ = (XXX, XXX)\nXXX = (XXX, XXX)").gives(2, 1),
        Unusual::new("L\n\nAAA = (AAA, ZZZ)\nZZZ = (ZZZ, ZZZ)")
            .refused(1, "never")
            .refused(2, "never"),
        Unusual::new("L\n\nAAA = (ZZZ, BBB)\nZZZ = (ZZZ, ZZZ)").refused(1, "not defined"),
    ];
    let mut rng = Rng::new(1);
    inputs.extend((0..200).map(|_| irregular_network(&mut rng)));
    inputs
}

unusual_inputs!(8, unusual());
