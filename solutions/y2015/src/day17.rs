//! No Such Thing as Too Much: count the sets of containers that hold exactly 150 litres (part 1), and those of them
//! that have the fewest containers (part 2).
//!
//! Keep a tally for every volume, and take the containers one at a time. With a new one, a volume can be filled as
//! before, or by adding it to any set that was short by just its size.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;

const MOST_LITRES: usize = 1_000_000;
const MOST_STEPS: usize = 100_000_000;

#[input]
fn sizes(text: &str) -> Result<Vec<usize>> {
    parse!(text, lines(usize))
}

/// The sets of containers that hold one volume.
#[derive(Clone, Copy)]
struct Tally {
    sets: u128,
    fewest_containers: usize,
    smallest_sets: u128,
}

#[day(17, answer = (1158, 25), with(litres = 150))]
#[example(answer = (5, 1))]
fn fillings(sizes: &[usize], litres: usize) -> Result<(u128, Result<u128>)> {
    limit(litres, MOST_LITRES, "litres")?;
    limit(litres.saturating_mul(sizes.len()), MOST_STEPS, "litres times containers")?;
    let mut tallies: Vec<Option<Tally>> = vec![None; litres + 1];
    tallies[0] = Some(Tally { sets: 1, fewest_containers: 0, smallest_sets: 1 });
    for &size in sizes {
        // Going down, the smaller volume has not had this container yet, so it is not used twice.
        for volume in (size..=litres).rev() {
            let Some(mut added) = tallies[volume - size] else { continue };
            added.fewest_containers += 1;
            tallies[volume] = Some(tallies[volume].map_or(added, |old| merged(old, added)));
        }
    }
    Ok(match tallies[litres] {
        Some(tally) => (tally.sets, Ok(tally.smallest_sets)),
        None => (0, Err(Error::new(format!("no set of containers holds exactly {litres} litres")))),
    })
}

fn merged(a: Tally, b: Tally) -> Tally {
    let fewest_containers = a.fewest_containers.min(b.fewest_containers);
    let smallest = [a, b].into_iter().filter(|tally| tally.fewest_containers == fewest_containers);
    let smallest_sets = smallest.map(|tally| tally.smallest_sets).sum();
    Tally { sets: a.sets + b.sets, fewest_containers, smallest_sets }
}
