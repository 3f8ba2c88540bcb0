//! Laboratories. A beam goes down from `S`. A splitter, `^`, stops it and starts a beam on each side. Part 1
//! counts the splitters that are hit. Part 2 counts the timelines: the ways down, if each splitter is a choice.
//!
//! There are far too many timelines to follow. But those in the same column have the same future, so it is
//! enough to know how many there are in each. A splitter moves its column's count to both sides:
//!
//! ```text
//! ..S..    0 0 1 0 0
//! ..^..    0 1 0 1 0
//! .^.^.    1 0 2 0 1    four timelines
//! ```
//!
//! The puzzle does not say what a beam does off the edge or inside a splitter, so a splitter that is hit needs
//! empty space on both sides.

mod inputs;
mod plain;
mod show;

use aoc_core::prelude::*;

/// Counts stop here, and do not overflow, so that part 1 has its answer however large they get.
const TOO_MANY: u128 = u128::MAX;

#[input]
fn manifold(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(byte_of(".^S")))
}

#[day(7, answer = (1753, 404776554701642))]
#[example(answer = (7, 8))]
fn splits_and_timelines(manifold: &Grid<u8>) -> Result<(usize, Result<u128>)> {
    let mut splits = 0;
    let leaving = descend(manifold, |_, _| splits += 1)?;
    let timelines = match leaving.into_iter().fold(0, u128::saturating_add) {
        TOO_MANY => Err(Error::over_limit("the timelines pass the limit of 2^128")),
        count => Ok(count),
    };
    Ok((splits, timelines))
}

/// The timelines that leave in each column. `on_split` gets each splitter that is hit, and by how many.
fn descend(manifold: &Grid<u8>, mut on_split: impl FnMut(Point, u128)) -> Result<Vec<u128>> {
    let start = manifold.find_only(b'S')?;
    let mut timelines = vec![0_u128; manifold.width()];
    timelines[start.x as usize] = 1;

    // The splitters come in reading order, so all above one are done before it.
    for splitter in manifold.find_all(b'^').filter(|at| at.y > start.y) {
        let column = splitter.x as usize;
        let arriving = std::mem::take(&mut timelines[column]);
        if arriving == 0 {
            continue;
        }
        for side in [splitter + Direction::Left, splitter + Direction::Right] {
            let is_empty = manifold.get(side) == Some(&b'.');
            ensure!(is_empty, "the splitter at {splitter} needs empty space on both sides");
            let count = &mut timelines[side.x as usize];
            *count = count.saturating_add(arriving);
        }
        on_split(splitter, arriving);
    }
    Ok(timelines)
}
