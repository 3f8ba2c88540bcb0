//! Docking Data: add up the memory after a program of writes. A mask overwrites bits of each value
//! (part 1), or of each address, where an `X` floats and takes both values (part 2).
//!
//! Part 2 lists no addresses. A write counts once for each of its addresses that no later write
//! covers. If a later one covers only some, split the write in two on a bit that floats in it and is
//! fixed in the later one, and look at each half:
//!
//! ```text
//! write   0XX1      splits into   00X1   which nothing covers: 2 addresses
//! later   X1XX                    01X1   which is all covered: 0 addresses
//! ```
//!
//! So a mask may float in any number of bits, though real ones have at most nine.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

const BITS: usize = 36;
const MOST_COMPARISONS: usize = 300_000_000;

#[derive(Clone, Copy)]
struct Mask {
    ones: u64,
    floating: u64,
}

struct Write {
    mask: Mask,
    address: u64,
    value: u64,
}

enum Line {
    Mask(Mask),
    Write(u64, u64),
}

#[input]
fn writes(text: &str) -> Result<Vec<Write>> {
    let lines = parse!(
        text,
        lines(one_of(
            "mask = {bits:[01X]+}" => Line::Mask(read_mask(bits)?),
            "mem[{address:number}] = {value:number}" => Line::Write(address, value),
        )),
        number = "{number:u64}" => {
            ensure!(number < 1 << BITS, "this number has more than {BITS} bits");
            number
        }
    )?;
    let mut current = None;
    let mut writes = Vec::new();
    for line in lines {
        match line {
            Line::Mask(mask) => current = Some(mask),
            Line::Write(address, value) => {
                let mask = current.ok_or("the program writes before it sets a mask")?;
                writes.push(Write { mask, address, value });
            }
        }
    }
    Ok(writes)
}

fn read_mask(bits: &str) -> Result<Mask> {
    ensure!(bits.len() == BITS, "a mask has {BITS} bits, and this has {}", bits.len());
    let places_of = |symbol| bits.bytes().fold(0, |set, bit| set << 1 | u64::from(bit == symbol));
    Ok(Mask { ones: places_of(b'1'), floating: places_of(b'X') })
}

#[day(14, part = 1, answer = 10297491964595)]
#[example(answer = 44)]
fn masked_values(writes: &[Write]) -> u64 {
    let mut memory = FxHashMap::default();
    for Write { mask, address, value } in writes {
        memory.insert(address, value & mask.floating | mask.ones);
    }
    memory.values().sum()
}

/// All addresses that agree with `fixed` in the bits that do not float.
#[derive(Clone, Copy)]
struct Addresses {
    fixed: u64,
    floating: u64,
}

impl Addresses {
    fn overlaps(self, other: Self) -> bool {
        (self.fixed ^ other.fixed) & !(self.floating | other.floating) == 0
    }

    /// How many of them are in none of the `later` ones.
    fn uncovered(self, later: &[Self], comparisons: &mut usize) -> Result<u64> {
        // A call costs about as much as a few dozen comparisons.
        *comparisons += later.len() + 32;
        limit(*comparisons, MOST_COMPARISONS, "comparisons of writes")?;
        let overlapping = Vec::from_iter(later.iter().copied().filter(|&it| self.overlaps(it)));
        // The write that fixes the fewest of our floating bits covers the most.
        let fixed_by_each = overlapping.iter().map(|other| self.floating & !other.floating);
        let bit = match fixed_by_each.min_by_key(|bits| bits.count_ones()) {
            None => return Ok(1 << self.floating.count_ones()),
            Some(0) => return Ok(0),
            Some(bits) => 1 << bits.trailing_zeros(),
        };
        let floating = self.floating & !bit;
        let with_zero = Self { fixed: self.fixed & !bit, floating };
        let with_one = Self { fixed: self.fixed | bit, floating };
        Ok(with_zero.uncovered(&overlapping, comparisons)?
            + with_one.uncovered(&overlapping, comparisons)?)
    }
}

#[day(14, part = 2, answer = 1302087672441)]
#[example(answer = 2088)]
fn floating_addresses(writes: &[Write]) -> Result<u128> {
    let mut later = Vec::new();
    let mut comparisons = 0;
    let mut sum = 0;
    for Write { mask, address, value } in writes.iter().rev() {
        let addresses = Addresses { fixed: address | mask.ones, floating: mask.floating };
        sum += u128::from(*value) * u128::from(addresses.uncovered(&later, &mut comparisons)?);
        later.push(addresses);
    }
    Ok(sum)
}
