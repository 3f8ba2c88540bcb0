//! List every bridge.

use aoc_core::limit;
use aoc_core::prelude::*;

const MOST_BRIDGES: usize = 200_000;

#[day(24, variant = "plain", input = super)]
fn best_bridges(components: &[(u32, u32)]) -> Result<(Option<u64>, Option<u64>)> {
    limit(components.len(), 200, "components")?;
    let mut bridges = Vec::new();
    build(components, &mut vec![false; components.len()], 0, (0, 0), &mut bridges)?;
    let strongest = bridges.iter().map(|&(_, strength)| strength).max();
    let longest = bridges.iter().max().map(|&(_, strength)| strength);
    Ok((strongest, longest))
}

/// A bridge is its length and its strength.
fn build(
    components: &[(u32, u32)],
    is_used: &mut [bool],
    port: u32,
    (length, strength): (usize, u64),
    bridges: &mut Vec<(usize, u64)>,
) -> Result<()> {
    for (number, &(a, b)) in components.iter().enumerate() {
        if (a == port || b == port) && !is_used[number] {
            let longer = (length + 1, strength + u64::from(a) + u64::from(b));
            bridges.push(longer);
            limit(bridges.len(), MOST_BRIDGES, "bridges")?;
            is_used[number] = true;
            build(components, is_used, if a == port { b } else { a }, longer, bridges)?;
            is_used[number] = false;
        }
    }
    Ok(())
}
