//! Secret Entrance: turn the dial click by click.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};

#[generator(1, seed = 1)]
fn rotations(rng: &mut Rng, scale: f64) -> String {
    let mut dial = 50_i64;
    let rotation = |_| {
        let (side, sign) = *rng.pick(&[('L', -1), ('R', 1)]);
        // Real rotations end on zero far more often than chance would have it.
        let to_zero = (-sign * dial - 1).rem_euclid(100) + 1;
        let clicks = if rng.chance(0.25) { to_zero } else { rng.range(1..100) };
        let clicks = clicks + if rng.chance(0.2) { 100 * rng.range(1..9_i64) } else { 0 };
        dial += sign * clicks;
        format!("{side}{clicks}\n")
    };
    (0..scaled(4200, scale, 1)).map(rotation).collect()
}

#[day(1, variant = "plain", input = super)]
fn zeros(rotations: &[i64]) -> Result<(u64, u64)> {
    limit(rotations.iter().map(|clicks| clicks.abs()).sum::<i64>(), 1_000_000_000, "clicks")?;
    let (mut dial, mut stopped_at, mut met) = (50, 0, 0);
    for &clicks in rotations {
        for _ in 0..clicks.abs() {
            dial = (dial + 100 + clicks.signum()) % 100;
            met += u64::from(dial == 0);
        }
        stopped_at += u64::from(dial == 0);
    }
    Ok((stopped_at, met))
}

unusual_inputs!(
    1,
    [
        Unusual::new("L50\nL100\nR200").gives(1, 3).gives(2, 4),
        Unusual::new("R50\nL1\nR2").gives(1, 1).gives(2, 2),
        Unusual::new("L5000000000050").gives(2, 50_000_000_001_u64),
        Unusual::new("L-5").refused(1, "expected"),
    ]
);
