use aoc_core::{Unusual, scaled, unusual_inputs};

use super::*;

const WORDS: [&str; 16] = [
    "frozen", "velvet", "spare", "musical", "upper", "glazed", "carrot", "ribbon", "marzipan",
    "lantern", "burrow", "clover", "pantry", "archive", "workshop", "office",
];

#[generator(4, seed = 1)]
fn list(rng: &mut Rng, scale: f64) -> String {
    let mut lines = vec![line(rng, WANTED, true)];
    for _ in 0..scaled(950, scale, 1) {
        let mut words = WORDS;
        rng.shuffle(&mut words);
        let name = words[..rng.range(2..=4)].join("-");
        let is_real = rng.chance(0.6);
        lines.push(line(rng, &name, is_real));
    }
    rng.shuffle(&mut lines);
    lines.concat()
}

fn line(rng: &mut Rng, plain_name: &str, is_real: bool) -> String {
    let sector = rng.range(100..1000);
    let name = shifted(plain_name, 26 - sector % 26);
    let mut checksum = checksum_of(&name);
    if !is_real {
        // A decoy is a near miss: two letters in the wrong order, or one that the name lacks.
        let place = rng.range(0..4);
        let removed = checksum.remove(place);
        let other = char::from(rng.range(b'a'..=b'z'));
        let is_swap = name.contains(other) || rng.chance(0.5);
        checksum.insert(place + 1, if is_swap { removed } else { other });
    }
    format!("{name}-{sector}[{checksum}]\n")
}

unusual_inputs!(
    4,
    [
        Unusual::new(format!("{WANTED}-26[oetra]\n{WANTED}-52[abcde]")).gives(1, 26).gives(2, 26),
        Unusual::new(format!("{WANTED}-26[oetra]\n{WANTED}-52[oetra]")).refused(2, "a second"),
        // A letter that the name lacks is not among its most common.
        Unusual::new("aa-b-7[abcde]").gives(1, 0).refused(2, "no real room"),
        Unusual::new("abc-7[abc]").refused(1, "five letters"),
    ]
);
