use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{EYE_COLOURS, REQUIRED};

#[generator(4, seed = 1)]
fn batch(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(280, scale, rng.range(1..=3));
    Vec::from_iter((0..count).map(|_| passport(rng))).join("\n")
}

fn passport(rng: &mut Rng) -> String {
    let mut fields = Vec::new();
    for key in REQUIRED {
        let value = if rng.chance(0.06) { bad_value(rng, key) } else { good_value(rng, key) };
        fields.push(format!("{key}:{value}"));
    }
    if rng.chance(0.5) {
        fields.push(format!("cid:{}", rng.range(50..350)));
    }
    rng.shuffle(&mut fields);
    if rng.chance(0.25) {
        fields.truncate(fields.len() - rng.range(1..=2_usize));
    }
    let mut text = fields[0].clone();
    for field in &fields[1..] {
        text.push(if rng.chance(0.35) { '\n' } else { ' ' });
        text += field;
    }
    text + "\n"
}

fn good_value(rng: &mut Rng, key: &str) -> String {
    match key {
        "byr" => rng.range(1920..=2002).to_string(),
        "iyr" => rng.range(2010..=2020).to_string(),
        "eyr" => rng.range(2020..=2030).to_string(),
        "hgt" if rng.chance(0.7) => format!("{}cm", rng.range(150..=193)),
        "hgt" => format!("{}in", rng.range(59..=76)),
        "hcl" => format!("#{:06x}", rng.range(0..1 << 24)),
        "ecl" => rng.pick(&EYE_COLOURS).to_string(),
        _ => format!("{:09}", rng.range(0..1_000_000_000)),
    }
}

/// Mostly a near miss. As in real inputs, a year is always a number.
fn bad_value(rng: &mut Rng, key: &str) -> String {
    let values: &[&str] = match key {
        "byr" => &["1919", "2003", "2027"],
        "iyr" => &["2009", "2021", "1954"],
        "eyr" => &["2019", "2031", "1972"],
        "hgt" => &["149cm", "194cm", "58in", "77in", "172in", "64cm", "168", "70"],
        "hcl" => &["z", "4d7a1e", "c0ffee"],
        "ecl" => &["red", "zzz", "#3a5f0b"],
        _ => &["0481516234", "27182818", "181cm", "#5e11ed"],
    };
    rng.pick(values).to_string()
}

fn with_height(height: &str) -> String {
    format!("byr:1920 iyr:2020 eyr:2030 hcl:#00ff00 ecl:oth pid:000000000 hgt:{height}")
}

unusual_inputs!(
    4,
    [
        Unusual::new(with_height("193cm")).gives(1, 1).gives(2, 1),
        Unusual::new(with_height("+60in")).gives(1, 1).gives(2, 0),
        Unusual::new(with_height("99999999999cm")).gives(2, 0),
        Unusual::new(with_height("60in hgt:61in")).refused(1, "already"),
        Unusual::new(with_height("60in\u{a0}cid:1")).refused(1, "cannot hold"),
        Unusual::new(with_height("60incid:1")).refused(1, "cannot hold"),
        Unusual::new("hat:red").refused(1, "no such field"),
    ]
);
