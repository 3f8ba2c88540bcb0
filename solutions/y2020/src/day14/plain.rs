//! Write to every address.

use super::*;

#[day(14, part = 2, variant = "plain")]
fn write_everywhere(writes: &[Write]) -> Result<u128> {
    let count: u64 = writes.iter().map(|write| 1 << write.mask.floating.count_ones()).sum();
    limit(count, 5_000_000, "addresses")?;
    let mut memory = FxHashMap::default();
    for write in writes {
        let mut addresses = vec![write.address | write.mask.ones];
        for bit in aoc_core::set_bits(write.mask.floating) {
            let flipped = Vec::from_iter(addresses.iter().map(|address| address ^ 1 << bit));
            addresses.extend(flipped);
        }
        memory.extend(addresses.into_iter().map(|address| (address, u128::from(write.value))));
    }
    Ok(memory.values().sum())
}
