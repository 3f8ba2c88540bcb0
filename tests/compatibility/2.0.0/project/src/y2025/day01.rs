use aoc_core::prelude::*;
use aoc_core::{Recorder, Unusual, limit, scaled, unusual_inputs};

const THREE_PARCELS: &str = "5\n3\n4";

#[input]
fn weights(text: &str) -> Result<Vec<u32>> {
    let weights = parse!(text, lines(u32))?;
    limit(weights.len(), 100, "parcels")?;
    Ok(weights)
}

#[day(1, part = 1, answer = 24, with(factor = 1))]
#[example(text = THREE_PARCELS, answer = 12)]
#[day(1, part = 2, with(factor = 10))]
#[example(text = include_str!("two.txt"), answer = 30)]
fn total(weights: &[u32], factor: u32) -> u32 {
    weights.iter().sum::<u32>() * factor
}

#[day(1, part = 1, variant = "plain", with(factor = 1))]
#[ignore = "takes a minute"]
fn one_by_one(weights: &[u32], factor: u32) -> usize {
    weights.iter().flat_map(|&weight| 0..weight * factor).count()
}

#[generator(1)]
fn generate(_: &mut Rng, scale: f64) -> Generated {
    Generated::new("7\n".repeat(scaled(10, scale, 2))).with_for_part(2, "factor", 3)
}

#[show(1)]
fn loading(weights: &[u32]) -> Result<Vec<Picture>> {
    Picture::record(2, |recorder: &mut Recorder| {
        for weight in weights {
            let dot = || Picture::new().path([Point::ORIGIN], Colour::RED);
            recorder.step(|| dot().caption(format!("a parcel of {weight}")));
        }
        Ok(())
    })
}

unusual_inputs!(
    1,
    [
        Unusual::new("7\n".repeat(100)).gives(1, 700),
        Unusual::new("7\n".repeat(101)).refused(1, "parcels"),
        Unusual::new("2").with("factor", 4).gives(2, 8).slow(),
    ]
);
