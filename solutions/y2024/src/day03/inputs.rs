//! Instructions among noise and near misses.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};

const NOISE: &[u8] = b"!@#$%^&*()[]{}<>,;:'?/+-~ ";
const PRODUCTS_TO_A_LINE: usize = 140;

#[generator(3, seed = 1)]
fn memory(rng: &mut Rng, scale: f64) -> String {
    let mut text = String::new();
    for count in 1..=scaled(800, scale, 1) {
        let a = rng.range(1..1000);
        let b = rng.range(1..1000);
        let stray = char::from(*rng.pick(NOISE));
        for _ in 0..rng.range(0..10) {
            match rng.range(0..60) {
                0 => text += *rng.pick(&["do()", "don't()"]),
                1 => text += &format!("mul({a}{stray}{b}]"),
                2 => text += &format!("mul{stray}({b},{a})"),
                3..12 => text += *rng.pick(&["who()", "what()", "from()", "select()", "why(8,15)"]),
                _ => text.push(char::from(*rng.pick(NOISE))),
            }
        }
        text += &format!("mul({a},{b})");
        if count % PRODUCTS_TO_A_LINE == 0 {
            text.push('\n');
        }
    }
    text.trim_end().to_owned() + "\n"
}

unusual_inputs!(
    3,
    [
        Unusual::new("mul(1000,2)mul( 3,4)mul(+5,6)mul(-7,8)mul(007,2)").gives(1, 14),
        Unusual::new("mul(2,mul(3,4))don't()\nmul(5,5)").gives(1, 37).gives(2, 12),
    ]
);
