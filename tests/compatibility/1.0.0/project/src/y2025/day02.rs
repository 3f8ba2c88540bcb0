use aoc_core::{Rng, day, example, generator};

#[day(2, part = 1, year = 2025, answer = 340282366920938463463374607431768211456)]
#[example(text = "7", answer = 7)]
fn itself(text: &str) -> &str {
    text
}

#[day(2, part = 2)]
fn unrecorded(text: &str) -> Result<u8, std::num::ParseIntError> {
    text[..2].parse()
}

#[generator(2, year = 2025)]
fn generate(rng: &mut Rng, _scale: f64) -> String {
    rng.range(10..100).to_string()
}
