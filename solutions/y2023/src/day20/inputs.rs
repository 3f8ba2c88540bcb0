//! Circuits of binary counters and nothing else. As in real ones, the periods are different primes
//! with the same number of bits.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};

/// A module's label, such as `%ab`, and its destinations.
type Line<'a> = (String, Vec<&'a str>);

#[generator(20, seed = 1)]
fn circuit(rng: &mut Rng, scale: f64) -> String {
    // A real circuit has four counters of 12 bits. Four of 15 still give an answer of 64 bits.
    let counters = scaled(4, scale.sqrt(), 2).min(4);
    let bits = scaled(12, scale.cbrt(), 3).min(15);
    let mut periods = (1 << (bits - 1)..1 << bits).filter(|&n| is_prime(n)).collect_vec();
    rng.shuffle(&mut periods);
    periods.truncate(counters);

    let names = iproduct!('a'..='z', 'a'..='z').map(|(a, b)| format!("{a}{b}"));
    let mut names = names.filter(|name| name != "rx").collect_vec();
    rng.shuffle(&mut names);
    let last = &names[0];
    // The stock input depends on the counters' names starting at the third.
    let mut lines = vec![(format!("&{last}"), vec!["rx"])];
    let mut first_bits = Vec::new();
    for (names, period) in names[2..].chunks(bits + 2).zip(periods) {
        let chain = &names[2..];
        lines.extend(counter(period, chain, &names[0], &names[1], last));
        first_bits.push(chain[0].as_str());
    }
    lines.push(("broadcaster".into(), first_bits));

    rng.shuffle(&mut lines);
    let mut text = String::new();
    for (label, mut destinations) in lines {
        rng.shuffle(&mut destinations);
        text += &format!("{label} -> {}\n", destinations.join(", "));
    }
    text
}

fn is_prime(number: u64) -> bool {
    (2..=number.isqrt()).all(|factor| !number.is_multiple_of(factor))
}

fn counter<'a>(
    period: u64,
    chain: &'a [String],
    hub: &'a str,
    inverter: &'a str,
    last: &'a str,
) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    let mut fed_by_hub = vec![chain[0].as_str(), inverter];
    for (place, bit) in chain.iter().enumerate() {
        let mut fed_by_bit = Vec::from_iter(chain.get(place + 1).map(String::as_str));
        if period & (1 << place) != 0 {
            fed_by_bit.push(hub);
        } else {
            fed_by_hub.push(bit);
        }
        lines.push((format!("%{bit}"), fed_by_bit));
    }
    lines.push((format!("&{hub}"), fed_by_hub));
    lines.push((format!("&{inverter}"), vec![last]));
    lines
}

unusual_inputs!(
    20,
    [
        Unusual::new("broadcaster -> rx").gives(1, 0).gives(2, 1),
        Unusual::new("broadcaster -> a\n%a -> b\n%b -> rx").gives(1, 2750 * 750).gives(2, 4),
        Unusual::new("broadcaster -> a\n%a -> b").gives(1, 2500 * 500).refused(2, "no `rx`"),
        Unusual::new("broadcaster -> a\n&a -> a").refused(1, "pulses").slow(),
        // A counter to three, but a flip-flop is in the place of the last conjunction.
        Unusual::new("broadcaster -> a\n%a -> b, h\n%b -> h\n&h -> a, i\n&i -> z\n%z -> rx")
            .gives(2, 2),
        Unusual::new("%a -> rx").refused(1, "no broadcaster"),
        Unusual::new("broadcaster -> rx, rx").refused(1, "listed twice"),
    ]
);
