use aoc_core::prelude::*;

#[input]
fn numbers() -> Result<Vec<u32>> {
    Ok(Vec::new())
}

fn main() {}
