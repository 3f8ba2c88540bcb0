//! Chronal Charge. A serial number gives each of 300 by 300 fuel cells a power from -5 to 4. Part 1 finds the square of
//! 3 by 3 with the most power, and part 2 the best square of any size. A tie is an error.
//!
//! A summed-area table holds, for each corner, the power of all cells above it and to its left. The power of any square
//! then comes from its four corners.
//!
//! Most sizes need no look at all. A square is one of the next smaller size plus an L of cells, each worth 4 at most.
//! Large squares are far below zero, so it takes many Ls before they could catch up with the best.

mod inputs;
mod plain;

use aoc_core::prelude::*;
use fearless_simd::{Level, dispatch};

const SIDE: usize = 300;
const MOST_POWER: i32 = 4;

/// `table[y][x]` is the power of the first `x` cells of the first `y` rows.
type Table = [[i32; SIDE + 1]];

#[input]
fn table(text: &str) -> Result<Vec<[i32; SIDE + 1]>> {
    // Thousands cannot change a digit of hundreds.
    let serial = (parse!(text, u64)? % 1000) as usize;
    let mut table = vec![[0; SIDE + 1]; SIDE + 1];
    for y in 1..=SIDE {
        let mut row = table[y - 1];
        let mut in_row = 0;
        for (x, sum) in row.iter_mut().enumerate().skip(1) {
            let rack = x + 10;
            let hundreds = (rack * y + serial) * rack / 100 % 10;
            in_row += hundreds as i32 - 5;
            *sum += in_row;
        }
        table[y] = row;
    }
    Ok(table)
}

/// The powers of the squares of a size that have `top` rows above them, from the left.
#[inline(always)]
fn powers(table: &Table, size: usize, top: usize) -> impl Iterator<Item = i32> {
    let above = &table[top];
    let below = &table[top + size];
    // Nothing here can overflow, and a check for it would keep the compiler from using vector instructions.
    let strip = |(above, below): (&i32, &i32)| below.wrapping_sub(*above);
    let to_the_left = above.iter().zip(below).map(strip);
    let to_the_right = above[size..].iter().zip(&below[size..]).map(strip);
    to_the_left.zip(to_the_right).map(|(left, right)| right.wrapping_sub(left))
}

fn most_power(table: &Table, size: usize) -> i32 {
    // This compiles the loop for each width of vector, and runs the best for the processor.
    dispatch!(Level::new(), _ => {
        let mut most = i32::MIN;
        for top in 0..=SIDE - size {
            for power in powers(table, size, top) {
                most = most.max(power);
            }
        }
        most
    })
}

/// The top left cell of the one square of this size and power.
fn locate(table: &Table, size: usize, power: i32) -> Result<String> {
    let mut corners = Vec::new();
    for top in 0..=SIDE - size {
        let lefts = powers(table, size, top).enumerate().filter(|&(_, it)| it == power);
        corners.extend(lefts.map(|(left, _)| format!("{},{}", left + 1, top + 1)));
    }
    ensure!(corners.len() == 1, "several squares tie for the most power");
    Ok(corners.remove(0))
}

#[day(11, part = 1, answer = "21,71")]
#[example(answer = "245,33")]
fn best_of_three(table: &Table) -> Result<String> {
    locate(table, 3, most_power(table, 3))
}

#[day(11, part = 2, answer = "234,40,10")]
#[example(answer = "239,104,12")]
fn best_of_any_size(table: &Table) -> Result<String> {
    let mut best = i32::MIN;
    let mut best_sizes = Vec::new();
    // No square of the current size has more power than this.
    let mut ceiling = 0;
    for size in 1..=SIDE {
        ceiling += MOST_POWER * (2 * size as i32 - 1);
        if ceiling < best {
            continue;
        }
        ceiling = most_power(table, size);
        if ceiling > best {
            best = ceiling;
            best_sizes.clear();
        }
        if ceiling == best {
            best_sizes.push(size);
        }
    }
    let [size] = best_sizes[..] else { bail!("several squares tie for the most power") };
    Ok(format!("{},{size}", locate(table, size, best)?))
}
