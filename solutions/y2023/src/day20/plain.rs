//! Presses the button, passes on every pulse by name, and keeps a log of them all.

use std::collections::{HashMap, HashSet, VecDeque};

use aoc_core::limit;
use aoc_core::prelude::*;

const MOST_PRESSES: u64 = 20_000;

#[derive(Clone, Copy)]
struct Pulse<'a> {
    press: u64,
    from: &'a str,
    to: &'a str,
    is_high: bool,
}

#[day(20, part = 1, variant = "plain")]
fn low_times_high(text: &str) -> Result<usize> {
    let log = run(text, 1000)?;
    let high = log.iter().filter(|pulse| pulse.is_high).count();
    let low = log.len() - high;
    Ok(low * high)
}

#[day(20, part = 2, variant = "plain")]
fn presses_for_rx(text: &str) -> Result<u64> {
    match run(text, MOST_PRESSES)?.iter().find(|pulse| pulse.to == "rx" && !pulse.is_high) {
        Some(pulse) => Ok(pulse.press),
        None => {
            Err(Error::over_limit(format!("the input passes the limit of {MOST_PRESSES} presses")))
        }
    }
}

fn run(text: &str, presses: u64) -> Result<Vec<Pulse<'_>>> {
    let lines: Vec<(&str, Vec<&str>)> = parse!(text, lines("{:any} -> {, ...}"))?;
    let mut modules = HashMap::new();
    // For each module, whether the last pulse from each of its inputs was high.
    let mut memories: HashMap<&str, HashMap<&str, bool>> = HashMap::new();
    for (label, destinations) in &lines {
        let name = label.trim_start_matches(['%', '&']);
        modules.insert(name, (label, destinations));
        for &to in destinations {
            memories.entry(to).or_default().insert(name, false);
        }
    }

    let mut switched_on = HashSet::new();
    let mut log = Vec::new();
    for press in 1..=presses {
        let from_button = Pulse { press, from: "button", to: "broadcaster", is_high: false };
        let mut pulses = VecDeque::from([from_button]);
        while let Some(pulse) = pulses.pop_front() {
            log.push(pulse);
            limit(log.len() + pulses.len(), 5_000_000, "pulses")?;
            let name = pulse.to;
            let Some(&(label, destinations)) = modules.get(name) else { continue };
            let is_high = match label.chars().next() {
                Some('%') if pulse.is_high => continue,
                Some('%') => {
                    let was_on = switched_on.remove(name);
                    if !was_on {
                        switched_on.insert(name);
                    }
                    !was_on
                }
                Some('&') => {
                    let memory = memories.entry(name).or_default();
                    memory.insert(pulse.from, pulse.is_high);
                    memory.values().any(|&was_high| !was_high)
                }
                _ => pulse.is_high,
            };
            pulses.extend(destinations.iter().map(|&to| Pulse { press, from: name, to, is_high }));
        }
    }
    Ok(log)
}
