//! Hulls with holes, and a droid that runs springscript on them.

use aoc_common::intcode::assemble;
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// A stretch is five tiles of ground, nine that may be holes, and then ground.
type Stretch = [bool; 27];
/// Says from the tiles ahead whether to jump.
type Rule = fn([bool; 9]) -> bool;

/// The rules that people use on real hulls. A stretch is kept only if they all get across.
const WALKING: [Rule; 2] =
    [|[a, b, c, d, ..]| !(a && b && c) && d, |[a, _, c, d, ..]| !a || (!c && d)];
const RUNNING: [Rule; 2] = [
    |[a, b, c, d, e, _, _, h, _]| !(a && b && c) && d && (e || h),
    |[a, b, c, d, _, _, _, h, _]| !a || (!(b && c) && d && h),
];

#[generator(21, seed = 1)]
fn hull(rng: &mut Rng, scale: f64) -> String {
    let walk = stretches(rng, scaled(7, scale, 1), 5, &[WALKING, RUNNING].concat());
    let run = stretches(rng, scaled(100, scale, 1), 9, &RUNNING);
    program(
        &walk,
        &run,
        [rng.range(19_000_000..20_000_000), rng.range(1_100_000_000..1_200_000_000)],
    )
}

fn stretches(rng: &mut Rng, count: usize, length: usize, rules: &[Rule]) -> Vec<Stretch> {
    let random = || {
        std::array::from_fn(|tile| {
            tile != 5 && (!(5..5 + length).contains(&tile) || rng.chance(0.5))
        })
    };
    std::iter::repeat_with(random)
        .filter(|stretch| rules.iter().all(|&rule| gets_across(stretch, rule)))
        .take(count)
        .collect()
}

fn gets_across(stretch: &Stretch, rule: Rule) -> bool {
    let mut droid = 0;
    while droid < 17 && stretch[droid] {
        let ahead = std::array::from_fn(|sensor| stretch[droid + 1 + sensor]);
        droid += if rule(ahead) { 4 } else { 1 };
    }
    stretch[droid]
}

fn program(walk: &[Stretch], run: &[Stretch], damage: [i64; 2]) -> String {
    let hull: Vec<i64> =
        walk.iter().chain(run).flatten().map(|&is_ground| is_ground.into()).collect();
    assemble(
        include_str!("droid.asm"),
        &[
            ("HULL", &hull),
            ("WALK_END", &[walk.as_flattened().len() as i64]),
            ("RUN_END", &[hull.len() as i64]),
            ("WALK_DAMAGE", &damage[..1]),
            ("RUN_DAMAGE", &damage[1..]),
            ("OPERATIONS", &[0; 15]),
            ("SOURCES", &[0; 15]),
            ("TARGETS", &[0; 15]),
            ("REGISTERS", &[0; 128]),
        ],
    )
}

fn with_holes(holes: &[usize]) -> Unusual {
    Unusual::new(program(&[std::array::from_fn(|tile| !holes.contains(&tile))], &[], [1000, 2000]))
}

unusual_inputs!(
    21,
    [
        // Only the latest jump gets across this one.
        with_holes(&[5, 7, 10]).gives(1, 1000).gives(2, 2000),
        with_holes(&[5, 6, 7, 8]).refused(1, "no damage").refused(2, "no damage"),
    ]
);
