use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

const PLACES: &str = "Frostby Sleetham Icewick Thawley Rimeton Hailsea Snowdale Chillmouth Fircombe \
    Yuleford Hollyport Pinegate Coldwell Driftmoor Glacia Wintering";

#[generator(9, seed = 1)]
fn distances(rng: &mut Rng, scale: f64) -> String {
    let mut places = Vec::from_iter(PLACES.split(' '));
    rng.shuffle(&mut places);
    places.truncate(scaled(8, scale.sqrt(), rng.range(2..=5)));
    let mut text = String::new();
    for (index, from) in places.iter().enumerate() {
        for to in &places[index + 1..] {
            text += &format!("{from} to {to} = {}\n", rng.range(1..=150));
        }
    }
    text
}

unusual_inputs!(
    9,
    [
        Unusual::new("A to B = 5000000000").gives(1, 5_000_000_000_u64),
        Unusual::new("A to B = 1\nB to C = 2").refused(1, "missing"),
        Unusual::new("A to B = 1\nB to A = 2").refused(1, "another distance"),
        Unusual::new("A to A = 1").refused(1, "two places"),
    ]
);
