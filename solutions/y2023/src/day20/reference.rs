//! Pulse Propagation: press the button and pass on every pulse.

use std::collections::{HashMap, HashSet, VecDeque};

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};

#[generator(20, seed = 1)]
fn circuit(rng: &mut Rng, scale: f64) -> String {
    let flip_flops = scaled(48, scale.sqrt() * scale.sqrt().max(1.0), 2);
    let bits = (flip_flops.isqrt() * 2).min(12);
    let counters = (flip_flops / bits).clamp(1, 44);
    // More counters than four share their counts, so that the answer stays within 64 bits.
    let is_prime = |&n: &u64| n % 2 == 1 && (2..=n.isqrt()).all(|factor| n % factor != 0);
    let mut counts = (1 << (bits - 1)..1 << bits).filter(is_prime).collect_vec();
    rng.shuffle(&mut counts);
    counts.truncate(4);

    let names = iproduct!('a'..='z', 'a'..='z').map(|(a, b)| format!("{a}{b}"));
    let mut names = names.filter(|name| name != "rx").collect_vec();
    rng.shuffle(&mut names);
    let (last, spy) = (&names[0], &names[1]);
    let (mut modules, mut firsts) = (vec![(format!("&{last}"), vec!["rx"])], Vec::new());
    for (names, count) in names[2..].chunks(bits + 2).zip(counts.iter().cycle()).take(counters) {
        let (hub, inverter, chain) = (&names[0], &names[1], &names[2..]);
        let mut reset = vec![chain[0].as_str(), inverter];
        for (place, bit) in chain.iter().enumerate() {
            let mut outputs = Vec::from_iter(chain.get(place + 1).map(String::as_str));
            if count >> place & 1 == 1 {
                outputs.push(hub)
            } else {
                reset.push(bit)
            }
            modules.push((format!("%{bit}"), outputs));
        }
        modules.extend([(format!("&{hub}"), reset), (format!("&{inverter}"), vec![last.as_str()])]);
        firsts.push(chain[0].as_str());
    }
    modules.push(("broadcaster".into(), firsts));
    // Where there is time to press the button, one more module may listen in on some others.
    if bits * counters <= 12 && rng.chance(0.7) {
        modules.iter_mut().filter(|_| rng.chance(0.4)).for_each(|module| module.1.push(spy));
        modules.push((format!("{}{spy}", rng.pick(&['%', '&'])), vec!["output"]));
    }
    rng.shuffle(&mut modules);
    let line = |(name, mut outputs): (String, Vec<&str>)| {
        rng.shuffle(&mut outputs);
        format!("{name} -> {}\n", outputs.join(", "))
    };
    modules.into_iter().map(line).collect()
}

#[day(20, part = 1, variant = "plain")]
fn low_times_high(text: &str) -> Result<usize> {
    let pulses = run(text, 1000)?;
    let high = pulses.iter().filter(|pulse| pulse.2).count();
    Ok((pulses.len() - high) * high)
}

#[day(20, part = 2, variant = "plain")]
fn presses_for_rx(text: &str) -> Result<u64> {
    let first = run(text, 20_000)?.into_iter().find(|&(_, to, is_high)| to == "rx" && !is_high);
    Ok(first.ok_or("the input passes the limit of 20000 presses")?.0)
}

/// Each pulse's press, its receiver, and whether it is high.
fn run(text: &str, presses: u64) -> Result<Vec<(u64, &str, bool)>> {
    let lines: Vec<(&str, Vec<&str>)> = parse!(text, lines("{:any} -> {, ...}"))?;
    let modules: HashMap<_, _> =
        lines.iter().map(|line| (line.0.trim_start_matches(['%', '&']), line)).collect();
    let wires = modules.iter().flat_map(|(&from, line)| line.1.iter().map(move |&to| (to, from)));
    let inputs = wires.into_group_map();
    let (mut on, mut last_pulse, mut log) = (HashSet::new(), HashMap::new(), Vec::new());
    for press in 1..=presses {
        let mut pulses = VecDeque::from([("button", "broadcaster", false)]);
        while let Some((from, to, is_high)) = pulses.pop_front() {
            log.push((press, to, is_high));
            limit(log.len() + pulses.len(), 5_000_000, "pulses")?;
            last_pulse.insert((from, to), is_high);
            let Some((label, outputs)) = modules.get(to) else { continue };
            let sends = match label.chars().next() {
                Some('%') if is_high => continue,
                Some('%') => !on.remove(to) && on.insert(to),
                Some('&') => {
                    inputs[to].iter().any(|&from| last_pulse.get(&(from, to)) != Some(&true))
                }
                _ => is_high,
            };
            pulses.extend(outputs.iter().map(|&next| (to, next, sends)));
        }
    }
    Ok(log)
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
    ]
);
