//! Cathode-Ray Tube: list the value of X during every cycle, and both parts read that list.

mod reference;
mod show;

use aoc_core::prelude::*;

const WIDTH: usize = 40;
const HEIGHT: usize = 6;

#[input]
fn x_by_cycle(text: &str) -> Result<Vec<i128>> {
    let program = parse!(text, lines(one_of("noop" => (1, 0), "addx {v:i64}" => (2, v))))?;
    let (mut x, mut xs) = (1, Vec::with_capacity(WIDTH * HEIGHT));
    for (cycles, change) in program {
        xs.resize(xs.len() + cycles, x);
        x += i128::from(change);
    }
    Ok(xs)
}

#[day(10, part = 1, answer = 13240)]
#[example(answer = 13460)]
fn signal_strengths(xs: &[i128]) -> Result<i128> {
    ensure!(xs.len() >= 220, "the program ends after {} cycles, before cycle 220", xs.len());
    Ok((20..=220).step_by(40).map(|cycle| cycle as i128 * xs[cycle - 1]).sum())
}

#[day(10, part = 2, answer = "BKERARRS")]
#[example(answer = "REPJBCRB")]
fn letters(xs: &[i128]) -> Result<String> {
    read_letters(screen(xs)?.find_all(true))
}

/// The pixels that the sprite covers just as they are drawn.
fn screen(xs: &[i128]) -> Result<Grid<bool>> {
    let Some(xs) = xs.get(..WIDTH * HEIGHT) else {
        bail!("the program ends after {} cycles, before the screen is drawn", xs.len())
    };
    let lit = xs.iter().enumerate().map(|(pixel, x)| x.abs_diff((pixel % WIDTH) as i128) <= 1);
    Ok(Grid::from_cells(WIDTH, lit.collect()))
}
