//! Run the card's loop, and the same loop on the door's key beside it.

use super::*;

#[day(25, part = 1, variant = "plain")]
fn step_by_step(keys: &[u64; 2]) -> u64 {
    let [card, door] = *keys;
    let mut public = 1;
    let mut encryption = 1;
    // The powers of 7 take every value from 1 up, so this ends.
    while public != card {
        public = public * SUBJECT % MODULUS;
        encryption = encryption * door % MODULUS;
    }
    encryption
}
