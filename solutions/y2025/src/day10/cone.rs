//! The dual simplex method, as a cone that slides.
//!
//! A cone is a tip and some edges, and each of those is a list of presses: first the total, and then one entry
//! for each button. Two things stay true of it:
//!
//! - Every solution is the tip plus a whole number of steps, zero or more, along each edge.
//! - No edge lowers the total. So no solution has fewer presses than the tip.
//!
//! Entries are fractions, kept as integers over one denominator, so that nothing is ever rounded.

use std::cmp::Ordering;

/// The entry of a list that holds the total. The buttons follow from 1.
pub const TOTAL: usize = 0;

#[derive(Clone)]
pub struct Cone {
    tip: Vec<i64>,
    /// Lists as long as the tip, one after another.
    edges: Vec<i64>,
    denominator: i64,
}

impl Cone {
    /// Nothing is pressed yet, and each edge presses one button once.
    pub fn new(buttons: usize) -> Self {
        let length = buttons + 1;
        let mut edges = vec![0; buttons * length];
        for (entry, edge) in (1..).zip(edges.chunks_exact_mut(length)) {
            edge[TOTAL] = 1;
            edge[entry] = 1;
        }
        Self { tip: vec![0; length], edges, denominator: 1 }
    }

    pub fn tip(&self) -> &[i64] {
        &self.tip
    }

    pub fn denominator(&self) -> i64 {
        self.denominator
    }

    /// How many numbers a slide has to work out.
    pub fn size(&self) -> usize {
        self.tip.len() + self.edges.len()
    }

    pub fn costs_at_most(&self, presses: i64) -> bool {
        self.tip[TOTAL] <= presses * self.denominator
    }

    pub fn has_number_over(&self, size: i64) -> bool {
        self.edges.iter().any(|number| number.abs() > size)
    }

    /// Makes up a `lack` of something, of which a step along an edge gives `gain(edge)`. Gives false, and
    /// changes nothing, if no edge gains any.
    ///
    /// The tip slides along the edge that gains it most cheaply. Every other edge is tilted, by adding as much
    /// of that one as cancels its own gain. Afterwards no edge can bring the lack back. And none lowers the
    /// total, as what was taken from it cost no more than it did.
    pub fn slide(&mut self, gain: impl Fn(&[i64]) -> i64, lack: i64) -> bool {
        let Some(place) = self.cheapest_edge(&gain) else { return false };
        self.make_last(place);

        let length = self.tip.len();
        let last = self.edges.len() - length;
        let (others, edge) = self.edges.split_at_mut(last);
        let pivot = Pivot { edge, gain: gain(edge), old_denominator: self.denominator };
        for other in others.chunks_exact_mut(length) {
            pivot.cancel(gain(other), other);
        }
        pivot.cancel(-lack, &mut self.tip);
        // The pivot's own numbers stay. Over this denominator, a step along it gains exactly 1.
        self.denominator = pivot.gain;
        true
    }

    /// Only that edge changes what the last slide made up, so without it the amount is fixed for good.
    pub fn drop_edge_of_last_slide(&mut self) {
        self.edges.truncate(self.edges.len() - self.tip.len());
    }

    /// The place of the edge that adds the fewest presses for what it gains.
    fn cheapest_edge(&self, gain: impl Fn(&[i64]) -> i64) -> Option<usize> {
        let edges = self.edges.chunks_exact(self.tip.len()).enumerate();
        let offers = edges.map(|(place, edge)| Offer { place, edge, gain: gain(edge) });
        let cheapest = offers.filter(|offer| offer.gain > 0).min_by(Offer::compare_price)?;
        Some(cheapest.place)
    }

    fn make_last(&mut self, place: usize) {
        let length = self.tip.len();
        let last = self.edges.len() - length;
        let (others, last_edge) = self.edges.split_at_mut(last);
        if let Some(edge) = others.get_mut(place * length..(place + 1) * length) {
            edge.swap_with_slice(last_edge);
        }
    }
}

/// An edge that the tip might slide along.
struct Offer<'a> {
    place: usize,
    edge: &'a [i64],
    gain: i64,
}

impl Offer<'_> {
    /// Compares `edge / gain`, multiplied out. Equal totals are told apart by each button in turn, which keeps
    /// the method from going round in circles.
    fn compare_price(&self, other: &Self) -> Ordering {
        let own_price = self.edge.iter().map(|presses| presses * other.gain);
        let other_price = other.edge.iter().map(|presses| presses * self.gain);
        own_price.cmp(other_price)
    }
}

/// The edge that the tip does slide along.
struct Pivot<'a> {
    edge: &'a [i64],
    gain: i64,
    old_denominator: i64,
}

impl Pivot<'_> {
    /// Takes from `list` as much of this edge as gains `excess`, and writes it over the new denominator.
    fn cancel(&self, excess: i64, list: &mut [i64]) {
        if excess == 0 && self.gain == self.old_denominator {
            return;
        }
        for (presses, step) in list.iter_mut().zip(self.edge) {
            *presses = *presses * self.gain - step * excess;
        }
        // The division leaves no remainder, as in Bareiss's elimination. It is slow, and most often by 1.
        if self.old_denominator > 1 {
            for presses in list {
                *presses /= self.old_denominator;
            }
        }
    }
}
