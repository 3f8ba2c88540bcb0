//! Never Tell Me The Odds: find each crossing from the two lines' equations, and try every slow rock.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};

use super::Stone;

/// Throws a rock, and puts each stone where it will be hit. Fewer stones have smaller numbers too.
#[generator(24, seed = 1)]
fn hail(rng: &mut Rng, scale: f64) -> Generated {
    let count = scaled(300, scale, 3);
    let unit = 10_i64.pow((count as u32).min(14));
    let fastest = (3 * count as i32).min(300);
    // Draw again if two paths overlap, or if the stones leave the throw open.
    loop {
        let rock = [(); 3].map(|()| rng.range(2 * unit..4 * unit));
        let velocity = [(); 3].map(|()| rng.range(-fastest..=fastest));
        let stone = |_| {
            let time = rng.range(1..unit / i64::from(fastest));
            let own = [(); 3].map(|()| rng.range(1..=fastest) * rng.pick(&[-1, 1]));
            ([0, 1, 2].map(|a| rock[a] + time * i64::from(velocity[a] - own[a])), own)
        };
        let stones = (0..count).map(stone).collect_vec();
        if super::throw(&stones).is_ok() && super::crossings(&stones, 0, 0).is_ok() {
            let line =
                |(p, v): &Stone| format!("{} @ {}\n", p.iter().join(", "), v.iter().join(", "));
            let text = stones.iter().map(line).join("");
            return Generated::new(text).with("low", 2 * unit).with("high", 4 * unit);
        }
    }
}

/// A position and a velocity on two axes.
type Flat = [i128; 4];

fn flat((p, v): &Stone, a: usize, b: usize) -> Flat {
    [p[a].into(), p[b].into(), v[a].into(), v[b].into()]
}

/// Where two paths cross in the future: both coordinates, and the positive number to divide them by.
fn crossing(one: Flat, other: Flat) -> Option<[i128; 3]> {
    let [[a, b, c], [d, e, f]] = [one, other].map(|[x, y, vx, vy]| [vy, -vx, vy * x - vx * y]);
    let sign = (a * e - b * d).signum();
    let [x, y, scale] = [c * e - b * f, a * f - c * d, a * e - b * d].map(|n| n * sign);
    let is_ahead = |[px, py, vx, vy]: Flat| (x - px * scale) * vx + (y - py * scale) * vy >= 0;
    (scale > 0 && is_ahead(one) && is_ahead(other)).then_some([x, y, scale])
}

#[day(24, part = 1, variant = "plain", input = super, with(low = 200_000_000_000_000, high = 400_000_000_000_000))]
fn crossings(stones: &[Stone], low: i128, high: i128) -> usize {
    let pairs = stones.iter().map(|stone| flat(stone, 0, 1)).array_combinations();
    let is_inside =
        |&[x, y, scale]: &[i128; 3]| low * scale <= x.min(y) && x.max(y) <= high * scale;
    pairs.filter_map(|[one, other]| crossing(one, other)).filter(is_inside).count()
}

/// To a rock of the right velocity, all stones seem to fly through the place where it started.
#[day(24, part = 2, variant = "plain", input = super)]
fn throw(stones: &[Stone]) -> Result<i128> {
    let mut reach = 0;
    loop {
        reach = 2 * reach + 1;
        limit(reach, 511, "units of speed for the rock")?;
        let speeds = -reach..=reach;
        let throws = |axis| {
            iproduct!(speeds.clone(), speeds.clone()).filter_map(move |(va, vb)| {
                let seen = stones.iter().map(|stone| flat(stone, 0, axis));
                let seen = seen.map(|[x, y, vx, vy]| [x, y, vx - va, vy - vb]);
                let [x, y, scale] =
                    seen.clone().take(6).array_combinations().find_map(|[s, t]| crossing(s, t))?;
                let (x, y) = (x / scale, y / scale);
                let passes = |[px, py, vx, vy]: Flat| (x - px) * vy == (y - py) * vx;
                seen.clone().all(passes).then_some([x, y, va, vb])
            })
        };
        for ([x, y, vx, vy], [x2, z, vx2, vz]) in
            throws(1).cartesian_product(throws(2).collect_vec())
        {
            let is_hit = |stone: &Stone| {
                let [py, pz, sy, sz] = flat(stone, 1, 2);
                (y - py) * (sz - vz) == (z - pz) * (sy - vy)
            };
            if (x, vx) == (x2, vx2) && stones.iter().all(is_hit) {
                return Ok(x + y + z);
            }
        }
    }
}

unusual_inputs!(
    24,
    [
        // Paths along the axes, which cross on a corner of the area, or just outside it.
        Unusual::new("0, 5, 0 @ 1, 0, 0\n9, 0, 0 @ 0, 1, 0")
            .with("low", 5)
            .with("high", 9)
            .gives(1, 1),
        Unusual::new("0, 5, 0 @ 1, 0, 0\n9, 0, 0 @ 0, 1, 0")
            .with("low", 5)
            .with("high", 8)
            .gives(1, 0),
        // They cross a third of a unit past the area's edge, which a float cannot tell.
        Unusual::new("9000000000000000000, 1, 0 @ 1, 3, 0\n8999999999999999990, 2, 0 @ 1, 0, 0")
            .with("low", 0)
            .with("high", 9_000_000_000_000_000_000_i64)
            .gives(1, 0),
        Unusual::new("0, 0, 0 @ 1, 1, 0\n5, 5, 0 @ 2, 2, 0")
            .refused(1, "overlap")
            .refused(2, "too few"),
        Unusual::new("0, 0, 0 @ -1, -1, 0\n5, 5, 0 @ 2, 2, 0").gives(1, 0),
        Unusual::new("1, 2, 3 @ 4, 5, 7\n9, 1, 4 @ 2, 8, 1\n5, 7, 1 @ 3, 1, 9\n8, 8, 2 @ 1, 6, 2")
            .refused(2, "no throw"),
    ]
);
