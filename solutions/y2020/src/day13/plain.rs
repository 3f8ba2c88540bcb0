//! Sieve: step through the times that suit the buses so far, until one suits the next bus too.

use super::*;

#[day(13, part = 2, variant = "plain")]
fn sieve(notes: &Notes) -> Result<i128> {
    let mut time: i128 = 0;
    let mut period: i128 = 1;
    let total: i128 = notes.buses.iter().map(|bus| i128::from(bus.id)).sum();
    aoc_core::limit(total, 20_000_000, "for the sum of the IDs")?;
    for bus in &notes.buses {
        let id = i128::from(bus.id);
        let mut times = (0..id).map(|laps| time + laps * period);
        let suitable = times.find(|time| (time + i128::from(bus.place)) % id == 0);
        time = suitable.ok_or("the buses never leave in step")?;
        period *= (1..id).find(|laps| laps * period % id == 0).unwrap_or(id);
    }
    Ok(time)
}
