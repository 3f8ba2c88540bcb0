//! Cafeteria. Some ranges say which IDs are fresh, and a list says which are in stock. Part 1 counts the fresh
//! ones in stock, and part 2 all fresh IDs.
//!
//! The ranges hold far too many IDs to list, and they overlap, so their lengths cannot just be added.
//! `Intervals` merges those that overlap. Then the lengths do add up, and an ID is one binary search away.

mod inputs;
mod plain;

use aoc_core::prelude::*;

struct Database {
    fresh: Intervals,
    stock: Vec<i64>,
}

#[input]
fn database(text: &str) -> Result<Database> {
    let (fresh, stock) = parse!(text, (lines(range) as Intervals, lines("{:digits}")),
    range = "{first:digits as i64}-{last:digits as i64}" => {
        ensure!(first <= last, "this range runs backwards");
        first..=last
    })?;
    Ok(Database { fresh, stock })
}

#[day(5, part = 1, answer = 546)]
#[example(answer = 3)]
fn fresh_in_stock(database: &Database) -> usize {
    database.stock.iter().filter(|&&id| database.fresh.contains(id)).count()
}

#[day(5, part = 2, answer = 276544631565563)]
#[example(answer = 45)]
fn all_fresh(database: &Database) -> u64 {
    database.fresh.len()
}
