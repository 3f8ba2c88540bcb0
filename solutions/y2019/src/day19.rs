//! Tractor Beam: a drone says whether a point is in a beam. Count such points near the emitter, and then find the
//! nearest square of 100 by 100 that fits in the beam.
//!
//! Part 2 needs the beam to be a wedge between two straight lines from the emitter, at any angle. A square fits in
//! a wedge if its top right and bottom left corners do, and those lie on one diagonal `x + y = sum`:
//!
//! ```text
//!     ..####R#     So the square is where a diagonal first has 100 points in the beam.
//!     ...##/###    The wedge's width grows in step with the sum, so one slice of it says
//!     ....L#####   how far on that is at least, and about where the edges are there.
//! ```
//!
//! The drone cannot be asked about every point, so the wedge is checked where it is asked: an answer that does not fit
//! one is an error.

use aoc_common::intcode::{self, Machine};
use aoc_core::limit;
use aoc_core::prelude::*;
use rayon::prelude::*;

mod inputs;
mod plain;

const SCAN: i64 = 50;
const SHIP: i64 = 100;
/// The beam has to be two points wide by this diagonal.
const LAST_SCANNED: i64 = 8192;
/// Each question costs a copy of the program.
const MOST_CELLS: usize = 50_000;
const NO_WEDGE: &str = "the beam is not one wedge from the emitter";

#[input]
fn program(text: &str) -> Result<Vec<i64>> {
    let program = intcode::parse(text)?;
    limit(program.len(), MOST_CELLS, "numbers")?;
    Ok(program)
}

struct Drone<'a> {
    program: &'a [i64],
    machine: Machine,
}

impl<'a> Drone<'a> {
    fn new(program: &'a [i64]) -> Self {
        Self { program, machine: Machine::new(program) }
    }

    fn is_pulled(&mut self, x: i64, y: i64) -> Result<bool> {
        if x < 0 || y < 0 {
            return Ok(false);
        }
        self.machine.restart(self.program);
        self.machine.send(x);
        self.machine.send(y);
        match self.machine.output()? {
            0 => Ok(false),
            1 => Ok(true),
            other => bail!("the drone reports {other}, which is neither 0 nor 1"),
        }
    }
}

#[day(19, part = 1, answer = 241)]
#[example(answer = 413)]
fn pulled_nearby(program: &[i64]) -> Result<usize> {
    let count_row = |y: i64| {
        let mut drone = Drone::new(program);
        drone.machine.stop_after(intcode::MOST_STEPS / SCAN as u64);
        let mut count = 0;
        for x in 0..SCAN {
            if drone.is_pulled(x, y)? {
                count += 1;
            }
        }
        Ok(count)
    };
    let rows: Vec<Result<usize>> = (0..SCAN).into_par_iter().map(count_row).collect();
    rows.into_iter().sum()
}

/// The beam's points on the diagonal `x + y = sum`, by their `x`.
struct Slice {
    sum: i64,
    left: i64,
    right: i64,
}

impl Slice {
    fn points(&self) -> i64 {
        self.right - self.left + 1
    }

    /// The first slice of two points or more, on a diagonal whose sum is a power of two.
    fn first(drone: &mut Drone) -> Result<Self> {
        let mut sum = 16;
        loop {
            let mut pulled = Vec::new();
            for x in 0..=sum {
                if drone.is_pulled(x, sum - x)? {
                    pulled.push(x);
                }
            }
            if let [left, .., right] = pulled[..] {
                let slice = Self { sum, left, right };
                ensure!(slice.points() == pulled.len() as i64, "{NO_WEDGE}");
                return Ok(slice);
            }
            sum *= 2;
            limit(sum, LAST_SCANNED, "steps from the emitter to where the beam widens")?;
        }
    }

    /// The slice at a later sum. Our ends, scaled up, are in the wedge, and its edges are a short walk from them.
    fn further(&self, drone: &mut Drone, sum: i64) -> Result<Self> {
        let mut is_pulled = |x: i64| drone.is_pulled(x, sum - x);
        let mut left = num_integer::div_ceil(self.left * sum, self.sum);
        let mut right = self.right * sum / self.sum;
        ensure!(is_pulled(left)? && is_pulled(right)?, "{NO_WEDGE}");
        while is_pulled(left - 1)? {
            left -= 1;
        }
        while is_pulled(right + 1)? {
            right += 1;
        }
        Ok(Self { sum, left, right })
    }
}

#[day(19, part = 2, answer = 9940901)]
#[example(answer = 4690341)]
fn nearest_square(program: &[i64]) -> Result<i64> {
    let mut drone = Drone::new(program);
    let mut slice = Slice::first(&mut drone)?;
    while slice.points() < SHIP {
        // The true width here is under `points + 1`, and 100 points take a width of 99.
        let at_least = slice.sum * (SHIP - 1) / (slice.points() + 1);
        let next = slice.further(&mut drone, at_least.max(slice.sum + 1))?;
        // A beam that widens faster than a wedge might have room on a diagonal that was skipped.
        let is_too_wide = (next.points() - 1) * slice.sum >= (slice.points() + 1) * next.sum;
        ensure!(!is_too_wide, "{NO_WEDGE}");
        slice = next;
    }
    let x = slice.left;
    let y = slice.sum - slice.right;
    let far = SHIP - 1;
    ensure!(
        slice.points() == SHIP && drone.is_pulled(x, y)? && drone.is_pulled(x + far, y + far)?,
        "{NO_WEDGE}"
    );
    Ok(10_000 * x + y)
}
