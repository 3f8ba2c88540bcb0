//! Follow the place through every insertion.

use aoc_core::prelude::*;

#[day(17, part = 2, variant = "plain", input = super)]
fn after_zero(stride: u64) -> u64 {
    let mut after_zero = 0;
    let mut place = 0;
    let mut length = 1;
    while length <= super::LONG_RUN {
        place = (place + stride) % length + 1;
        if place == 1 {
            after_zero = length;
        }
        length += 1;
    }
    after_zero
}
