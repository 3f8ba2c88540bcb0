//! Infinite Elves and Infinite Houses: elf `n` brings `10 * n` presents to every house whose number is a multiple of
//! `n`. Find the first house that gets a given number of presents (part 1). In part 2 an elf brings `11 * n`, but stops
//! after 50 houses.
//!
//! A house's elves are its divisors. Below house 122,522,400 these never add up to five times its number. In part 2
//! they are at most the house's number times 1 + 1/2 + .. + 1/50, which is under 4.5. So the first houses need no look,
//! and the rest are sieved a block at a time.
//!
//! Divisors come in pairs: if `house = small * large`, elf `small` comes there on its visit number `large`, and the other
//! way round. So the sieve needs only the `small` ones, up to the square root.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;

/// With no more, the houses that are skipped lie below 122,522,400.
const MOST_PRESENTS: usize = 4_000_000_000;
const BLOCK: usize = 4096;

#[input]
fn presents(text: &str) -> Result<usize> {
    let presents = parse!(text, usize)?;
    limit(presents, MOST_PRESENTS, "presents")?;
    Ok(presents)
}

#[day(20, part = 1, answer = 776160)]
#[example(answer = 1560)]
fn with_tireless_elves(presents: &usize) -> usize {
    let wanted = presents.div_ceil(10);
    first_house(wanted / 5, wanted, usize::MAX)
}

#[day(20, part = 2, answer = 819000)]
#[example(answer = 1440)]
fn with_lazy_elves(presents: &usize) -> usize {
    let wanted = presents.div_ceil(11);
    first_house(wanted * 2 / 9, wanted, 50)
}

/// The first house from `lowest` on whose elves' numbers add up to `wanted`, if each elf makes so many `visits`.
fn first_house(lowest: usize, wanted: usize, visits: usize) -> usize {
    let mut start = lowest.max(1);
    loop {
        let end = start + BLOCK;
        let mut sums = [0; BLOCK];
        for small in 1..=end.isqrt().min(visits) {
            let mut large = start.div_ceil(small).max(small);
            let mut offset = small * large - start;
            while let Some(sum) = sums.get_mut(offset) {
                let do_both_come = large != small && large <= visits;
                *sum += if do_both_come { large + small } else { large };
                large += 1;
                offset += small;
            }
        }
        if let Some(offset) = sums.iter().position(|&sum| sum >= wanted) {
            return start + offset;
        }
        start = end;
    }
}
