//! Monkey in the Middle: items never affect each other, so follow one at a time.
//!
//! Without relief, only a worry level's remainders by the divisors matter. An item then has finitely
//! many states, and soon runs round a cycle, often one that another item has found. So the round
//! from each state is played once, and counted as many times as items pass through it.
//! With relief, division spoils the remainders, so part 1 keeps whole levels.

mod reference;

use std::hash::Hash;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use num_integer::gcd;
use rustc_hash::FxHashMap;

const ROUNDS: usize = 10_000;

#[derive(Debug)]
struct Monkey {
    items: Vec<u64>,
    /// It multiplies by the first, where `None` stands for `old`, and adds the second.
    operation: (Option<u64>, u64),
    divisor: u64,
    /// Who gets an item that fails the test, and who gets one that passes.
    targets: [usize; 2],
}

impl Monkey {
    fn inspect(&self, old: u128) -> u128 {
        let (factor, term) = self.operation;
        old * factor.map_or(old, u128::from) + u128::from(term)
    }
}

#[input]
fn monkeys(text: &str) -> Result<Vec<Monkey>> {
    let notes: Vec<(usize, Monkey)> = parse!(text,
        sections(" Monkey {number}:
              Starting items: {items, ...}
              Operation: new = old {operation:operation}
              Test: divisible by {divisor}
                If true: throw to monkey {yes}
                If false: throw to monkey {no}"
            => (number, Monkey { items, operation, divisor, targets: [no, yes] })),
        operation = one_of("+ {n}" => (Some(1), n), "+ old" => (Some(2), 0),
            "* {n}" => (Some(n), 0), "* old" => (None, 0)))?;
    for (place, (number, monkey)) in notes.iter().enumerate() {
        ensure!(*number == place, "monkey {number} stands where monkey {place} should");
        ensure!(monkey.divisor > 0, "monkey {number} tests for division by zero");
        for target in monkey.targets {
            ensure!(target != place, "monkey {number} throws to itself, so its turn may never end");
            ensure!(target < notes.len(), "monkey {number} throws to a missing monkey {target}");
        }
    }
    Ok(notes.into_iter().map(|(_, monkey)| monkey).collect())
}

#[day(11, part = 1, answer = 31304)]
#[example(answer = 12876)]
fn business_with_relief(monkeys: &[Monkey]) -> u128 {
    let mut inspections = vec![0; monkeys.len()];
    for (holder, worry) in items(monkeys) {
        let mut worry = u128::from(worry);
        (0..20).fold(holder, |holder, _| {
            round(monkeys, holder, |holder| {
                inspections[holder] += 1;
                worry = monkeys[holder].inspect(worry) / 3;
                remainder(worry, monkeys[holder].divisor) == 0
            })
        });
    }
    inspections.into_iter().k_largest(2).product()
}

#[day(11, part = 2, answer = 7492979555)]
#[example(answer = 3399496685)]
fn business_without_relief(monkeys: &[Monkey]) -> Result<u128> {
    // One common multiple of all the divisors, or several where one would not fit in a word.
    let (mut moduli, mut places) = (Vec::new(), Vec::new());
    for &Monkey { divisor, .. } in monkeys {
        let widen = |modulus: u64| modulus.checked_mul(divisor / gcd(modulus, divisor));
        let fitting =
            moduli.iter().enumerate().find_map(|(i, &modulus)| Some((i, widen(modulus)?)));
        let (place, modulus) = fitting.unwrap_or((moduli.len(), divisor));
        moduli.resize(moduli.len().max(place + 1), 1);
        moduli[place] = modulus;
        places.push(place);
    }
    // Items share their rounds in batches, which bounds the memory.
    let mut inspections = vec![0; monkeys.len()];
    for batch in &items(monkeys).chunks(64) {
        let count = |monkey: usize, items: usize| inspections[monkey] += items as u128;
        match moduli.len() {
            1 => follow(monkeys, &moduli, &places, batch.map(|(at, worry)| (at, [worry])), count)?,
            n => follow(monkeys, &moduli, &places, batch.map(|(at, w)| (at, vec![w; n])), count)?,
        }
    }
    Ok(inspections.into_iter().k_largest(2).product())
}

/// The round that starts with an item at one monkey and one worry level.
struct Round<Worry> {
    state: (usize, Worry),
    /// The round that follows, once this one has been played.
    next: Option<usize>,
    /// The latest item to come this way. If it comes again, it is in a cycle.
    last_item: Option<usize>,
    passes: usize,
}

/// Tells `count` how often monkeys inspect the `items`. A worry level is its remainders by the `moduli`,
/// and `places` tells each monkey which of them its divisor divides.
fn follow<Worry: AsMut<[u64]> + Clone + Eq + Hash>(
    monkeys: &[Monkey],
    moduli: &[u64],
    places: &[usize],
    items: impl Iterator<Item = (usize, Worry)>,
    mut count: impl FnMut(usize, usize),
) -> Result<()> {
    let (mut rounds, mut inspectors, mut path) = (Vec::new(), Vec::new(), Vec::new());
    let mut numbers = FxHashMap::with_capacity_and_hasher(3000, <_>::default());
    let mut number_of = |state: (usize, Worry), rounds: &mut Vec<_>| {
        *numbers.entry(state.clone()).or_insert_with(|| {
            rounds.push(Round { state, next: None, last_item: None, passes: 0 });
            rounds.len() - 1
        })
    };
    for (item, state) in items.enumerate() {
        let mut now = number_of(state, &mut rounds);
        while rounds[now].last_item.replace(item) != Some(item) && path.len() < ROUNDS {
            path.push(now);
            let next = rounds[now].next.unwrap_or_else(|| {
                let (holder, mut worry) = rounds[now].state.clone();
                let holder = round(monkeys, holder, |holder| {
                    inspectors.push((now, holder));
                    for (level, &modulus) in worry.as_mut().iter_mut().zip(moduli) {
                        *level = remainder(monkeys[holder].inspect((*level).into()), modulus);
                    }
                    worry.as_mut()[places[holder]].is_multiple_of(monkeys[holder].divisor)
                });
                number_of((holder, worry), &mut rounds)
            });
            now = *rounds[now].next.insert(next);
        }
        limit(inspectors.len() * moduli.len(), 50_000_000, "different worry levels")?;
        // The remaining rounds go round the end of the path.
        let start = path.iter().position(|&round| round == now).unwrap_or(ROUNDS);
        let lap = path.len() - start;
        for (done, round) in path.drain(..).enumerate() {
            rounds[round].passes += if done < start { 1 } else { (ROUNDS - done).div_ceil(lap) };
        }
    }
    inspectors.into_iter().for_each(|(round, monkey)| count(monkey, rounds[round].passes));
    Ok(())
}

/// Who holds an item after one round. A monkey further on has its turn in the same round.
fn round(monkeys: &[Monkey], mut holder: usize, mut passes: impl FnMut(usize) -> bool) -> usize {
    loop {
        let target = monkeys[holder].targets[usize::from(passes(holder))];
        if target < holder {
            return target;
        }
        holder = target;
    }
}

/// Dividing 64 bits is several times faster than dividing 128.
fn remainder(number: u128, divisor: u64) -> u64 {
    u64::try_from(number).map_or_else(|_| (number % u128::from(divisor)) as u64, |n| n % divisor)
}

/// Each item's first holder and worry level.
fn items(monkeys: &[Monkey]) -> impl Iterator<Item = (usize, u64)> {
    let held = monkeys.iter().enumerate();
    held.flat_map(|(holder, monkey)| monkey.items.iter().map(move |&worry| (holder, worry)))
}
