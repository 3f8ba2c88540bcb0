//! Steady times: many runs, each from the text, summed up by their median.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::Fault;
use super::outcome::Attempt;
use crate::process::peak_memory;

const MIN_SAMPLES: usize = 3;
const MAX_SAMPLES: usize = 100_000;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub median: Duration,
    /// Half the range of the middle half of the samples.
    pub spread: Duration,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Timings {
    /// With the time to free the parsed value.
    pub parse: Summary,
    pub parts: Vec<Summary>,
    /// Of whole runs, so not quite the sum of the others.
    pub total: Summary,
    pub samples: usize,
    /// How far the first run raised the process's peak memory, where the system tells.
    pub peak_bytes: Option<u64>,
}

/// `run` solves the whole job once, reports each case, and returns the time spent freeing its input.
pub(super) fn measure(
    budget: Duration,
    run: impl Fn(&mut dyn FnMut(Attempt)) -> Duration,
) -> Result<Timings, Fault> {
    // A sample is the parse time, then each part's.
    let sample = || {
        let (mut times, mut fault) = (vec![Duration::ZERO], None);
        let freeing = run(&mut |attempt| {
            times[0] += attempt.own_parse();
            times.push(attempt.solve);
            fault = fault.take().or(attempt.answer.err());
        });
        times[0] += freeing;
        fault.map_or(Ok(times), Err)
    };

    let (warm_up, before) = (Instant::now(), peak_memory());
    sample()?;
    let peak_bytes = peak_memory().zip(before).map(|(after, before)| after.saturating_sub(before));
    while warm_up.elapsed() < budget / 5 {
        sample()?;
    }
    let (start, mut samples) = (Instant::now(), Vec::new());
    while samples.len() < MIN_SAMPLES || (start.elapsed() < budget && samples.len() < MAX_SAMPLES) {
        samples.push(sample()?);
    }

    let column = |index: usize| Summary::of(samples.iter().map(|times| times[index]).collect());
    Ok(Timings {
        parse: column(0),
        parts: (1..samples[0].len()).map(column).collect(),
        total: Summary::of(samples.iter().map(|times| times.iter().sum()).collect()),
        samples: samples.len(),
        peak_bytes,
    })
}

impl Summary {
    fn of(mut times: Vec<Duration>) -> Self {
        times.sort_unstable();
        let quartile = |which: usize| times[times.len() * which / 4];
        Self { median: quartile(2), spread: (quartile(3) - quartile(1)) / 2 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outlier_moves_neither_median_nor_spread() {
        let summary = Summary::of([9000, 12, 10, 14, 8].map(Duration::from_micros).to_vec());
        assert_eq!((summary.median.as_micros(), summary.spread.as_micros()), (12, 2));
    }

    #[test]
    fn a_shared_parse_counts_once_and_freeing_counts_with_it() {
        let micros = Duration::from_micros;
        let timings = measure(Duration::ZERO, |report| {
            for (shares_parse, solve) in [(false, micros(20)), (true, micros(300))] {
                report(Attempt {
                    answer: Ok(String::new()),
                    parse: micros(4),
                    shares_parse,
                    solve,
                });
            }
            micros(1)
        });
        let timings = timings.unwrap();
        assert_eq!(
            [timings.parse, timings.parts[1], timings.total]
                .map(|summary| summary.median.as_micros()),
            [5, 300, 325]
        );
    }
}
