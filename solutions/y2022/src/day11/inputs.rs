//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::plain::with_relief;

const REAL_COUNT: usize = 8;

/// Troops are drawn until one keeps its worry levels within 53 bits in part 1, as real ones do.
/// One small troop in four is odd: any divisors, any operations, empty hands, and throws to anyone.
#[generator(11, seed = 10)]
fn notes(rng: &mut Rng, scale: f64) -> String {
    let is_odd = rng.chance(0.25) && scale < 1.0;
    let count = scaled(REAL_COUNT, scale, 3);
    let mut is_tame = false;
    loop {
        let text = troop(rng, count, is_odd, is_tame);
        if with_relief(&text, 1 << 53).is_ok() {
            return text;
        }
        // A troop like a real one is never tame, and others might be drawn for very long.
        is_tame = (is_odd || count != REAL_COUNT) && rng.chance(0.05);
    }
}

/// No operation in a tame troop outgrows the relief.
fn troop(rng: &mut Rng, count: usize, is_odd: bool, is_tame: bool) -> String {
    let mut primes = [2, 3, 5, 7, 11, 13, 17, 19];
    rng.shuffle(&mut primes);
    // A monkey's role is its place in the ring, and in a usual troop it also picks its operation.
    let mut roles = (0..count).collect_vec();
    rng.shuffle(&mut roles);
    let with_role = (0..count).sorted_by_key(|&number| roles[number]).collect_vec();
    let largest_divisor: u64 = *rng.pick(&[4, 30, 30, 1 << 40]);

    let monkey = |(number, role): (usize, usize)| {
        let held = rng.range(if is_odd { 0..=8 } else { 1..=8 });
        let least = if is_odd { 0 } else { 50 };
        let items = (0..held).map(|_| rng.range(least..=99).to_string()).join(", ");
        let kind = if is_odd { rng.range(0..8) } else { role };
        let operation = match kind {
            0 if !is_tame => "* old".to_owned(),
            2 | 6 if !is_tame => format!("* {}", rng.pick(&primes)),
            3 if is_odd => "+ old".to_owned(),
            4 if is_odd => format!("* {}", rng.range(0..=3)),
            _ => format!("+ {}", rng.range(1..=8)),
        };
        let divisor =
            if is_odd && number < 4 { rng.range(1..=largest_divisor) } else { primes[number % 8] };
        // Real monkeys stand in a ring and throw one or two places on, to the one that squares
        // only when a test passes.
        let mut hops = if is_odd { [(); 2].map(|()| rng.range(1..count)) } else { [1, 2] };
        let reaches_squarer = |hop: usize| (role + hop).is_multiple_of(count);
        if reaches_squarer(hops[1]) || (!reaches_squarer(hops[0]) && rng.chance(0.7)) {
            hops.reverse();
        }
        let [yes, no] = hops.map(|hop| with_role[(role + hop) % count]);
        format!(
            "Monkey {number}:\n  Starting items: {items}\n  Operation: new = old {operation}\n  \
             Test: divisible by {divisor}\n    If true: throw to monkey {yes}\n    \
             If false: throw to monkey {no}\n"
        )
    };
    roles.iter().copied().enumerate().map(monkey).join("\n")
}

/// A monkey with one item, which throws to `target` whatever the test says.
fn monkey(number: u64, operation: &str, divisor: u64, target: u64) -> String {
    format!(
        "Monkey {number}:\n  Starting items: 40\n  Operation: new = old {operation}\n  \
         Test: divisible by {divisor}\n    If true: throw to monkey {target}\n    \
         If false: throw to monkey {target}\n\n"
    )
}

fn with_second(number: u64, operation: &str, divisor: u64, target: u64) -> Unusual {
    Unusual::new(monkey(0, "+ 1", 2, 1) + &monkey(number, operation, divisor, target))
}

/// Each divisor fills a word. Every monkey sees every item in each round, but for the first.
fn ring(count: u64) -> Unusual {
    let notes = (0..count).map(|at| monkey(at, "+ 1", u64::MAX - at, (at + 1) % count)).join("");
    Unusual::new(notes).gives(2, 10_000 * count * (10_000 * count - 1))
}

unusual_inputs!(
    11,
    [
        with_second(1, "+ 1", 0, 0).refused(1, "division by zero"),
        with_second(1, "+ 1", 3, 1).refused(1, "throws to itself"),
        with_second(1, "+ 1", 3, 2).refused(1, "missing monkey 2"),
        with_second(5, "+ 1", 3, 0).refused(1, "where monkey 1 should"),
        // Monkey 0 sees one item in the first round and both ever after. Monkey 1 always sees both.
        with_second(1, "* old", 3, 0).refused(1, "too large").gives(2, 19_999 * 20_000),
        ring(2),
        ring(6).slow(),
        ring(17).slow(),
    ]
);
