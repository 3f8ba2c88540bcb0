//! Let It Snow: codes fill a grid along its rising diagonals, and each is the last one times a constant, modulo
//! another. Find the code at a given row and column.
//!
//! ```text
//! 0  2  5
//! 1  4        how many codes come before each place
//! 3
//! ```
//!
//! The whole diagonals before a place hold 1 + 2 + 3 + .. codes, which has a formula. So many multiplications make one
//! power, which repeated squaring finds in a few dozen steps.

mod inputs;
mod plain;

use aoc_core::prelude::*;

const FIRST_CODE: u64 = 20_151_125;
const FACTOR: u64 = 252_533;
const MODULUS: u64 = 33_554_393;

struct Place {
    row: u64,
    column: u64,
}

#[input]
fn place(text: &str) -> Result<Place> {
    let (row, column) = parse!(text, "{_} row {}, column {}.")?;
    ensure!(row > 0 && column > 0, "rows and columns are numbered from 1");
    Ok(Place { row, column })
}

#[day(25, part = 1, answer = 8751512)]
#[example(answer = 22244613)]
fn code(place: &Place) -> u64 {
    let along = u128::from(place.column - 1);
    let whole_diagonals = u128::from(place.row - 1) + along;
    let mut exponent = whole_diagonals * (whole_diagonals + 1) / 2 + along;

    let mut code = FIRST_CODE;
    let mut power = FACTOR;
    while exponent > 0 {
        if exponent % 2 == 1 {
            code = code * power % MODULUS;
        }
        power = power * power % MODULUS;
        exponent /= 2;
    }
    code
}
