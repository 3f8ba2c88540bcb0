//! Networks of one ring for each ghost, and a solver that moves all the ghosts step by step.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::Itertools;

use super::Network;

/// As in real inputs, a ring is a prime number of pairs of nodes. Its end is reached only by the
/// run of right turns that closes the instructions, whose length is another prime.
#[generator(8, seed = 1)]
fn network(rng: &mut Rng, scale: f64) -> String {
    let primes =
        |least| (least..).filter(|n: &usize| (2..=n.isqrt()).all(|d| !n.is_multiple_of(d)));
    let mut sizes = primes(scaled(43, scale, 2)).take(scaled(10, scale, 4)).collect_vec();
    rng.shuffle(&mut sizes);
    sizes.truncate(scaled(6, scale.sqrt(), 2).min(6));
    let lengths =
        primes(scaled(263, scale, 2)).filter(|n| !sizes.contains(n)).take(4).collect_vec();
    let length = *rng.pick(&lengths);
    let run = sizes.iter().fold(4.min(length - 1), |run, &size| run.min(size));
    let mut turns = String::from("L");
    while turns.len() < length - run {
        let must_turn_left =
            turns.ends_with(&"R".repeat(run - 1)) || turns.len() + run + 1 == length;
        turns.push(if must_turn_left || rng.chance(0.3) { 'L' } else { 'R' });
    }
    turns += &"R".repeat(run);

    let count = 2 * sizes.iter().sum::<usize>();
    let width = 3.max((2 * count).ilog(24) + 1);
    let name = || (0..width).map(|_| char::from(rng.range(b'B'..=b'Y'))).collect::<String>();
    let mut names = std::iter::repeat_with(name).unique().take(count).collect_vec();
    let mut lines = Vec::new();
    for (ghost, &size) in sizes.iter().enumerate() {
        let mut ring = names.split_off(names.len() - 2 * size);
        let stem = char::from(b'A' + ghost as u8).to_string() + &ring[1][2..];
        let start = if ghost == 0 { "AAA".into() } else { format!("{stem}A") };
        ring[1] = if ghost == 0 { "ZZZ".into() } else { format!("{stem}Z") };
        for (node, name) in ring.iter().enumerate().chain([(1, &start)]) {
            let (place, is_on_course) = (node / 2, node % 2 == 1);
            let ahead = &ring[2 * ((place + 1) % size)..];
            let is_astray = place + run > size && !is_on_course;
            lines.push(format!("{name} = ({}, {})\n", ahead[0], ahead[usize::from(!is_astray)]));
        }
    }
    rng.shuffle(&mut lines);
    format!("{turns}\n\n{}", lines.concat())
}

#[day(8, part = 1, variant = "plain", input = super)]
fn camel(network: &Network) -> Result<usize> {
    march(network, |name| name == "AAA", |name| name == "ZZZ", 5_000_000)
}

#[day(8, part = 2, variant = "plain", input = super)]
fn ghosts(network: &Network) -> Result<usize> {
    march(network, |name| name.ends_with('A'), |name| name.ends_with('Z'), 5_000_000)
}

type Test = fn(&str) -> bool;

fn march(network: &Network, is_start: Test, is_end: Test, max_steps: usize) -> Result<usize> {
    let Network { turns, names, next } = network;
    let mut nodes = names.iter().positions(is_start).collect_vec();
    ensure!(!nodes.is_empty(), "there is no start");
    let mut steps = 0;
    while !nodes.iter().all(|&node| is_end(names[node])) {
        let next = &next[usize::from(turns[steps % turns.len()])];
        nodes.iter_mut().for_each(|node| *node = next[*node]);
        steps += 1;
        limit(steps, max_steps, "steps")?;
    }
    Ok(steps)
}

unusual_inputs!(8, [
    // At ends on steps 1, 3, 5... and 2, 5, 8...
    Unusual::new(
        "L\n\nAAA = (ZZZ, ZZZ)\nZZZ = (AAA, AAA)\nBBA = (BBB, BBB)\nBBB = (BBZ, BBZ)\nBBZ = (BBA, BBA)"
    )
    .gives(1, 1)
    .gives(2, 5),
    Unusual::new("RL\n\nAAA = (AAA, ZZZ)\nZZZ = (XXX, XXX)\nXXX = (XXX, XXX)").gives(2, 1),
    Unusual::new("L\n\nAAA = (AAA, ZZZ)\nZZZ = (ZZZ, ZZZ)").refused(1, "never").refused(2, "never"),
    Unusual::new("L\n\nAAA = (ZZZ, BBB)\nZZZ = (ZZZ, ZZZ)").refused(1, "not defined"),
]);

/// The generator's rings have no offsets and one end each, so these networks stand in for the rest.
#[test]
fn ghosts_meet_in_random_networks_as_they_do_step_by_step() {
    let mut rng = Rng::new(1);
    for _ in 0..500 {
        let mut text: String = (0..rng.range(1..=3)).map(|_| *rng.pick(&['L', 'R'])).collect();
        text += "\n\n";
        for ghost in 0..3 {
            let mut names = vec![format!("{ghost}0A")];
            let size = rng.range(2..=6);
            names.extend((1..size).map(|n| format!("{ghost}{n}{}", rng.pick(&['X', 'Z']))));
            for (name, ahead) in names.iter().circular_tuple_windows() {
                text += &format!("{name} = ({ahead}, {})\n", rng.pick(&names));
            }
        }
        let network = super::network(&text).unwrap();
        // There are no more states than this, so ghosts that have not met by then never do.
        let states = 3 * 6 * 6 * 6;
        let marched =
            march(&network, |name| name.ends_with('A'), |name| name.ends_with('Z'), states);
        assert_eq!(super::ghosts(&network).ok(), marched.ok().map(|n| n as u128), "{text}");
    }
}
