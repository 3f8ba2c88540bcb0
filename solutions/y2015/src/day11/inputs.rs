use aoc_core::prelude::*;
use aoc_core::{Unusual, unusual_inputs};

/// A password has one size. As in real ones, the first letters can stay, so counting up ends within seconds.
#[generator(11, seed = 1)]
fn password(rng: &mut Rng, _scale: f64) -> String {
    let mut password = String::new();
    password.extend((0..4).map(|_| char::from(*rng.pick(b"abcdefghjkmnpqrstuvwx"))));
    password.extend((0..4).map(|_| char::from(rng.range(b'a'..=b'z'))));
    password
}

unusual_inputs!(
    11,
    [
        Unusual::new("iaaaaaaa").gives(1, "jaaaabcc"),
        Unusual::new("ddeffzzy").gives(1, "ddeffzzz").gives(2, "ddefgaaa"),
        Unusual::new("zzzzzzzz").refused(1, "no valid password"),
        Unusual::new("short").refused(1, "8 letters"),
    ]
);
