use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

const COLOURS: [&str; 6] = ["red", "orange", "yellow", "green", "blue", "violet"];

#[generator(12, seed = 1)]
fn document(rng: &mut Rng, scale: f64) -> String {
    let size = scaled(4000, scale, rng.range(2..=8));
    value(rng, size) + "\n"
}

/// A value that holds `size` numbers and strings.
fn value(rng: &mut Rng, size: usize) -> String {
    if size == 1 && rng.chance(0.9) {
        let is_number = rng.chance(0.45);
        return if is_number {
            rng.range(-50..200).to_string()
        } else {
            format!("\"{}\"", rng.pick(&COLOURS))
        };
    }
    let mut shares = vec![1; rng.range(size.min(2)..=size.min(10))];
    // Large values have no lone strings, so that one "red" cannot wipe out the whole document.
    let nested = if size > 200 { shares.len() } else { shares.len().div_ceil(3) };
    for _ in shares.len()..size {
        shares[rng.range(0..nested)] += 1;
    }
    rng.shuffle(&mut shares);
    let items: Vec<String> = shares.into_iter().map(|share| value(rng, share)).collect();
    if rng.chance(0.5) {
        return format!("[{}]", items.join(","));
    }
    let fields: Vec<String> =
        ('a'..).zip(items).map(|(key, item)| format!("\"{key}\":{item}")).collect();
    format!("{{{}}}", fields.join(","))
}

unusual_inputs!(
    12,
    [
        Unusual::new(r#"{"red":4,"b":["red",5],"c":"redder"}"#).gives(1, 9).gives(2, 9),
        Unusual::new("[ 7 ,\n null, {\"a\\\\\" : \"red\", \"\\\"\": -2} ]").gives(1, 5).gives(2, 7),
        Unusual::new("[".repeat(2000) + "3" + &"]".repeat(2000)).gives(1, 3),
        Unusual::new("[".repeat(20_000)).refused(1, "limit"),
        Unusual::new("[1.5]").refused(1, "whole number"),
        Unusual::new("[1,2").refused(1, "expected"),
    ]
);
