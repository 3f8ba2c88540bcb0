//! Timing is Everything: a capsule falls past one turning disc each second, and gets through only
//! at position 0. When is the first time to drop it (part 1), and with one more disc (part 2)?
//!
//! Dropped at `time`, it meets disc `n` at position `start + time + n`, modulo the disc's size. So
//! each disc fixes the remainder of `time` by its size, and the Chinese remainder theorem joins
//! them. The sizes need not be primes, and the time may be 0.

mod inputs;
mod plain;

use aoc_core::chinese_remainder;
use aoc_core::prelude::*;

const EXTRA_DISC: Disc = Disc { size: 11, start: 0 };

#[derive(Clone, Copy)]
struct Disc {
    size: i64,
    start: i64,
}

#[input]
fn discs(text: &str) -> Result<Vec<Disc>> {
    let numbered = parse!(
        text,
        lines("Disc #{id:[0-9]+} has {size} position{'s'?}; at time=0, it is at position {start}." => {
            ensure!((0..size).contains(&start), "this disc has no position {start}");
            (id, Disc { size, start })
        })
    )?;
    let mut discs = Vec::new();
    for (id, disc) in numbered {
        discs.push(disc);
        if id.parse() != Ok(discs.len()) {
            return Err(Error::at(id, format!("expected disc #{}", discs.len())));
        }
    }
    Ok(discs)
}

#[day(15, part = 1, answer = 71624)]
#[example(answer = 11)]
fn first_time(discs: &[Disc]) -> Result<i64> {
    let remainders = (1..).zip(discs).map(|(fall, disc)| (-disc.start - fall, disc.size));
    Ok(chinese_remainder(remainders)?.ok_or("the discs never line up")?)
}

#[day(15, part = 2, answer = 1394309)]
#[example(answer = 95)]
fn first_time_with_extra_disc(discs: &[Disc]) -> Result<i64> {
    first_time(&[discs, &[EXTRA_DISC]].concat())
}
