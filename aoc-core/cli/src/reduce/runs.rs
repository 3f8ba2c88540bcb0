//! Delta debugging: taking runs out of a row of things, long runs first.

use super::{FINEST, Reducer, Verdict};

/// How far each end of a run is drawn in when the cut leaves no input: things may go in twos or threes, or the
/// outermost may be needed.
pub(super) const NUDGES: [(usize, usize); 9] =
    [(0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2), (2, 1), (1, 2), (2, 2)];
/// In bytes. In a text this short, cuts are tried whose number grows with the square of its length.
pub(super) const TINY: usize = 120;

impl Reducer<'_> {
    /// Drops as many of `count` things as it can. `offer` makes and offers the text that has those whose flag is set.
    pub(super) fn thin(&mut self, count: usize, offer: impl Fn(&mut Self, &[bool]) -> Verdict) {
        let mut row = Row { left: Vec::from_iter(0..count), count, offer };
        let mut length = count.div_ceil(2);
        while length > 0 && !self.is_stopped {
            row.sweep(self, length);
            length = if length == 1 { 0 } else { length.min(row.left.len()).div_ceil(2) };
            if length.saturating_mul(self.grain) < row.left.len() {
                break;
            }
        }
        if self.grain == FINEST && row.left.len() == count {
            row.cut_together(self);
        }
    }
}

struct Row<F> {
    left: Vec<usize>,
    count: usize,
    offer: F,
}

impl<'j, F: Fn(&mut Reducer<'j>, &[bool]) -> Verdict> Row<F> {
    /// `places` are in `left`.
    fn cut(&mut self, reducer: &mut Reducer<'j>, places: impl Iterator<Item = usize>) -> Verdict {
        let mut kept = vec![false; self.count];
        self.left.iter().for_each(|&thing| kept[thing] = true);
        places.for_each(|place| kept[self.left[place]] = false);
        let verdict = (self.offer)(reducer, &kept);
        if verdict == Verdict::Shows {
            self.left.retain(|&thing| kept[thing]);
        }
        verdict
    }

    /// From the end, as what comes later tends to depend on what came before.
    fn sweep(&mut self, reducer: &mut Reducer<'j>, length: usize) {
        let mut end = self.left.len();
        while end > 0 && !reducer.is_stopped {
            let start = end.saturating_sub(length);
            for (front, back) in NUDGES.into_iter().filter(|(a, b)| start + a + b < end) {
                if self.cut(reducer, start + front..end - back) != Verdict::Invalid {
                    break;
                }
            }
            end = start;
        }
    }

    /// Things that can go only together: a few side by side.
    fn cut_together(&mut self, reducer: &mut Reducer<'j>) {
        let is_tiny = reducer.best.len() <= TINY;
        let mut is_bound = Vec::new();
        for place in 0..self.count {
            match self.cut(reducer, place..place + 1) {
                Verdict::Shows | Verdict::Stop => return,
                verdict => is_bound.push(verdict == Verdict::Invalid),
            }
        }
        for length in 2..=4 {
            for end in (length..=self.left.len()).rev() {
                let is_promising = is_bound[end - length] || (is_tiny && length == 2);
                if is_promising && end <= self.left.len() && !reducer.is_stopped {
                    self.cut(reducer, end - length..end);
                }
            }
            if self.left.len() < self.count {
                return;
            }
        }
    }
}
