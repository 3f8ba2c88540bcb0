//! Reactor: move all the data forward a cable at a time, and note which converters it has been through.

use std::collections::HashMap;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};

/// Layers of devices, each wired to the next. A larger rack is wider and no deeper, so its counts stay in 64 bits.
#[generator(11, seed = 1)]
fn rack(rng: &mut Rng, scale: f64) -> String {
    const NAMED: [&str; 5] = ["svr", "fft", "dac", "you", "out"];
    let count = scaled(600, scale, 5);
    let depth = (count.isqrt() * 3 / 2).clamp(4, 36);
    let names = iproduct!('a'..='z', 'a'..='z', 'a'..='z').map(|(a, b, c)| format!("{a}{b}{c}"));
    let mut names = names.filter(|name| !NAMED.contains(&name.as_str())).collect_vec();
    rng.shuffle(&mut names);

    let mut layers = vec![vec![]; depth];
    let mut middle = (1..depth).collect_vec();
    rng.shuffle(&mut middle);
    for (name, layer) in NAMED.into_iter().zip([0, middle[0], middle[1], middle[2]]) {
        layers[layer].push(name);
    }
    for name in names.iter().take(count - 4) {
        let empty = layers.iter().position(Vec::is_empty);
        layers[empty.unwrap_or_else(|| rng.range(1..depth))].push(name);
    }
    layers.push(vec!["out"]);

    let mut lines = Vec::new();
    for (depth, (layer, next)) in layers.iter().tuple_windows().enumerate() {
        for (place, name) in layer.iter().enumerate() {
            let mut outputs = (0..rng.range(1..=4)).map(|_| *rng.pick(next)).collect_vec();
            // The first devices of the layers, the named ones among them, are all on one path.
            outputs.extend((place == 0).then_some(next[0]));
            let further = layers.get(depth + 2).filter(|_| rng.chance(0.2));
            outputs.extend(further.map(|layer| *rng.pick(layer)));
            lines.push(format!("{name}: {}\n", outputs.iter().unique().join(" ")));
        }
    }
    rng.shuffle(&mut lines);
    lines.concat()
}

#[day(11, part = 1, variant = "plain", with(start = "you", needed = 0))]
#[day(11, part = 2, variant = "plain", with(start = "svr", needed = 3))]
fn paths(text: &str, start: &str, needed: u8) -> Result<u128> {
    let outputs: HashMap<&str, Vec<&str>> = parse!(text, lines("{}: { ...}") as _)?;
    let (mut moving, mut arrived) = (HashMap::from([((start, 0), 1)]), 0);
    for _ in 0..outputs.len() + 2 {
        for ((device, met), paths) in std::mem::take(&mut moving) {
            let met = met | u8::from(device == "dac") | (2 * u8::from(device == "fft"));
            if device == "out" && met & needed == needed {
                arrived += paths;
            }
            for &output in outputs.get(device).into_iter().flatten() {
                *moving.entry((output, met)).or_default() += paths;
            }
        }
    }
    ensure!(moving.is_empty(), "data flows in a loop");
    Ok(arrived)
}

unusual_inputs!(
    11,
    [
        Unusual::new("you: out").gives(1, 1).refused(2, "there is no"),
        Unusual::new("svr: dac fft\ndac: out\nfft: out").gives(2, 0).refused(1, "no `you`"),
        Unusual::new("svr: dac\ndac: you fft\nyou: fft out\nfft: out").gives(1, 2).gives(2, 2),
        Unusual::new("you: abc\nabc: you out").refused(1, "loop"),
        Unusual::new("you: abc out").refused(1, "not defined"),
    ]
);
