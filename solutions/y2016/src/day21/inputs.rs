use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(21, seed = 1)]
fn steps(rng: &mut Rng, scale: f64) -> String {
    (0..scaled(100, scale, 1)).map(|_| step(rng)).collect()
}

fn step(rng: &mut Rng) -> String {
    let mut positions: [u8; 8] = [0, 1, 2, 3, 4, 5, 6, 7];
    rng.shuffle(&mut positions);
    let [x, y, ..] = positions;
    let letter = |position: u8| char::from(b'a' + position);
    match rng.range(0..6) {
        0 => format!("swap position {x} with position {y}\n"),
        1 => format!("swap letter {} with letter {}\n", letter(x), letter(y)),
        2 => {
            let steps = if x == 1 { "step" } else { "steps" };
            format!("rotate {} {x} {steps}\n", rng.pick(&["left", "right"]))
        }
        3 => format!("rotate based on position of letter {}\n", letter(x)),
        4 => format!("reverse positions {} through {}\n", x.min(y), x.max(y)),
        _ => format!("move position {x} to position {y}\n"),
    }
}

const BY_A: &str = "rotate based on position of letter a";

unusual_inputs!(
    21,
    [
        Unusual::new("rotate left 801 steps").gives(1, "bcdefgha").gives(2, "hfbgdcea"),
        // Of two letters, `a` ends up second from either position.
        Unusual::new(BY_A).with("password", "ba").gives(1, "ba").refused(2, "2 passwords"),
        Unusual::new(BY_A).with("password", "ab").gives(1, "ba").refused(2, "0 passwords"),
        Unusual::new(BY_A).with("password", "aba").refused(1, "twice"),
        Unusual::new("move position 8 to position 0").refused(1, "no position 8"),
        Unusual::new("swap letter a with letter z").refused(2, "no letter 'z'"),
    ]
);
