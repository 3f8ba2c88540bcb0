//! Repose Record. A shuffled log says when guards begin their shifts, fall asleep and wake up, always within the hour
//! after midnight. Each part picks a guard and the minute in which that guard most often sleeps, and multiplies the two.
//! Part 1 picks the guard who sleeps most in all, and part 2 the one who sleeps most often in any one minute.
//!
//! Sort the log by time, and count the naps of each guard in each minute. A tie that changes the answer is an error.

mod inputs;

use std::collections::BTreeMap;

use aoc_core::prelude::*;

/// For each minute of the hour, on how many nights a guard slept in it.
type Minutes = [u32; 60];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Time {
    date: [u32; 3],
    hour: u8,
    minute: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    Begins(u64),
    FallsAsleep,
    WakesUp,
}

struct Record<'a> {
    time: Time,
    event: Event,
    /// The record's year as it is written, by which an error finds the line.
    place: &'a str,
}

fn records(text: &str) -> Result<Vec<Record<'_>>> {
    parse!(text,
    lines("[{year:[0-9]+}-{month:u32}-{day:u32} {hour:u8}:{minute:usize}] {event:event}" => {
        ensure!((1..=12).contains(&month) && (1..=31).contains(&day), "there is no such date");
        ensure!(hour < 24 && minute < 60, "there is no such time");
        let time = Time { date: [year.parse::<u32>()?, month, day], hour, minute };
        Record { time, event, place: year }
    }),
    event = one_of(
        "Guard #{id} begins shift" => Event::Begins(id),
        "falls asleep" => Event::FallsAsleep,
        "wakes up" => Event::WakesUp,
    ))
}

#[input]
fn sleepers(text: &str) -> Result<BTreeMap<u64, Minutes>> {
    let mut records = records(text)?;
    records.sort_unstable_by_key(|record| (record.time, record.event));

    let mut sleepers = BTreeMap::new();
    let mut on_duty = None;
    let mut records = records.into_iter();
    while let Some(Record { time, event, place }) = records.next() {
        match event {
            Event::Begins(id) => on_duty = Some(id),
            Event::WakesUp => return Err(Error::at(place, "nobody is asleep at this time")),
            Event::FallsAsleep => {
                let id = on_duty.ok_or_else(|| Error::at(place, "no shift has begun yet"))?;
                let ends_nap = |next: &Record| {
                    let is_same_night = next.time.date == time.date && next.time.hour == 0;
                    next.event == Event::WakesUp && is_same_night
                };
                let Some(waking) = records.next().filter(ends_nap) else {
                    return Err(Error::at(place, "this nap does not end in the midnight hour"));
                };
                let minutes = sleepers.entry(id).or_insert([0; 60]);
                for nights in &mut minutes[time.minute..waking.time.minute] {
                    *nights += 1;
                }
            }
        }
    }
    Ok(sleepers)
}

fn in_all(minutes: &Minutes) -> u32 {
    minutes.iter().sum()
}

fn in_one_minute(minutes: &Minutes) -> u32 {
    minutes.iter().copied().fold(0, u32::max)
}

#[day(4, part = 1, answer = 53669, with(sleep = in_all))]
#[example(answer = 1189)]
#[day(4, part = 2, answer = 78523, with(sleep = in_one_minute))]
#[example(answer = 54)]
fn best_chance(sleepers: &BTreeMap<u64, Minutes>, sleep: fn(&Minutes) -> u32) -> Result<u64> {
    let most = sleepers.values().map(sleep).max().unwrap_or(0);
    ensure!(most > 0, "no guard ever sleeps");
    let mut answers = Vec::new();
    for (id, minutes) in sleepers.iter().filter(|(_, minutes)| sleep(minutes) == most) {
        let most_nights = in_one_minute(minutes);
        let sleepiest = (0..60).filter(|&minute| minutes[minute] == most_nights);
        answers.extend(sleepiest.map(|minute| id * minute as u64));
    }
    answers.dedup();
    ensure!(answers.len() == 1, "several guards or minutes tie for the most sleep");
    Ok(answers[0])
}
