use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(8, seed = 1)]
fn strings(rng: &mut Rng, scale: f64) -> String {
    let longest = scaled(32, scale.sqrt(), 5).min(32);
    let mut text = String::new();
    for _ in 0..scaled(300, scale, 1) {
        text.push('"');
        for _ in 0..rng.range(0..=longest) {
            match rng.range(0..16) {
                0 => text += r"\\",
                1 => text += r#"\""#,
                2 => text += &format!(r"\x{:02x}", rng.range(0..=u8::MAX)),
                // After an escaped backslash, this looks like the start of a code.
                3 => text.push('x'),
                _ => text.push(char::from(rng.range(b'a'..=b'z'))),
            }
        }
        text += "\"\n";
    }
    text
}

unusual_inputs!(
    8,
    [
        Unusual::new(r#""\\xab""#).gives(1, 3).gives(2, 6),
        Unusual::new(r#""a b\\""#).gives(1, 3).gives(2, 6),
        Unusual::new(r#""a"b""#).refused(1, "expected"),
        Unusual::new(r#""a\n""#).refused(1, "escape"),
    ]
);
