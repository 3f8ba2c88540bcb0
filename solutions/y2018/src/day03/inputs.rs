//! Claims that each overlap another, but for one.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::Claim;

#[generator(3, seed = 1)]
fn claims(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(1300, scale, 3);
    let side = scaled(1000, scale.sqrt(), 16) as u64;
    let longest = (side / 4).min(29);
    let random_claim = |rng: &mut Rng| {
        let width = rng.range(longest.div_ceil(3)..=longest);
        let height = rng.range(longest.div_ceil(3)..=longest);
        let left = rng.range(0..=side - width);
        let top = rng.range(0..=side - height);
        Claim { id: 0, left, right: left + width, top, bottom: top + height }
    };

    let intact = random_claim(rng);
    let mut claims: Vec<Claim> = Vec::new();
    while claims.len() + 1 < count {
        // The others come in pairs that overlap.
        let first = random_claim(rng);
        let mut second = random_claim(rng);
        let width = second.right - second.left;
        let height = second.bottom - second.top;
        second.left = rng.range(first.left..first.right).min(side - width);
        second.top = rng.range(first.top..first.bottom).min(side - height);
        second.right = second.left + width;
        second.bottom = second.top + height;
        if !first.overlaps(&intact) && !second.overlaps(&intact) {
            claims.extend([first, second]);
        }
    }
    claims.push(intact);
    rng.shuffle(&mut claims);

    let mut text = String::new();
    for (id, Claim { left, right, top, bottom, .. }) in (1..).zip(claims) {
        text += &format!("#{id} @ {left},{top}: {}x{}\n", right - left, bottom - top);
    }
    text
}

unusual_inputs!(
    3,
    [
        Unusual::new("#1 @ 0,0: 900000x900000\n#2 @ 1,0: 900000x100000\n#3 @ 0,900000: 1x1")
            .gives(1, 89_999_900_000_u64)
            .gives(2, 3),
        Unusual::new("#1 @ 0,0: 2x2\n#2 @ 2,0: 2x2").gives(1, 0).refused(2, "exactly one"),
        Unusual::new("#1 @ 0,0: 2x2\n#1 @ 2,0: 2x2").refused(1, "two claims"),
    ]
);
