//! Times that can be compared on a busy machine.

use std::hint::black_box;
use std::time::{Duration, Instant};

const TIME_PER_ROW: Duration = Duration::from_secs(1);
const FEWEST_ROUNDS: usize = 10;

/// How long one call takes, without dropping its result.
pub fn once<'t, T>(read: impl Fn(&'t str) -> T, text: &'t str) -> Duration {
    let start = Instant::now();
    let value = black_box(read(black_box(text)));
    let elapsed = start.elapsed();
    drop(value);
    elapsed
}

/// The best time of each contender, in nanoseconds. They take turns, so all meet the same conditions.
pub fn best(contenders: &[&dyn Fn() -> Duration]) -> Vec<f64> {
    let mut best = vec![Duration::MAX; contenders.len()];
    let start = Instant::now();
    let mut rounds = 0;
    while rounds < FEWEST_ROUNDS || start.elapsed() < TIME_PER_ROW {
        for (best, contender) in best.iter_mut().zip(contenders) {
            // The first run pays for the caches and the heap that the contender before it left.
            *best = contender().min(contender()).min(*best);
        }
        rounds += 1;
    }
    best.iter().map(|time| time.as_secs_f64() * 1e9).collect()
}
