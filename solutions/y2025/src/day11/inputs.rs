//! Racks of devices.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};

const DEEPEST: usize = 36;
const NAMED: [&str; 5] = ["svr", "fft", "dac", "you", "out"];

/// Layers of devices, each wired to the next.
#[generator(11, seed = 1)]
fn rack(rng: &mut Rng, scale: f64) -> String {
    let names = iproduct!('a'..='z', 'a'..='z', 'a'..='z').map(|(a, b, c)| format!("{a}{b}{c}"));
    let mut names = names.filter(|name| !NAMED.contains(&name.as_str())).collect_vec();
    rng.shuffle(&mut names);
    let layers = layers(rng, &names, scaled(600, scale, 5));

    let mut lines = Vec::new();
    for (depth, (layer, next)) in layers.iter().tuple_windows().enumerate() {
        for (place, name) in layer.iter().enumerate() {
            let mut outputs = (0..rng.range(1..=4)).map(|_| *rng.pick(next)).collect_vec();
            // The first devices of the layers, the named ones among them, are all on one path.
            if place == 0 {
                outputs.push(next[0]);
            }
            // Some cables skip a layer. A device that leads to `out` leads nowhere else.
            if depth + 3 < layers.len() && rng.chance(0.2) {
                outputs.push(*rng.pick(&layers[depth + 2]));
            }
            lines.push(format!("{name}: {}\n", outputs.iter().unique().join(" ")));
        }
    }
    rng.shuffle(&mut lines);
    lines.concat()
}

/// `svr` is alone in the first layer, and `out` in the last.
fn layers<'a>(rng: &mut Rng, names: &'a [String], count: usize) -> Vec<Vec<&'a str>> {
    // A larger rack is wider and no deeper, so that its counts stay in 64 bits.
    let depth = (count.isqrt() * 3 / 2).clamp(4, DEEPEST);
    let mut layers = vec![vec![]; depth];
    layers[0].push("svr");
    // In a real rack `fft` comes before `dac`, and so few paths lead on from `you` that they can be walked one by one.
    let mut middle = vec![depth * 3 / 10, depth * 3 / 4, depth * 5 / 6];
    if depth < DEEPEST {
        middle = (1..depth).collect();
        rng.shuffle(&mut middle);
    }
    for (name, layer) in ["fft", "dac", "you"].into_iter().zip(middle) {
        layers[layer].push(name);
    }
    for name in names.iter().take(count - 4) {
        let empty = layers.iter().position(Vec::is_empty);
        let layer = empty.unwrap_or_else(|| rng.range(1..depth));
        layers[layer].push(name);
    }
    layers.push(vec!["out"]);
    layers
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
