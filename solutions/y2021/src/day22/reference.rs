//! Reactor Reboot: inclusion and exclusion, with a signed count for each cuboid.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use rustc_hash::FxHashMap;

use super::Step;

/// A few small steps near the centre come first. The large ones lie on a shell far from it.
#[generator(22, seed = 1)]
fn reboot(rng: &mut Rng, scale: f64) -> String {
    let (small, large) = (scaled(20, scale.sqrt(), 2), scaled(400, scale, 1));
    let radius = scaled(80_000, scale.sqrt(), 35_000) as i64;
    let step = |number| {
        let (centre, reach) = match number < small {
            true => (within(rng, 24), 5..=26),
            false => (on_shell(rng, radius), 3000..=19_000),
        };
        let [x, y, z] = [centre.x, centre.y, centre.z].map(|middle| {
            let reach: i64 = rng.range(reach.clone());
            format!("{}..{}", middle - reach, middle + reach)
        });
        format!("{} x={x},y={y},z={z}\n", if number == 0 || rng.chance(0.6) { "on" } else { "off" })
    };
    (0..small + large).map(step).collect()
}

fn within(rng: &mut Rng, reach: i64) -> Point3 {
    let [x, y, z] = [(); 3].map(|()| rng.range(-reach..=reach));
    Point3::new(x, y, z)
}

fn on_shell(rng: &mut Rng, radius: i64) -> Point3 {
    loop {
        let point = within(rng, radius);
        if (radius * 9 / 10..=radius).contains(&point.dot(point).isqrt()) {
            return point;
        }
    }
}

#[day(22, variant = "plain", input = super)]
fn lit(steps: &[Step]) -> Result<(i128, i128)> {
    let mut counts = FxHashMap::<Spans, i128>::default();
    for (on, cuboid) in steps {
        let spans = [0, 1, 2].map(|axis| (cuboid.low[axis], cuboid.high[axis]));
        let overlaps = counts.iter().map(|(&other, &count)| (common(spans, other), -count));
        let overlaps = Vec::from_iter(overlaps.filter(|&(spans, _)| volume(spans) > 0));
        for (spans, count) in overlaps.into_iter().chain([(spans, i128::from(*on))]) {
            *counts.entry(spans).or_default() += count;
        }
        counts.retain(|_, count| *count != 0);
        limit(counts.len(), 1_000_000, "overlaps")?;
    }
    let within =
        |region| counts.iter().map(|(&spans, count)| count * volume(common(spans, region))).sum();
    Ok((within([(-50, 51); 3]), within([(i64::MIN, i64::MAX); 3])))
}

type Spans = [(i64, i64); 3];

fn common(a: Spans, b: Spans) -> Spans {
    std::array::from_fn(|axis| (a[axis].0.max(b[axis].0), a[axis].1.min(b[axis].1)))
}

fn volume(spans: Spans) -> i128 {
    spans.iter().map(|&(low, high)| (i128::from(high) - i128::from(low)).max(0)).product()
}

unusual_inputs!(
    22,
    [
        Unusual::new("on x=0..9,y=0..9,z=0..9\n".repeat(200)).gives(1, 1000).gives(2, 1000),
        Unusual::new("on x=1..10000000,y=1..10000000,z=1..10000000")
            .gives(1, 125_000)
            .gives(2, 10_u128.pow(21)),
        Unusual::new("on x=3..1,y=0..0,z=0..0").refused(1, "backwards"),
    ]
);
