use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(17, seed = 1)]
fn containers(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(20, scale, rng.range(4..=10));
    // Some are made to hold the 150 litres together.
    let mut sizes: Vec<u32> = Vec::new();
    let mut left = 150;
    while left > 0 {
        let size = rng.range(15..=50).min(left);
        sizes.push(size);
        left -= size;
    }
    while sizes.len() < count {
        let size = if rng.chance(0.2) { *rng.pick(&sizes) } else { rng.range(1..=50) };
        sizes.push(size);
    }
    rng.shuffle(&mut sizes);
    sizes.iter().map(|size| format!("{size}\n")).collect()
}

unusual_inputs!(
    17,
    [
        Unusual::new("149\n400").gives(1, 0).refused(2, "no set"),
        Unusual::new("150\n0").gives(1, 2).gives(2, 1),
        Unusual::new("50\n".repeat(100)).gives(1, 161_700).gives(2, 161_700),
    ]
);
