//! A snailfish number as a row of slots.
//!
//! A reduced number is at most four pairs deep, so it has at most 16 leaves. The whole number has 16
//! slots, and each pair gives half of its slots to each side. A leaf's value is in the first of its
//! slots, and the others hold 0. This is `[[1,[2,[3,4]]],5]`:
//!
//! ```text
//! slot     0 1 2 3 4 5 6 7 8 9 ... 15
//! value    1 . . . 2 . 3 4 5 . ... .
//! ```
//!
//! So a leaf's width tells its depth, and its neighbours are the leaves beside it in the row.

use aoc_core::set_bits;

pub const DEPTH: u32 = 4;
pub const SLOTS: usize = 1 << DEPTH;
pub const LARGEST_LEAF: u16 = 9;

/// A bit for each of the slots 0, 2, 4... of two numbers side by side.
const EVEN_SLOTS: u64 = 0x5555_5555;

#[derive(Clone, Copy, Debug, Default)]
pub struct Number {
    values: [u16; SLOTS],
    /// A bit for each slot where a leaf starts.
    leaves: u64,
}

impl Number {
    /// One leaf that takes all the slots.
    pub fn leaf(value: u16) -> Self {
        let mut number = Self::default();
        number.set_leaf(0, value);
        number
    }

    pub fn sum(left: &Self, right: &Self) -> Self {
        let mut sum = Self::pair(left, right);
        sum.split_all();
        sum
    }

    /// The pair of two numbers, after the pairs that are now five deep have exploded.
    ///
    /// Side by side the two have 32 slots, and every two of those become one. Where both of the two
    /// hold a leaf, they are a pair that is too deep.
    pub fn pair(left: &Self, right: &Self) -> Self {
        let halves = [left.values, right.values];
        let values = halves.as_flattened();
        let leaves = left.leaves | (right.leaves << SLOTS);

        let mut pair = Self::default();
        let mut previous = None;
        // What the last explosion sent to the right.
        let mut carried = 0;
        for slot in set_bits(leaves & EVEN_SLOTS) {
            let value = values[slot] + carried;
            let explodes = has_slot(leaves, slot + 1);
            if explodes {
                pair.set_leaf(slot / 2, 0);
                if let Some(previous) = previous {
                    pair.values[previous] += value;
                }
                carried = values[slot + 1];
            } else {
                pair.set_leaf(slot / 2, value);
                carried = 0;
            }
            previous = Some(slot / 2);
        }
        pair
    }

    /// Splits the leftmost leaf above 9 until there is none.
    fn split_all(&mut self) {
        let mut slot = 0;
        while slot < SLOTS {
            let value = self.values[slot];
            let width = self.width(slot);
            if value <= LARGEST_LEAF {
                slot += width;
                continue;
            }
            let low = value / 2;
            let high = value - low;
            if width > 1 {
                self.set_leaf(slot, low);
                self.set_leaf(slot + width / 2, high);
                continue;
            }
            // The new pair would be five deep, so it explodes at once.
            self.values[slot] = 0;
            if let Some(next) = self.values.get_mut(slot + 1) {
                *next += high;
            }
            if let Some(previous) = self.leaf_before(slot) {
                self.values[previous] += low;
                // That leaf may now be the leftmost above 9.
                slot = previous;
            }
        }
    }

    pub fn magnitude(&self) -> u32 {
        let mut magnitude = 0;
        for slot in set_bits(self.leaves) {
            let depth = DEPTH - self.width(slot).ilog2();
            magnitude += u32::from(self.values[slot]) * weight(slot, depth);
        }
        magnitude
    }

    /// Only a leaf that is four deep can start in an odd slot.
    pub fn is_four_deep(&self) -> bool {
        self.leaves & !EVEN_SLOTS != 0
    }

    /// The total of the leaves, as the left side of a sum. If the first leaf is four deep, it explodes
    /// over the edge and is lost.
    pub fn total_as_left(&self) -> u16 {
        let lost = if has_slot(self.leaves, 1) { self.values[0] } else { 0 };
        self.values.iter().sum::<u16>() - lost
    }

    /// The same for the right side and the last leaf. Only one that is four deep is in the last slot.
    pub fn total_as_right(&self) -> u16 {
        self.values[..SLOTS - 1].iter().sum()
    }

    fn set_leaf(&mut self, slot: usize, value: u16) {
        self.values[slot] = value;
        self.leaves |= 1 << slot;
    }

    /// How many slots the leaf at this slot takes: those up to the next leaf, or to the end.
    fn width(&self, slot: usize) -> usize {
        let with_end = self.leaves | (1 << SLOTS);
        let after = with_end >> (slot + 1);
        1 + after.trailing_zeros() as usize
    }

    fn leaf_before(&self, slot: usize) -> Option<usize> {
        let before = self.leaves & ((1 << slot) - 1);
        before.checked_ilog2().map(|highest| highest as usize)
    }
}

fn has_slot(slots: u64, slot: usize) -> bool {
    slots & (1 << slot) != 0
}

/// How often a leaf counts in the magnitude. The bits of its slot's number are the way down to it: 0
/// for left, which triples it, and 1 for right, which doubles it.
pub fn weight(slot: usize, depth: u32) -> u32 {
    let rights = slot.count_ones();
    let lefts = depth - rights;
    3_u32.pow(lefts) * 2_u32.pow(rights)
}
