//! Never Tell Me The Odds: cross products of whole numbers tell where two paths meet, with no rounding.
//!
//! The rock hits a stone only if (P - p) × (V - v) = 0. The term P × V is the same for all stones, so the
//! difference of two stones' equations is linear. Those are solved modulo a large prime, which keeps the
//! numbers small, and the throw that comes out is then checked against every stone.

mod reference;

use aoc_core::prelude::*;
use itertools::Itertools;
use num_integer::Integer;
use rayon::prelude::*;

const PRIME: i128 = (1 << 63) - 25;
const PLANES: [(usize, usize); 3] = [(0, 1), (1, 2), (2, 0)];

/// The position and the velocity.
type Stone = ([i64; 3], [i32; 3]);

#[input]
fn stones(text: &str) -> Result<Vec<Stone>> {
    parse!(text, lines("{, ... as _} @ {, ... as _}"))
}

#[day(24, part = 1, answer = 23187, with(low = 200_000_000_000_000, high = 400_000_000_000_000))]
#[example(answer = 7, with(low = 10, high = 60))]
fn crossings(stones: &[Stone], low: i64, high: i64) -> Result<usize> {
    let later = |i: usize| {
        stones[i + 1..].iter().map(move |other| cross_within(&stones[i], other, low, high))
    };
    let crossings = (0..stones.len()).into_par_iter().map(|i| later(i).sum::<Option<usize>>());
    Ok(crossings.sum::<Option<_>>().ok_or("two paths overlap, so they cross at no one place")?)
}

/// 1 if the paths cross between `low` and `high`, 0 if they do not, and `None` if they overlap.
fn cross_within(one: &Stone, other: &Stone, low: i64, high: i64) -> Option<usize> {
    let (&([x, y, _], [vx, vy, _]), &([x2, y2, _], [vx2, vy2, _])) = (one, other);
    let turn = i64::from(vx) * i64::from(vy2) - i64::from(vy) * i64::from(vx2);
    let sign = turn >> 63 | 1;
    let (dx, dy, turn) = (wide((x2 - x) * sign), wide((y2 - y) * sign), wide(turn * sign));
    // The stones reach the crossing at these times, divided by `turn`.
    let (time, time2) = (dx * wide(vy2) - dy * wide(vx2), dx * wide(vy) - dy * wide(vx));
    if turn == 0 {
        let toward = |vx, vy| dx * wide(vx) + dy * wide(vy);
        let meet = (dx, dy) == (0, 0) || toward(vx, vy) > 0 || toward(vx2, vy2) < 0;
        return (time != 0 || time2 != 0 || !meet).then_some(0);
    }
    let is_inside = |start: i64, speed: i32| {
        // 96 bits times 32 cannot wrap, and checking it would take most of the day's time.
        let past_low = wide(start - low) * turn + time.wrapping_mul(wide(speed));
        (0 <= past_low) & (past_low <= wide(high - low) * turn)
    };
    Some(usize::from((time >= 0) & (time2 >= 0) & is_inside(x, vx) & is_inside(y, vy)))
}

#[day(24, part = 2, answer = 886258133842171)]
#[example(answer = 93)]
fn throw(stones: &[Stone]) -> Result<i128> {
    let stones = stones.iter().map(|(p, v)| (p.map(wide), v.map(wide))).collect_vec();
    // The factors of the rock's position and velocity, and the other side of the equation.
    let equations = stones.iter().tuple_windows().flat_map(|((p, v), (q, w))| {
        PLANES.map(|(a, b)| {
            let mut row = [0; 7];
            (row[a], row[b]) = (v[b] - w[b], w[a] - v[a]);
            (row[3 + a], row[3 + b]) = (q[b] - p[b], p[a] - q[a]);
            row[6] = (p[a] * v[b] - p[b] * v[a]) - (q[a] * w[b] - q[b] * w[a]);
            row.map(|n| n % PRIME)
        })
    });
    let rock =
        solve(equations).ok_or("the stones are too few, or too much alike, to fix one throw")?;
    let is_hit = |(p, v): &([i128; 3], [i128; 3])| {
        let [gap, speed] =
            [[0, 1, 2].map(|a| p[a] - rock[a]), [0, 1, 2].map(|a| rock[3 + a] - v[a])];
        PLANES.iter().all(|&(a, b)| gap[a] * speed[b] == gap[b] * speed[a])
            && (gap == [0; 3] || (0..3).all(|a| gap[a].signum() == speed[a].signum()))
    };
    ensure!(
        stones.iter().all(is_hit),
        "no throw in whole numbers of up to 18 digits hits every stone"
    );
    Ok(rock[..3].iter().sum())
}

/// Gauss-Jordan elimination, on as many equations as it takes. The unknowns come out nearest to zero.
fn solve(equations: impl Iterator<Item = [i128; 7]>) -> Option<[i128; 6]> {
    let clear = |row: [i128; 7], by: [i128; 7], unknown: usize| {
        std::array::from_fn(|i| (row[i] * by[unknown] - by[i] * row[unknown]) % PRIME)
    };
    let mut solved: Vec<(usize, [i128; 7])> = Vec::new();
    for row in equations {
        let row = solved.iter().fold(row, |row, &(unknown, by)| clear(row, by, unknown));
        if let Some(unknown) = (0..6).find(|&unknown| row[unknown] != 0) {
            solved.iter_mut().for_each(|(_, other)| *other = clear(*other, row, unknown));
            solved.push((unknown, row));
        }
        if solved.len() == 6 {
            break;
        }
    }
    let values = solved.into_iter().sorted().map(|(unknown, row)| {
        let inverse = row[unknown].rem_euclid(PRIME).extended_gcd(&PRIME).x;
        (row[6] * inverse + PRIME / 2).rem_euclid(PRIME) - PRIME / 2
    });
    values.collect_array()
}

fn wide(number: impl Into<i128>) -> i128 {
    number.into()
}
