//! Flawed Frequency Transmission: eight digits of a signal after 100 phases, and then of that signal 10,000 times over.
//!
//! `transmission_phases` is the general method, which is exact for any offset. On a real-sized signal, with its 6.5
//! million digits, an early offset takes it some seconds. Its limits are 20 million digits, and a billion for the digits
//! from the offset on times the phases.
//!
//! Real offsets lie in the second half. There the pattern is all ones, so a phase just replaces each digit by the sum
//! from it to the end. `second_half` does all the phases of that at once.

use aoc_common::transmission_phases;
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
const MOST_REPEATED_DIGITS: usize = 20_000_000;
const MOST_NEW_DIGITS: usize = 1_000_000_000;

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
    by_phases(signal.to_vec(), 0, phases)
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
        limit(length, MOST_REPEATED_DIGITS, "digits in the repeated signal")?;
        return by_phases(signal.repeat(REPEATS), offset, phases);
    }
    limit(phases, MOST_PHASES, "phases")?;
    Ok(spell(&second_half::message(signal, length, offset, phases)))
}

/// The message at `offset`, by working out every digit from there on in every phase.
fn by_phases(mut signal: Vec<u8>, offset: usize, phases: usize) -> Result<String> {
    let new_digits = (signal.len() - offset).saturating_mul(phases);
    limit(new_digits, MOST_NEW_DIGITS, "digits in all phases together")?;
    transmission_phases(&mut signal, offset, phases);
    Ok(spell(&signal[offset..][..MESSAGE]))
}

fn spell(digits: &[u8]) -> String {
    digits.iter().map(|digit| char::from(b'0' + digit)).collect()
}
