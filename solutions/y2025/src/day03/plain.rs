//! Go along the bank, and keep the best joltage for every number of batteries.

use aoc_core::prelude::*;

#[day(3, part = 1, variant = "plain", input = super, with(batteries = 2))]
#[day(3, part = 2, variant = "plain", input = super, with(batteries = 12))]
fn total_joltage(banks: &[&str], batteries: usize) -> Result<u64> {
    let mut total = 0;
    for bank in banks {
        ensure!(bank.len() >= batteries, "a bank has fewer than {batteries} batteries");
        let mut best = vec![0; batteries + 1];
        for digit in bank.bytes() {
            // Downward, so that this battery is not added to a choice that already has it.
            for count in (1..=batteries).rev() {
                let with_this = 10 * best[count - 1] + u64::from(digit - b'0');
                best[count] = best[count].max(with_this);
            }
        }
        total += best[batteries];
    }
    Ok(total)
}
