//! The crab's game of 2020 day 23, on a circle that is a linked list.
//!
//! A move follows four links, each to a random place in a table too large for the nearest caches, and
//! no read can start before the last has ended. But the processor can wait for many reads at once, if
//! they do not depend on each other.
//!
//! The cups that were current in the last lap still lie in that order round the circle, so they are
//! landmarks on the way ahead. Scouts set out from some of them, and walk side by side:
//!
//! ```text
//! current
//!    v
//!    L . . L . . . L . L . . . . L . . L      L: a landmark
//!    '-----------> '-----------> '-------->   three scouts
//! ```
//!
//! That brings the stretch into the cache just before the game is played through it. The scouts change
//! nothing, so the result does not depend on where they go.

use std::hint::black_box;
use std::iter::successors;

const SCOUTS: usize = 32;
const LANDMARKS_A_SCOUT: usize = 8;
/// One cup in four is a landmark. A few more steps allow for uneven gaps.
const SCOUT_STEPS: usize = 5 * LANDMARKS_A_SCOUT;

struct Circle {
    /// For each label, the one that follows it. There is no label 0.
    next: Vec<u32>,
    current: u32,
}

impl Circle {
    fn after(&self, cup: u32) -> u32 {
        self.next[cup as usize]
    }

    /// Gives the cups that it passed: the current one, and the three that it picked up.
    #[inline]
    fn make_move(&mut self) -> [u32; 4] {
        let current = self.current;
        let first = self.after(current);
        let second = self.after(first);
        let third = self.after(second);

        let highest = self.next.len() as u32 - 1;
        let below = |label: u32| if label == 1 { highest } else { label - 1 };
        let mut destination = below(current);
        while destination == first || destination == second || destination == third {
            destination = below(destination);
        }

        self.current = self.after(third);
        self.next[current as usize] = self.current;
        self.next[third as usize] = self.after(destination);
        self.next[destination as usize] = first;
        [current, first, second, third]
    }

    fn scout(&self, landmarks: &[u32]) {
        let mut scouts = Vec::from_iter(landmarks.iter().copied().step_by(LANDMARKS_A_SCOUT));
        for _ in 0..SCOUT_STEPS {
            for scout in &mut scouts {
                *scout = self.after(*scout);
            }
        }
        // Otherwise the compiler would drop the reads, as nothing uses them.
        black_box(scouts);
    }

    fn play(&mut self, mut moves: u32, mut landmarks: Vec<u32>) {
        loop {
            let mut currents = Vec::with_capacity(landmarks.len());
            for stretch in landmarks.chunks(SCOUTS * LANDMARKS_A_SCOUT) {
                self.scout(stretch);
                let end = stretch[stretch.len() - 1];
                loop {
                    if moves == 0 {
                        return;
                    }
                    moves -= 1;
                    currents.push(self.current);
                    if self.make_move().contains(&end) {
                        break;
                    }
                }
            }
            landmarks = currents;
        }
    }
}

/// The first `wanted` cups after cup 1, once the moves are made. `cups` has the labels from 1 to its
/// length, which is at least five, with the current cup first.
pub fn cups_after_one(cups: &[u32], moves: u32, wanted: usize) -> Vec<u32> {
    // The last cup keeps this link, back to the first.
    let mut next = vec![cups[0]; cups.len() + 1];
    for &[cup, after] in cups.array_windows() {
        next[cup as usize] = after;
    }
    let mut circle = Circle { next, current: cups[0] };
    circle.play(moves, cups.to_vec());
    successors(Some(1), |&cup| Some(circle.after(cup))).skip(1).take(wanted).collect()
}
