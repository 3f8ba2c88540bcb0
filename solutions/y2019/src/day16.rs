//! Flawed Frequency Transmission: eight digits of a signal after 100 phases, and then of that signal 10,000 times over.
//!
//! A digit depends only on itself and those after it, and `transmission_phase` works that out for any end of a signal.
//! That is the general method. It is exact for any offset, within a limit on the work.
//!
//! Real offsets lie in the second half. There the pattern is all ones, so a phase just replaces each digit by the sum
//! from it to the end. `second_half` does all the phases of that at once.

use aoc_common::transmission_phase;
use aoc_core::limit;
use aoc_core::prelude::*;

mod inputs;
mod plain;
mod second_half;

const MESSAGE: usize = 8;
const OFFSET_DIGITS: usize = 7;
const REPEATS: usize = 10_000;
const MOST_DIGITS: usize = 100_000;
const MOST_PHASES: usize = 2_000;
const MOST_BLOCKS: u64 = 450_000_000;

#[input]
fn signal(text: &str) -> Result<Vec<u8>> {
    let signal = parse!(text, many1(digit))?;
    limit(signal.len(), MOST_DIGITS, "digits")?;
    Ok(signal)
}

#[day(16, part = 1, answer = "29477795", with(phases = 100))]
#[example(answer = "24946142")]
fn first_digits(signal: &[u8], phases: usize) -> Result<String> {
    ensure!(signal.len() >= MESSAGE, "the signal has fewer than {MESSAGE} digits");
    by_phases(signal, signal.len(), 0, phases)
}

#[day(16, part = 2, answer = "07437880", with(phases = 100))]
#[example(answer = "82974662")]
fn message(signal: &[u8], phases: usize) -> Result<String> {
    ensure!(signal.len() >= OFFSET_DIGITS, "the signal is too short to hold an offset");
    let offset =
        signal[..OFFSET_DIGITS].iter().fold(0, |value, &digit| 10 * value + usize::from(digit));
    let length = signal.len() * REPEATS;
    ensure!(
        offset + MESSAGE <= length,
        "the message at offset {offset} lies beyond the signal's {length} digits"
    );
    if 2 * offset < length {
        return by_phases(signal, length, offset, phases);
    }
    limit(phases, MOST_PHASES, "phases")?;
    Ok(spell(&second_half::message(signal, length, offset, phases)))
}

/// The message at `offset`, when the signal is repeated to `length` digits.
fn by_phases(signal: &[u8], length: usize, offset: usize, phases: usize) -> Result<String> {
    // Each digit sums one block. In the first third it sums about length / 2p, which adds up to a logarithm.
    let doublings = (length / (3 * offset + 1)).max(1).ilog2();
    let blocks = (length - offset) as u64 + length as u64 * u64::from(doublings) / 3;
    limit(
        blocks.saturating_mul(phases as u64),
        MOST_BLOCKS,
        "sums, for a message in the first half",
    )?;

    let mut tail: Vec<u8> = (offset..length).map(|place| signal[place % signal.len()]).collect();
    let mut totals = Vec::new();
    for _ in 0..phases {
        transmission_phase(&mut tail, offset, &mut totals);
    }
    Ok(spell(&tail[..MESSAGE]))
}

fn spell(digits: &[u8]) -> String {
    digits.iter().map(|digit| char::from(b'0' + digit)).collect()
}
