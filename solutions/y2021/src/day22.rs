//! Reactor Reboot: each step turns a cuboid of cubes on or off. How many cubes are on in the end? Part
//! 1 counts only those within 50 of the origin on each axis, and part 2 all.
//!
//! There are far too many cubes to visit, so work with whole cuboids. A cube ends as the last step that
//! covers it leaves it. So from each cuboid that is turned on, cut away all later ones, whether they
//! are on or off, and add up what is left. No cube is counted twice.
//!
//! Cutting one cuboid out of another leaves at most six slabs, two for each axis. In two dimensions:
//!
//! ```text
//! 1 1 4 4 2
//! 1 1 . . 2     first the slabs to the left and right of the hole,
//! 1 1 3 3 2     then those below and above it
//! ```
//!
//! Steps that slice a cuboid along every axis can leave very many pieces. The limits are 10 million
//! pieces, and 200 million comparisons of two cuboids.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;

const CENTRE: Cuboid = Cuboid { low: [-50; 3], high: [51; 3] };

/// On each axis, from `low` up to but not including `high`.
#[derive(Clone, Copy, Debug)]
struct Cuboid {
    low: [i64; 3],
    high: [i64; 3],
}

#[derive(Clone, Copy, Debug)]
struct Step {
    is_on: bool,
    cuboid: Cuboid,
}

#[input]
fn steps(text: &str) -> Result<Vec<Step>> {
    parse!(text, lines("{is_on:switch} {cuboid:cuboid}" => Step { is_on, cuboid }),
    switch = one_of("on" => true, "off" => false),
    cuboid = "x={x:span},y={y:span},z={z:span}"
        => Cuboid { low: [x.start, y.start, z.start], high: [x.end, y.end, z.end] },
    span: std::ops::Range<i64> = "{first:i64}..{last:i64}" => {
        ensure!(first <= last, "this range runs backwards");
        first..last + 1
    })
}

#[day(22, part = 1, answer = 257189)]
#[example(answer = 2607)]
fn lit_near_the_centre(steps: &[Step]) -> Result<u128> {
    let near = steps.iter().filter(|step| step.cuboid.overlaps(&CENTRE));
    let trimmed = near.map(|&step| Step { cuboid: step.cuboid.within(&CENTRE), ..step });
    lit(&Vec::from_iter(trimmed))
}

#[day(22, part = 2, answer = 1303059832117260)]
#[example(answer = 15478812)]
fn lit(steps: &[Step]) -> Result<u128> {
    let mut work = Work::default();
    let mut total = 0;
    for (number, step) in steps.iter().enumerate().filter(|(_, step)| step.is_on) {
        // Few of the later cuboids touch this one, and only those can touch its pieces.
        let later = steps[number + 1..].iter().map(|later| later.cuboid);
        work.add_piece(later.len())?;
        let holes = Vec::from_iter(later.filter(|later| later.overlaps(&step.cuboid)));
        total += volume_outside(step.cuboid, &holes, &mut work)?;
    }
    Ok(total)
}

/// The cubes of a piece that are in none of the holes.
fn volume_outside(piece: Cuboid, holes: &[Cuboid], work: &mut Work) -> Result<u128> {
    let Some(first) = holes.iter().position(|hole| hole.overlaps(&piece)) else {
        work.add_piece(holes.len())?;
        return Ok(piece.volume());
    };
    work.add_piece(first + 1)?;
    let hole = holes[first];
    let other_holes = &holes[first + 1..];

    // Slice off each side that sticks out of the hole. What remains in the end is inside it.
    let mut remainder = piece;
    let mut volume = 0;
    for axis in 0..3 {
        if remainder.low[axis] < hole.low[axis] {
            let (slab, rest) = remainder.split(axis, hole.low[axis]);
            volume += volume_outside(slab, other_holes, work)?;
            remainder = rest;
        }
        if hole.high[axis] < remainder.high[axis] {
            let (rest, slab) = remainder.split(axis, hole.high[axis]);
            volume += volume_outside(slab, other_holes, work)?;
            remainder = rest;
        }
    }
    Ok(volume)
}

impl Cuboid {
    fn overlaps(&self, other: &Self) -> bool {
        // `&` and not `&&`, as a branch for each side would be hard to predict.
        let meets =
            |axis: usize| (self.low[axis] < other.high[axis]) & (other.low[axis] < self.high[axis]);
        meets(0) & meets(1) & meets(2)
    }

    /// The part that is inside an overlapping cuboid.
    fn within(&self, other: &Self) -> Self {
        Self {
            low: std::array::from_fn(|axis| self.low[axis].max(other.low[axis])),
            high: std::array::from_fn(|axis| self.high[axis].min(other.high[axis])),
        }
    }

    /// The part below `place` on this axis, and the rest.
    fn split(self, axis: usize, place: i64) -> (Self, Self) {
        let mut below = self;
        below.high[axis] = place;
        let mut rest = self;
        rest.low[axis] = place;
        (below, rest)
    }

    fn volume(&self) -> u128 {
        (0..3).map(|axis| u128::from(self.high[axis].abs_diff(self.low[axis]))).product()
    }
}

#[derive(Default)]
struct Work {
    pieces: usize,
    comparisons: usize,
}

impl Work {
    fn add_piece(&mut self, comparisons: usize) -> Result<()> {
        self.pieces += 1;
        self.comparisons += comparisons;
        limit(self.pieces, 10_000_000, "pieces of cuboids")?;
        limit(self.comparisons, 200_000_000, "comparisons of cuboids")
    }
}
