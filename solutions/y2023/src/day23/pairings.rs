//! The longest hike where every corridor goes both ways, by dynamic programming.
//!
//! Do not build the hike from its start. Sweep over the junctions in order, and decide for each
//! corridor whether the hike uses it. Half way through, the chosen corridors form separate pieces,
//! which later corridors must join up. Their loose ends lie on the *frontier*: the junctions that
//! are not done yet, but have a corridor to one that is. Here are two choices, with the same frontier:
//!
//! ```text
//!   start     ┌───┐            start ─────┐
//!     │   ┌───┘   │              ┌────────┘            done
//!     │   │       │              │   ┌───────┐
//!  ···a···b···c···d···        ···a···b···c···d···      the frontier
//! ```
//!
//! Both say: `a` leads to the start, `b` is paired with `d`, and `c` is unused. Such a summary is a
//! *pairing*. Whatever completes one of the two also completes the other. So for each pairing, keep
//! only the most steps.
//!
//! A real frontier has about seven junctions, and so there are only hundreds of pairings.

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

use super::trails::{START, Trails};

/// The pairings that are looked at, summed over all junctions.
const MOST_PAIRINGS: usize = 3_000_000;

/// A pairing has a slot for each junction of the frontier. Junction `n` has the slot `n % SLOTS`,
/// which a later junction takes over once `n` is done.
const SLOTS: usize = 16;

/// What a slot says of its junction. A loose end is marked with the slot of the other end of its
/// piece: above, `b` holds the slot of `d`. The three other marks follow, and are no slot's number.
type Mark = u8;
/// No chosen corridor touches it.
const UNUSED: Mark = 16;
/// Two do, so the hike goes through it and it can take no more.
const PASSED: Mark = 17;
/// It is the loose end of a piece that comes from the start or the goal.
const ANCHORED: Mark = 18;

/// Whether no two junctions need one slot at the same time.
pub fn is_narrow_enough(trails: &Trails) -> bool {
    let mut junctions = trails.corridors.iter().enumerate();
    junctions.all(|(from, corridors)| corridors.iter().all(|corridor| corridor.to - from < SLOTS))
}

fn slot_of(junction: usize) -> Mark {
    (junction % SLOTS) as Mark
}

pub fn longest_hike(trails: &Trails) -> Result<Option<u32>> {
    let nothing_chosen = Pairing([UNUSED; SLOTS]).with(slot_of(START), ANCHORED);
    // Each pairing comes with the total steps of its chosen corridors.
    let mut pairings = vec![(nothing_chosen, 0)];
    let mut longest_by_pairing = FxHashMap::default();
    let mut longest = None;
    let mut looked_at = 0;
    for (junction, corridors) in trails.corridors.iter().enumerate() {
        let here = slot_of(junction);
        for corridor in corridors {
            let there = if corridor.to == trails.goal { ANCHORED } else { slot_of(corridor.to) };
            // The pairings that leave this corridor out stay, and those that use it are added.
            for place in 0..pairings.len() {
                let (pairing, steps_before) = pairings[place];
                let steps = steps_before + corridor.steps;
                match pairing.join(here, there) {
                    Joined::Pieces(next) => pairings.push((next, steps)),
                    Joined::WholeHike => longest = longest.max(Some(steps)),
                    Joined::Impossible => {}
                }
            }
        }
        looked_at += pairings.len();
        limit(looked_at, MOST_PAIRINGS, "ways for a hike to cross the map")?;

        // The junction is done and gives up its slot. A loose end there would stay loose for ever.
        for (pairing, steps) in pairings.drain(..) {
            if !is_loose_end(pairing.mark(here)) {
                let most = longest_by_pairing.entry(pairing.with(here, UNUSED)).or_insert(steps);
                *most = steps.max(*most);
            }
        }
        pairings.extend(longest_by_pairing.drain());
    }
    Ok(longest)
}

fn is_loose_end(mark: Mark) -> bool {
    mark != UNUSED && mark != PASSED
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Pairing([Mark; SLOTS]);

/// What comes of using a corridor.
enum Joined {
    Pieces(Pairing),
    WholeHike,
    Impossible,
}

impl Pairing {
    /// Uses the corridor between two slots. If it leads to the goal, `there` is [`ANCHORED`].
    fn join(self, here: Mark, there: Mark) -> Joined {
        if self.mark(here) == PASSED || self.mark(there) == PASSED {
            return Joined::Impossible;
        }
        // The corridor makes one piece of two, and these are its ends.
        let one_end = self.far_end(here);
        let other_end = self.far_end(there);
        let passed = self.with(here, PASSED).with(there, PASSED);

        if one_end == ANCHORED && other_end == ANCHORED {
            // The start is joined to the goal. Any other piece could never become part of that hike.
            let has_other_pieces = passed.0.into_iter().any(is_loose_end);
            return if has_other_pieces { Joined::Impossible } else { Joined::WholeHike };
        }
        let closes_a_ring = one_end == there;
        if closes_a_ring {
            return Joined::Impossible;
        }
        // Mark each end with the other. A junction that was unused is itself one of the ends, so
        // this overwrites its `PASSED`.
        Joined::Pieces(passed.with(one_end, other_end).with(other_end, one_end))
    }

    /// The other end of the piece that ends in this slot. An unused junction is a piece by itself.
    fn far_end(self, slot: Mark) -> Mark {
        match self.mark(slot) {
            UNUSED => slot,
            end => end,
        }
    }

    /// The start and the goal, as ends of a piece, have no slot to read or to write.
    fn mark(self, slot: Mark) -> Mark {
        if slot == ANCHORED { ANCHORED } else { self.0[usize::from(slot)] }
    }

    fn with(mut self, slot: Mark, mark: Mark) -> Self {
        if slot != ANCHORED {
            self.0[usize::from(slot)] = mark;
        }
        self
    }
}
