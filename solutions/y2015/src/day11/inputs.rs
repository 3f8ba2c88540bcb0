use aoc_core::prelude::*;
use aoc_core::{Unusual, unusual_inputs};
use itertools::Itertools;

/// A password has one size. As in real ones, the first letters can stay, so counting up ends within seconds.
#[generator(11, seed = 1)]
fn password(rng: &mut Rng, scale: f64) -> String {
    let mut letters = match scale < 1.0 {
        true => [(); 4].map(|()| *rng.pick(b"abcdefghjkmnpqrstuvwx")).to_vec(),
        false => real_start(rng),
    };
    while letters.len() < super::LENGTH {
        letters.push(rng.range(b'a'..=b'z'));
    }
    letters.into_iter().map(char::from).collect()
}

/// A real password has three letters that are no help toward a pair or a straight, then an `x`, and then an earlier letter.
fn real_start(rng: &mut Rng) -> Vec<u8> {
    loop {
        let first = [(); 3].map(|()| *rng.pick(b"bcdefghjkmnpqrstu"));
        if first.iter().tuple_windows().all(|(a, b)| a.abs_diff(*b) > 3) {
            return [&first[..], &[b'x', rng.range(b'a'..b'x')]].concat();
        }
    }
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
