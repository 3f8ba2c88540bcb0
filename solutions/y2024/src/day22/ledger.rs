//! The bananas that each run earns, while a group of buyers make their offers side by side.
//!
//! A buyer pays for a run only once, so the ledger must also know who has paid. Both facts share
//! one number, so that an offer costs a single visit to memory:
//!
//! ```text
//!     0000 0000 0010 0001     0000 0000 0000 1100
//!     lanes 5 and 0 paid      12 bananas so far
//! ```

use std::hint::select_unpredictable;

use super::RUNS;

const BITS_FOR_BANANAS: usize = 16;
/// Picks those bits out of an entry.
const BANANAS: u32 = (1 << BITS_FOR_BANANAS) - 1;

const HIGHEST_PRICE: usize = 9;
/// The most buyers for one ledger. With more, the bananas of one run might not fit their bits.
pub const MOST_BUYERS: usize = BANANAS as usize / HIGHEST_PRICE;

pub struct Ledger {
    by_run: Vec<u32>,
}

impl Ledger {
    pub fn new() -> Self {
        Self { by_run: vec![0; RUNS] }
    }

    /// Credits the run with this price, unless the buyer in this lane has paid for it already.
    #[inline]
    pub fn offer(&mut self, run: u32, lane: usize, price: u8) {
        let entry = &mut self.by_run[run as usize];
        let has_paid = 1 << (BITS_FOR_BANANAS + lane);
        // One sum sets the lane's bit and adds the price. If the bit was set already, the sum may
        // wrap, but is not used.
        let with_sale = entry.wrapping_add(has_paid + u32::from(price));
        // The same as an `if`, but the processor does not guess at it, and so cannot guess wrong.
        *entry = select_unpredictable(*entry & has_paid == 0, with_sale, *entry);
    }

    /// Forgets who has paid, so that the lanes can go to new buyers.
    pub fn end_group(&mut self) {
        for entry in &mut self.by_run {
            *entry &= BANANAS;
        }
    }

    /// The bananas of each run, in the order of their numbers.
    pub fn bananas(&self) -> impl Iterator<Item = u32> {
        self.by_run.iter().map(|entry| entry & BANANAS)
    }
}
