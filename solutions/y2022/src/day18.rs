//! Boiling Boulders: a droplet of lava is a list of unit cubes. Part 1 counts the faces that touch
//! no other cube. Part 2 counts only those that steam can reach from outside, and so leaves out the
//! walls of air pockets.
//!
//! Put the droplet in a box with a layer of air all round, and flood the box with steam from one
//! corner. Then look at the six neighbours of every cube: part 1 counts those that are not lava,
//! and part 2 those that are steam.
//!
//! Pieces that lie far apart would need a huge box. One empty plane parts them as well as a
//! thousand do, so the others are left out first. After that the limit is 50 million cells.

mod inputs;
mod plain;
mod show;

use std::collections::VecDeque;

use aoc_core::limit;
use aoc_core::prelude::*;

const MOST_CELLS: usize = 50_000_000;
/// A droplet whose coordinates are from 0 to below this is small enough as it is.
const SMALL: i64 = 64;

type Cube = [i64; 3];

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Air,
    Lava,
    Steam,
}

/// The box round the droplet.
#[derive(Clone)]
struct Pond {
    /// Row after row, and plane after plane.
    cells: Vec<Cell>,
    /// How far apart in `cells` two neighbours are along `x`, `y` and `z`.
    strides: [usize; 3],
    /// Where in `cells` each cube of lava is.
    lava: Vec<usize>,
}

#[input]
fn pond(text: &str) -> Result<Pond> {
    let mut cubes: Vec<Cube> = parse!(text, lines("{x},{y},{z}" => [x, y, z]))?;
    let is_small = cubes.iter().flatten().all(|coordinate| (0..SMALL).contains(coordinate));
    if !is_small {
        squeeze(&mut cubes);
    }
    // From 0 to the last cube, and a layer of air on both sides.
    let side = |axis: usize| cubes.iter().map(|cube| cube[axis] as usize).fold(0, usize::max) + 3;
    let row = side(0);
    let plane = row * side(1);
    let volume = plane * side(2);
    limit(volume, MOST_CELLS, "cells in the box round the droplet")?;

    let mut cells = vec![Cell::Air; volume];
    let mut lava = Vec::new();
    for cube in cubes {
        let [x, y, z] = cube.map(|coordinate| coordinate as usize + 1);
        let index = x + y * row + z * plane;
        // A cube that is listed twice counts once.
        if cells[index] == Cell::Air {
            cells[index] = Cell::Lava;
            lava.push(index);
        }
    }
    Ok(Pond { cells, strides: [1, row, plane], lava })
}

/// Moves the cubes to start at 0, with at most one empty plane between two planes that hold some.
fn squeeze(cubes: &mut [Cube]) {
    for axis in 0..3 {
        cubes.sort_unstable_by_key(|cube| cube[axis]);
        let mut previous = cubes[0][axis];
        let mut squeezed = 0;
        for cube in cubes.iter_mut() {
            squeezed += cube[axis].abs_diff(previous).min(2) as i64;
            previous = cube[axis];
            cube[axis] = squeezed;
        }
    }
}

#[day(18, part = 1, answer = 4892)]
#[example(answer = 48)]
fn surface(pond: &Pond) -> usize {
    pond.faces_touching(Cell::Air)
}

#[day(18, part = 2, answer = 2794)]
#[example(answer = 42)]
fn outer_surface(pond: &Pond) -> usize {
    pond.flooded().faces_touching(Cell::Steam)
}

impl Pond {
    /// A step off the side of the box comes in at another side, or gives an index outside `cells`.
    /// Neither does harm, as all sides are outside the droplet.
    fn neighbours(&self, index: usize) -> [usize; 6] {
        let [x, y, z] = self.strides;
        let back = |stride: usize| index.wrapping_sub(stride);
        [back(x), index + x, back(y), index + y, back(z), index + z]
    }

    fn faces_touching(&self, kind: Cell) -> usize {
        let faces_of = |&cube: &usize| {
            self.neighbours(cube).into_iter().filter(|&beside| self.cells[beside] == kind).count()
        };
        self.lava.iter().map(faces_of).sum()
    }

    /// The pond with steam in place of all the air that can be reached from its first corner.
    fn flooded(&self) -> Self {
        let mut pond = self.clone();
        pond.cells[0] = Cell::Steam;
        let mut spreading = VecDeque::from([0]);
        while let Some(index) = spreading.pop_front() {
            for beside in pond.neighbours(index) {
                if pond.cells.get(beside) == Some(&Cell::Air) {
                    pond.cells[beside] = Cell::Steam;
                    spreading.push_back(beside);
                }
            }
        }
        pond
    }
}
