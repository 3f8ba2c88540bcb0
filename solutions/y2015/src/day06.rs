//! Probably a Fire Hazard: turn on, turn off and toggle rectangles in a square of a million lights. Part 1 counts the
//! lights that are on. In part 2 the same words add 1, take 1 and add 2 to a brightness, which is summed.
//!
//! Cut the square along every edge of every rectangle. The lights of one block are then always treated alike, so one
//! number stands for them all. Each row of blocks is worked out by itself, so the rows can be shared among threads.
//!
//! A rectangle may be given by either pair of opposite corners, in either order.

mod inputs;
mod plain;
mod show;

use std::ops::Range;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use rayon::prelude::*;

const SIDE: usize = 1000;
/// With no more, a brightness fits in 16 bits.
const MOST_INSTRUCTIONS: usize = 10_000;

#[derive(Clone, Copy)]
enum Action {
    On,
    Off,
    Toggle,
}

struct Instruction {
    action: Action,
    columns: Range<usize>,
    rows: Range<usize>,
}

#[input]
fn instructions(text: &str) -> Result<Vec<Instruction>> {
    let between = |a: usize, b: usize| a.min(b)..a.max(b) + 1;
    let instructions = parse!(
        text,
        lines("{action:action} {x1:place},{y1:place} through {x2:place},{y2:place}" => {
            Instruction { action, columns: between(x1, x2), rows: between(y1, y2) }
        }),
        action = one_of("turn on" => Action::On, "turn off" => Action::Off, "toggle" => Action::Toggle),
        place = "{n:usize}" => {
            ensure!(n < SIDE, "the lights are numbered from 0 to 999");
            n
        }
    )?;
    limit(instructions.len(), MOST_INSTRUCTIONS, "instructions")?;
    Ok(instructions)
}

#[day(6, part = 1, answer = 371265)]
#[example(answer = 16)]
fn lit(instructions: &[Instruction]) -> u64 {
    total(instructions, switch)
}

#[day(6, part = 2, answer = 14038334)]
#[example(answer = 42)]
fn brightness(instructions: &[Instruction]) -> u64 {
    total(instructions, dim)
}

fn switch(action: Action, lights: &mut [u16]) {
    match action {
        Action::On => lights.fill(1),
        Action::Off => lights.fill(0),
        Action::Toggle => lights.iter_mut().for_each(|light| *light ^= 1),
    }
}

/// A saturating sum needs no overflow check, which lets the compiler change many lights at once.
fn dim(action: Action, lights: &mut [u16]) {
    match action {
        Action::On => lights.iter_mut().for_each(|light| *light = light.saturating_add(1)),
        Action::Off => lights.iter_mut().for_each(|light| *light = light.saturating_sub(1)),
        Action::Toggle => lights.iter_mut().for_each(|light| *light = light.saturating_add(2)),
    }
}

fn total(instructions: &[Instruction], apply: impl Fn(Action, &mut [u16]) + Sync) -> u64 {
    let column_cuts = cuts(instructions.iter().map(|instruction| &instruction.columns));
    let row_cuts = cuts(instructions.iter().map(|instruction| &instruction.rows));
    let block_at: Vec<usize> =
        (0..=SIDE).map(|x| column_cuts.partition_point(|&cut| cut < x)).collect();
    let widths: Vec<u64> = column_cuts.windows(2).map(|ends| (ends[1] - ends[0]) as u64).collect();

    let band_total = |band: &[usize]| {
        let top = band[0];
        let height = (band[1] - top) as u64;
        let mut blocks = vec![0; widths.len()];
        for Instruction { action, columns, rows } in instructions {
            if rows.contains(&top) {
                apply(*action, &mut blocks[block_at[columns.start]..block_at[columns.end]]);
            }
        }
        let in_one_row = blocks.iter().zip(&widths).map(|(&light, width)| u64::from(light) * width);
        height * in_one_row.sum::<u64>()
    };
    row_cuts.par_windows(2).map(band_total).sum()
}

/// The places where a range starts or ends, in order.
fn cuts<'a>(ranges: impl Iterator<Item = &'a Range<usize>>) -> Vec<usize> {
    ranges.flat_map(|range| [range.start, range.end]).sorted_unstable().dedup().collect()
}
