//! Reactor Reboot: a few small steps near the centre come first. The large ones lie on a shell far
//! from it.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(22, seed = 1)]
fn reboot(rng: &mut Rng, scale: f64) -> String {
    let small = scaled(20, scale.sqrt(), 2);
    let large = scaled(400, scale, 1);
    let radius = scaled(80_000, scale.sqrt(), 35_000) as i64;
    let mut text = String::new();
    for number in 0..small + large {
        let is_small = number < small;
        let centre = if is_small { within(rng, 24) } else { on_shell(rng, radius) };
        let [x, y, z] = [centre.x, centre.y, centre.z].map(|middle| {
            let reach: i64 = if is_small { rng.range(5..=26) } else { rng.range(3000..=19_000) };
            format!("{}..{}", middle - reach, middle + reach)
        });
        let switch = if number == 0 || rng.chance(0.6) { "on" } else { "off" };
        text += &format!("{switch} x={x},y={y},z={z}\n");
    }
    text
}

fn within(rng: &mut Rng, reach: i64) -> Point3 {
    let [x, y, z] = std::array::from_fn(|_| rng.range(-reach..=reach));
    Point3::new(x, y, z)
}

fn on_shell(rng: &mut Rng, radius: i64) -> Point3 {
    loop {
        let point = within(rng, radius);
        let distance = point.dot(point).isqrt();
        if (radius * 9 / 10..=radius).contains(&distance) {
            return point;
        }
    }
}

/// A cube with every odd layer turned off, on each axis. That leaves `layers + 1` cubed single cubes.
fn diced(layers: usize) -> String {
    let all = format!("0..{}", 2 * layers);
    let mut text = format!("on x={all},y={all},z={all}\n");
    for place in (1..2 * layers).step_by(2) {
        let one = format!("{place}..{place}");
        text += &format!("off x={one},y={all},z={all}\n");
        text += &format!("off x={all},y={one},z={all}\n");
        text += &format!("off x={all},y={all},z={one}\n");
    }
    text
}

unusual_inputs!(
    22,
    [
        Unusual::new("on x=0..9,y=0..9,z=0..9\n".repeat(200)).gives(1, 1000).gives(2, 1000),
        Unusual::new("on x=1..10000000,y=1..10000000,z=1..10000000")
            .gives(1, 125_000)
            .gives(2, 10_u128.pow(21)),
        Unusual::new("on x=3..1,y=0..0,z=0..0").refused(1, "backwards"),
        Unusual::new(diced(9)).gives(1, 1000).gives(2, 1000),
        Unusual::new(diced(400)).gives(1, 26 * 26 * 26).refused(2, "of cuboids").slow(),
    ]
);
