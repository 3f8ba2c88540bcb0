use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

const NAMES: [&str; 9] =
    ["Alder", "Bramble", "Clover", "Damson", "Fern", "Gorse", "Hazel", "Moss", "Sorrel"];

#[generator(14, seed = 1)]
fn herd(rng: &mut Rng, scale: f64) -> String {
    let mut text = String::new();
    for index in 0..scaled(9, scale, rng.range(1..=4)) {
        let name = NAMES[index % NAMES.len()].to_owned() + &"y".repeat(index / NAMES.len());
        let speed = rng.range(3..=27);
        let flight = rng.range(2..=20);
        // All have about the same pace in the long run, so that the lead changes hands.
        let rest = speed * flight * rng.range(85..=100) / 100;
        text += &reindeer(&name, speed, flight, rest);
    }
    text
}

fn reindeer(name: &str, speed: u32, flight: u32, rest: u32) -> String {
    format!(
        "{name} can fly {speed} km/s for {flight} seconds, but then must rest for {rest} seconds.\n"
    )
}

unusual_inputs!(
    14,
    [
        Unusual::new(reindeer("A", 2, 9, 0) + &reindeer("B", 2, 9000, 1))
            .gives(1, 5006)
            .gives(2, 2503),
        Unusual::new(reindeer("A", 2, 0, 0)).refused(1, "fly or rest"),
        Unusual::new(reindeer("A", 1, 1, 1))
            .with("seconds", 1_000_000_000)
            .gives(1, 500_000_000)
            .refused(2, "limit"),
    ]
);
