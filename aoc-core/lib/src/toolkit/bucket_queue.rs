//! A priority queue for costs that grow by small steps.

/// The queue of a cheapest-path search whose steps are cheap, as on a grid of digits. It has a list for each
/// cost, so it does not sort as a `BinaryHeap` must, but its memory grows with the dearest step.
///
/// ```
/// let mut queue = aoc_core::BucketQueue::new();
/// queue.push(7, "far");
/// queue.push(2, "near");
/// assert_eq!(queue.pop(), Some((2, "near")));
/// queue.push(3, "next");
/// assert_eq!([queue.pop(), queue.pop(), queue.pop()], [Some((3, "next")), Some((7, "far")), None]);
/// ```
#[doc(alias = "dial")]
#[derive(Clone, Debug)]
pub struct BucketQueue<T> {
    /// A ring, whose length is a power of two. It holds the costs from `least` on.
    buckets: Vec<Vec<T>>,
    least: usize,
    len: usize,
}

impl<T> BucketQueue<T> {
    /// The empty queue.
    pub fn new() -> Self {
        Self { buckets: vec![Vec::new()], least: 0, len: 0 }
    }

    /// Adds `item` at this cost.
    ///
    /// # Panics
    /// If the cost is below that of the last item popped.
    #[track_caller]
    pub fn push(&mut self, cost: usize, item: T) {
        if cost.wrapping_sub(self.least) >= self.buckets.len() {
            self.make_room(cost);
        }
        self.bucket(cost).push(item);
        self.len += 1;
    }

    /// Takes out the cheapest item, with its cost. Of several, it takes the one pushed last.
    pub fn pop(&mut self) -> Option<(usize, T)> {
        self.len = self.len.checked_sub(1)?;
        loop {
            if let Some(item) = self.bucket(self.least).pop() {
                return Some((self.least, item));
            }
            self.least += 1;
        }
    }

    fn bucket(&mut self, cost: usize) -> &mut Vec<T> {
        let place = cost & (self.buckets.len() - 1);
        &mut self.buckets[place]
    }

    #[cold]
    #[track_caller]
    fn make_room(&mut self, cost: usize) {
        let least = self.least;
        assert!(cost >= least, "the cost {cost} is below {least}, which was already popped");
        let (old, new) = (self.buckets.len(), (cost - least + 1).next_power_of_two());
        self.buckets.resize_with(new, Vec::new);
        for cost in least..least + old {
            self.buckets.swap(cost % old, cost % new);
        }
    }
}

impl<T> Default for BucketQueue<T> {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    use super::*;
    use crate::toolkit::Rng;

    #[test]
    fn pops_as_a_heap_does_while_it_grows() {
        let mut rng = Rng::new(1);
        let (mut queue, mut heap, mut least) = (BucketQueue::new(), BinaryHeap::new(), 0);
        for item in 0..3000 {
            if rng.chance(0.55) {
                let cost = least + rng.range(0..=item / 10);
                queue.push(cost, item);
                heap.push((Reverse(cost), item));
            } else {
                let expected = heap.pop().map(|(Reverse(cost), item)| (cost, item));
                assert_eq!(queue.pop(), expected);
                least = expected.map_or(least, |(cost, _)| cost);
            }
        }
    }

    #[test]
    #[should_panic = "the cost 1 is below 2, which was already popped"]
    fn a_cost_cannot_go_back() {
        let mut queue = BucketQueue::new();
        queue.push(2, ());
        queue.pop();
        queue.push(1, ());
    }
}
