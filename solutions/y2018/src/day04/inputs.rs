//! A shuffled log of nights, in which neither strategy meets a tie. In a longer log they give different answers.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{best_chance, in_all, in_one_minute, sleepers};

#[generator(4, seed = 1)]
fn log(rng: &mut Rng, scale: f64) -> String {
    let nights = scaled(280, scale, 2);
    loop {
        let text = any_log(rng, nights);
        let Ok(sleepers) = sleepers(&text) else { continue };
        if let Ok(first) = best_chance(&sleepers, in_all)
            && let Ok(second) = best_chance(&sleepers, in_one_minute)
            && (first != second || nights < 20)
        {
            return text;
        }
    }
}

/// The date of a night, if years had no leap day.
fn date(night: usize) -> String {
    let mut day = night % 365;
    let mut month = 1;
    for length in [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30] {
        if day < length {
            break;
        }
        day -= length;
        month += 1;
    }
    format!("{}-{month:02}-{:02}", 1518 + night / 365, day + 1)
}

fn any_log(rng: &mut Rng, nights: usize) -> String {
    let ids = Vec::from_iter((0..nights.isqrt() + 1).map(|_| rng.range(10..3500_u32)));
    let first_night = rng.range(30..80_usize);
    let mut lines = Vec::new();
    for night in first_night..first_night + nights {
        let today = date(night);
        let id = rng.pick(&ids);
        let mut earliest = 0;
        if rng.chance(0.5) {
            let minute = rng.range(45..60);
            lines.push(format!("[{} 23:{minute}] Guard #{id} begins shift\n", date(night - 1)));
        } else {
            let minute = rng.range(0..5);
            lines.push(format!("[{today} 00:{minute:02}] Guard #{id} begins shift\n"));
            earliest = minute + 1;
        }
        let mut minutes = Vec::from_iter(earliest..60);
        rng.shuffle(&mut minutes);
        minutes.truncate(2 * rng.pick(&[0, 1, 1, 1, 1, 2, 2, 3]));
        minutes.sort_unstable();
        for nap in minutes.chunks(2) {
            lines.push(format!("[{today} 00:{:02}] falls asleep\n", nap[0]));
            lines.push(format!("[{today} 00:{:02}] wakes up\n", nap[1]));
        }
    }
    rng.shuffle(&mut lines);
    lines.concat()
}

const NAP: &str = "[1518-12-31 23:50] Guard #7 begins shift\n[1519-01-01 00:20] falls asleep\n";

unusual_inputs!(
    4,
    [
        Unusual::new(format!("{NAP}[1519-01-01 00:21] wakes up")).gives(1, 140).gives(2, 140),
        Unusual::new(format!("{NAP}[1519-01-01 00:22] wakes up")).refused(1, "tie"),
        Unusual::new(NAP).refused(1, "does not end"),
        Unusual::new("[1518-03-04 00:01] Guard #7 begins shift").refused(2, "ever sleeps"),
    ]
);
