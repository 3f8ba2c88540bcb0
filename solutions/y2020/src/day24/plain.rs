//! Keep the set of black tiles, and let each one tell its neighbours.

use rustc_hash::FxHashMap;

use super::*;

#[day(24, part = 2, variant = "plain", with(days = 100))]
fn with_a_set(black: &[Hex], days: u32) -> Result<usize> {
    limit(days, MOST_DAYS, "days")?;
    let mut black = FxHashSet::from_iter(black.iter().copied());
    let mut steps = 0;
    for _ in 0..days {
        steps += black.len();
        limit(steps, 10_000_000, "black tiles over all days")?;
        let mut counts: FxHashMap<Hex, u8> = FxHashMap::default();
        for tile in &black {
            for neighbour in tile.neighbours() {
                *counts.entry(neighbour).or_default() += 1;
            }
        }
        counts.retain(|tile, &mut count| count == 2 || count == 1 && black.contains(tile));
        black = counts.into_keys().collect();
    }
    Ok(black.len())
}
