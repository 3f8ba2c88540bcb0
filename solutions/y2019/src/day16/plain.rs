//! Works out every digit of every phase.

use aoc_core::limit;
use aoc_core::prelude::*;

#[day(16, part = 1, variant = "plain", input = super, with(phases = 100))]
#[ignore = "slow without optimisation"]
fn first_digits(signal: &[u8], phases: usize) -> Result<String> {
    limit(signal.len() * signal.len() * phases, 300_000_000, "products")?;
    let mut digits = signal.to_vec();
    for _ in 0..phases {
        let output = |place: usize| {
            let term = |(index, &digit): (usize, &u8)| {
                i32::from(digit) * [0, 1, 0, -1][(index + 1) / (place + 1) % 4]
            };
            (digits.iter().enumerate().map(term).sum::<i32>().abs() % 10) as u8
        };
        digits = (0..digits.len()).map(output).collect();
    }
    Ok(super::spell(digits.get(..8).ok_or("the signal is too short")?))
}

#[day(16, part = 2, variant = "plain", input = super, with(phases = 100))]
#[ignore = "slow without optimisation"]
fn message(signal: &[u8], phases: usize) -> Result<String> {
    let offset: usize = super::spell(signal.get(..7).ok_or("the signal is too short")?).parse()?;
    let length = signal.len() * 10_000;
    limit(length, 2 * offset, "digits, twice the offset")?;
    limit(length.saturating_sub(offset) * phases, 400_000_000, "sums")?;
    let mut tail: Vec<u8> = (offset..length).map(|place| signal[place % signal.len()]).collect();
    for _ in 0..phases {
        let mut sum: u64 = 0;
        for digit in tail.iter_mut().rev() {
            sum += u64::from(*digit);
            *digit = (sum % 10) as u8;
        }
    }
    Ok(super::spell(tail.get(..8).ok_or("the message lies beyond the signal")?))
}
