//! Boiling Boulders: a surface is where a cell and its neighbour differ.
//!
//! Space is a box of bits, 64 cells of a row to a word, so faces are counted and steam spreads a word
//! at a time. The outer surface is the surface of all that steam cannot reach. Where pieces lie far
//! apart, the empty planes between them are first squeezed into one, which changes neither surface.

mod reference;
mod show;

use std::collections::VecDeque;

use aoc_core::limit;
use aoc_core::prelude::*;

type Cube = [i64; 3];

/// A set of cells in a box whose outermost cells are not in it.
#[derive(Debug)]
struct Solid {
    /// How many words apart two neighbours along `y`, and along `z`, are.
    strides: [usize; 2],
    words: Vec<u64>,
}

#[input]
fn lava(text: &str) -> Result<Solid> {
    let mut cubes: Vec<Cube> = parse!(text, lines("{x},{y},{z}" => [x, y, z]))?;
    if cubes.as_flattened().iter().any(|coordinate| !(0..64).contains(coordinate)) {
        squeeze(&mut cubes);
    }
    let size = |axis: usize| cubes.iter().fold(0, |most, cube| cube[axis].max(most)) as usize + 3;
    let row = size(0).div_ceil(64);
    let plane = row * size(1);
    let length = plane * size(2);
    limit(64 * length, 1 << 29, "cells in the box round the droplet")?;
    let mut words = vec![0; length];
    for cube in cubes {
        let [x, y, z] = cube.map(|coordinate| coordinate as usize + 1);
        words[z * plane + y * row + x / 64] |= 1 << (x % 64);
    }
    Ok(Solid { strides: [row, plane], words })
}

#[day(18, part = 1, answer = 4892)]
#[example(answer = 48)]
fn surface(lava: &Solid) -> u64 {
    let words = &lava.words;
    let count = |differences: u64| u64::from(differences.count_ones());
    let along_x = words.windows(2).map(|pair| count(pair[1] ^ (pair[1] << 1 | pair[0] >> 63)));
    let across = |stride: usize| words.iter().zip(&words[stride..]).map(|(a, b)| count(a ^ b));
    along_x.chain(lava.strides.into_iter().flat_map(across)).sum()
}

#[day(18, part = 2, answer = 2794)]
#[example(answer = 42)]
fn outer_surface(lava: &Solid) -> u64 {
    surface(&lava.with_pockets_filled())
}

impl Solid {
    /// Every cell that steam from outside does not reach.
    fn with_pockets_filled(&self) -> Self {
        let mut dry = vec![u64::MAX; self.words.len()];
        // A step off one side of the box comes in at another, which is outside the droplet too.
        let mut fronts = VecDeque::from([(0_usize, 1)]);
        dry[0] &= !1;
        while let Some((word, mut steam)) = fronts.pop_front() {
            let open = dry[word] & !self.words[word];
            while let wider = steam | (steam << 1 | steam >> 1) & open
                && wider != steam
            {
                steam = wider;
            }
            dry[word] &= !steam;
            let [row, plane] = self.strides;
            let steps = [(1, steam >> 63, steam << 63), (row, steam, steam), (plane, steam, steam)];
            for (stride, forward, back) in steps {
                for (next, steam) in [(word + stride, forward), (word.wrapping_sub(stride), back)] {
                    if let Some(dry) = dry.get_mut(next)
                        && let entering @ 1.. = steam & *dry & !self.words[next]
                    {
                        *dry &= !entering;
                        fronts.push_back((next, entering));
                    }
                }
            }
        }
        Self { strides: self.strides, words: dry }
    }
}

/// Moves the cubes to start at 0, with at most one empty plane between any two planes that hold some.
fn squeeze(cubes: &mut [Cube]) {
    for axis in 0..3 {
        cubes.sort_unstable_by_key(|cube| cube[axis]);
        let (mut previous, mut squeezed) = (cubes[0][axis], 0);
        for cube in &mut *cubes {
            squeezed += cube[axis].abs_diff(previous).min(2) as i64;
            previous = std::mem::replace(&mut cube[axis], squeezed);
        }
    }
}
