use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

const SHADES: &str = "shiny bright clear dark dim dotted drab dull faded light mirrored muted pale \
    plaid posh striped vibrant wavy";
const HUES: &str = "gold aqua beige black blue bronze brown chartreuse coral crimson cyan fuchsia \
    gray green indigo lavender lime magenta maroon olive orange plum purple red salmon silver tan \
    teal tomato turquoise violet white yellow";

/// The colours lie in layers, and a bag holds only bags of the next, so that totals stay small.
#[generator(7, seed = 1)]
fn regulations(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(594, scale, rng.range(3..=8));
    let colours = colours(rng, count);
    let layers =
        Vec::from_iter(colours.chunks(count.div_ceil(rng.range(count.min(9) / 2 + 1..=12))));
    let mut rules = Vec::new();
    for (depth, layer) in layers.iter().enumerate() {
        let below = layers.get(depth + 1).copied().unwrap_or_default();
        for colour in *layer {
            let kinds = if below.is_empty() { 0 } else { rng.range(1..=4) };
            let held = Vec::from_iter((0..kinds).map(|_| rng.pick(below)).unique());
            let contents = match held.is_empty() {
                true => "no other bags".to_owned(),
                false => held.iter().map(|inner| bags(rng.range(1..=5), inner)).join(", "),
            };
            rules.push(format!("{colour} bags contain {contents}.\n"));
        }
    }
    rng.shuffle(&mut rules);
    rules.concat()
}

/// Distinct colours, with shiny gold in the middle.
fn colours(rng: &mut Rng, count: usize) -> Vec<String> {
    let mut shades = Vec::from_iter(SHADES.split(' ').map(str::to_owned));
    let hues = Vec::from_iter(HUES.split(' '));
    while shades.len() * hues.len() < count {
        let shade = String::from_iter((0..7).map(|_| char::from(rng.range(b'h'..=b'z'))));
        if !shades.contains(&shade) {
            shades.push(shade);
        }
    }
    let pairs = shades.iter().cartesian_product(hues);
    let mut colours = Vec::from_iter(pairs.map(|(shade, hue)| format!("{shade} {hue}")));
    rng.shuffle(&mut colours[1..]);
    colours.truncate(count);
    colours.swap(0, count / 2);
    colours
}

fn bags(count: u32, colour: &str) -> String {
    if count == 1 { format!("1 {colour} bag") } else { format!("{count} {colour} bags") }
}

unusual_inputs!(
    7,
    [
        Unusual::new("shiny gold bags contain no other bags.").gives(1, 0).gives(2, 0),
        Unusual::new("shiny gold bags contain 1 shiny gold bag.").refused(2, "never end"),
        Unusual::new("shiny gold bags contain 2 dim red bags.").refused(1, "dim red"),
        Unusual::new("dim red bags contain no other bags.").refused(1, "no rule for shiny gold"),
    ]
);
