//! Use the search that asks nothing of the program's shape, even for the usual loop.

use aoc_core::prelude::*;

use super::{Device, unknown_bits};

#[day(17, part = 2, variant = "plain", input = super)]
fn quine(device: &Device) -> Result<u128> {
    let lowest = unknown_bits::quine(&device.program, device.registers)?;
    Ok(lowest.ok_or("the program never prints itself")?)
}
