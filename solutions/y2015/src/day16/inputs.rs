use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{Aunt, READINGS};

/// One aunt fits each part, and the others fit neither.
#[generator(16, seed = 1)]
fn aunts(rng: &mut Rng, scale: f64) -> String {
    let mut roles = vec![[false, false]; scaled(500, scale, rng.range(2..=5))];
    roles[0] = [true, false];
    roles[1] = [false, true];
    rng.shuffle(&mut roles);
    (1..).zip(roles).map(|(number, role)| line(rng, number, role)).collect()
}

/// `role` tells for each part whether she must fit.
fn line(rng: &mut Rng, number: u32, role: [bool; 2]) -> String {
    let mut things = Vec::from_iter(0..READINGS.len());
    loop {
        rng.shuffle(&mut things);
        let mut aunt = Aunt { number, counts: [None; 10] };
        let mut facts = Vec::new();
        for &thing in &things[..3] {
            let reading = &READINGS[thing];
            let count = if rng.chance(0.3) { reading.count } else { rng.range(0..=10) };
            aunt.counts[thing] = Some(count);
            facts.push(format!("{}: {count}", reading.thing));
        }
        if [aunt.fits(false), aunt.fits(true)] == role {
            return format!("Sue {number}: {}\n", facts.join(", "));
        }
    }
}

unusual_inputs!(
    16,
    [
        Unusual::new("Sue 9: akitas: 0\nSue 4: akitas: 1").gives(1, 9).gives(2, 9),
        Unusual::new("Sue 1: cats: 7").gives(1, 1).refused(2, "no aunt"),
        Unusual::new("Sue 1: cars: 2\nSue 2: akitas: 0").refused(1, "both"),
        Unusual::new("Sue 1: cars: 2\nSue 1: cars: 3").refused(1, "of her own"),
        Unusual::new("Sue 1: newts: 2").refused(1, "no reading"),
    ]
);
