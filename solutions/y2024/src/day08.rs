//! Resonant Collinearity: take each pair of antennas of one frequency. In part 2 the step between
//! them is first cut to lowest terms, so that no cell on their line is skipped.

mod reference;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use num_integer::gcd;

#[input]
fn roof(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(byte_of(".a-zA-Z0-9")))
}

#[day(8, answer = (63, 302))]
#[example(answer = (7, 16))]
fn antinodes(roof: &Grid<u8>) -> Result<(usize, usize)> {
    let mut antennas = vec![Vec::new(); 128];
    for (at, &frequency) in roof.iter().filter(|&(_, &cell)| cell != b'.') {
        antennas[usize::from(frequency)].push(at);
    }

    let pairs: usize = antennas.iter().map(|alike| alike.len().pow(2) / 2).sum();
    limit(pairs, 40_000_000, "pairs of antennas")?;
    let (mut beyond, mut in_line) = (roof.map(|_| false), roof.map(|_| false));
    for [&a, &b] in antennas.iter().flat_map(|alike| alike.iter().array_combinations()) {
        let apart = b - a;
        for at in [a - apart, b + apart].into_iter().filter(|&at| roof.contains(at)) {
            beyond[at] = true;
        }
        let step = apart / gcd(apart.x, apart.y);
        roof.ray(a, step).chain(roof.ray(b, -step)).for_each(|at| in_line[at] = true);
    }
    Ok((beyond.count(true), in_line.count(true)))
}
