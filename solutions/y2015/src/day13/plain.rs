//! Try every seating.

use itertools::Itertools;

use super::*;

#[day(13, part = 1, variant = "plain", with(joins = false))]
#[day(13, part = 2, variant = "plain", with(joins = true))]
fn every_seating(gains: &[Vec<i64>], joins: bool) -> Result<i64> {
    let guests = gains.len();
    limit(guests, 10, "guests")?;
    let together = |a: usize, b: usize| gains[a][b] + gains[b][a];
    let happiness = |row: Vec<usize>| {
        // Whoever joins sits between the two ends of the row.
        let ends = if joins { 0 } else { together(row[0], row[guests - 1]) };
        ends + row.windows(2).map(|pair| together(pair[0], pair[1])).sum::<i64>()
    };
    Ok((0..guests).permutations(guests).map(happiness).max().ok_or("there are no guests")?)
}
