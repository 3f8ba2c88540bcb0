//! Laboratories: timelines that are in the same column have the same future, so keep only their number for
//! each column. Going down, a splitter moves its column's count to both sides.

mod reference;
mod show;

use aoc_core::prelude::*;

#[input]
fn manifold(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(byte_of(".^S")))
}

#[day(7, answer = (1753, 404776554701642))]
#[example(answer = (7, 8))]
fn splits_and_timelines(manifold: &Grid<u8>) -> Result<(usize, Result<u128>)> {
    let mut splits = 0;
    let timelines =
        descend(manifold, |_, _| splits += 1)?.into_iter().fold(0, u128::saturating_add);
    // The splits are right even if the timelines are too many to count.
    let timelines = (timelines < u128::MAX).then_some(timelines);
    Ok((splits, timelines.ok_or_else(|| Error::new("the timelines pass the limit of 2^128"))))
}

/// The timelines that leave in each column. `on_split` gets each splitter that is hit, and by how many.
fn descend(manifold: &Grid<u8>, mut on_split: impl FnMut(Point, u128)) -> Result<Vec<u128>> {
    let start = manifold.find_only(b'S')?;
    let mut timelines = vec![0_u128; manifold.width()];
    timelines[start.x as usize] = 1;
    for at in manifold.find_all(b'^').filter(|at| at.y > start.y) {
        let (x, row) = (at.x as usize, manifold.row(at.y as usize));
        let arriving = std::mem::take(&mut timelines[x]);
        if arriving > 0 {
            let has_room = x > 0 && row[x - 1] == b'.' && row.get(x + 1) == Some(&b'.');
            ensure!(has_room, "the splitter at {at} needs empty space on both sides");
            timelines[x - 1] = timelines[x - 1].saturating_add(arriving);
            timelines[x + 1] = timelines[x + 1].saturating_add(arriving);
            on_split(at, arriving);
        }
    }
    Ok(timelines)
}
