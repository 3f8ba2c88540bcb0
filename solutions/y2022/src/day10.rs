//! Cathode-Ray Tube: a program changes one register, X. Part 1 samples X during six cycles. In
//! part 2 a screen draws one pixel a cycle, lit if its column is within one of X, and the answer
//! is the letters that appear.
//!
//! The catch is in the timing: `addx` takes two cycles, and X changes only after both. So first
//! list the value that X has during every cycle. Both parts then just read that list.

mod inputs;
mod plain;
mod show;

use std::iter::repeat_n;

use aoc_core::prelude::*;

const WIDTH: usize = 40;
const HEIGHT: usize = 6;
const SAMPLED_CYCLES: [usize; 6] = [20, 60, 100, 140, 180, 220];

struct Instruction {
    cycles: usize,
    change: i64,
}

/// Cycles count from 1, so the value during cycle `n` is at index `n - 1`.
#[input]
fn x_by_cycle(text: &str) -> Result<Vec<i128>> {
    let program = parse!(text, lines(one_of(
        "noop" => Instruction { cycles: 1, change: 0 },
        "addx {change}" => Instruction { cycles: 2, change })))?;
    let mut x = 1;
    let mut values = Vec::new();
    for Instruction { cycles, change } in program {
        values.extend(repeat_n(x, cycles));
        x += i128::from(change);
    }
    Ok(values)
}

#[day(10, part = 1, answer = 13400)]
#[example(answer = 13460)]
fn signal_strengths(values: &[i128]) -> Result<i128> {
    let mut total = 0;
    for cycle in SAMPLED_CYCLES {
        let Some(x) = values.get(cycle - 1) else {
            bail!("the program ends after {} cycles, before cycle {cycle}", values.len())
        };
        total += cycle as i128 * x;
    }
    Ok(total)
}

#[day(10, part = 2, answer = "BKERARRS")]
#[example(answer = "REPJBCRB")]
fn letters(values: &[i128]) -> Result<String> {
    read_letters(screen(values)?.find_all(true))
}

/// The pixels that the sprite covers just as they are drawn.
fn screen(values: &[i128]) -> Result<Grid<bool>> {
    if values.len() < WIDTH * HEIGHT {
        bail!("the program ends after {} cycles, before the screen is drawn", values.len());
    }
    Ok(Grid::from_fn(WIDTH, HEIGHT, |pixel| {
        let sprite = values[pixel.y as usize * WIDTH + pixel.x as usize];
        sprite.abs_diff(pixel.x.into()) <= 1
    }))
}
