//! The arithmetic of a slide, for `joltages`, which has a worked example. Textbooks call it the dual simplex
//! method.
//!
//! A cone is a tip and some edges, and each of those is a list of presses: first the total, and then one entry
//! for each button. With the buttons a, b and c, the tip "a = 3, b = 2" is `[5, 3, 2, 0]`, and the edge
//! "+a −b" is `[0, 1, -1, 0]`. Two things stay true of a cone:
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

    /// Raises some amount, such as a joltage, by the `lack` that the tip has of it. A step along an edge
    /// raises it by `gain(edge)`. Gives false, and changes nothing, if no edge raises it.
    ///
    /// The tip slides along the *pivot*: the edge that adds the fewest presses for what it gains. Then every
    /// other edge has as much of the pivot taken from it, or added to it, as makes its own gain zero. So
    /// afterwards no edge can bring the lack back.
    ///
    /// Still no edge lowers the total. One that gained something paid at least the pivot's price for that, and
    /// only the pivot's price is taken from it.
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

    /// After a slide, only its pivot can change the amount that it raised. Without it, that is fixed for good.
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
    /// A price is `edge / gain`. Both prices are multiplied by both gains, so that nothing is divided.
    ///
    /// The totals come first. A tie is broken by each button in turn, which keeps the method from going round
    /// in circles.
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
        // That is over both denominators, so divide the old one out. It is a theorem (of Bareiss's elimination)
        // that this leaves no remainder. Dividing is slow, so the usual case of 1 is skipped.
        if self.old_denominator > 1 {
            for presses in list {
                *presses /= self.old_denominator;
            }
        }
    }
}
