//! Walk the diagonals.

use aoc_core::limit;

use super::*;

#[day(25, part = 1, variant = "plain")]
fn walked(place: &Place) -> Result<u64> {
    limit(place.row.saturating_add(place.column), 15_000, "rows and columns together")?;
    let mut at = Place { row: 1, column: 1 };
    let mut code = FIRST_CODE;
    while at.row != place.row || at.column != place.column {
        code = code * FACTOR % MODULUS;
        at = match at.row {
            1 => Place { row: at.column + 1, column: 1 },
            row => Place { row: row - 1, column: at.column + 1 },
        };
    }
    Ok(code)
}
