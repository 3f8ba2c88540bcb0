//! The phases of 2019 day 16.

/// Takes the end of a signal, from position `offset` on, through one phase.
///
/// The digit at position `p` becomes a sum of blocks of `p + 1` digits: add one, skip one, subtract one, skip one, and
/// so on. The first block starts at `p` itself, so nothing before the offset matters. With running totals, each
/// block is one subtraction. `totals` is room for them.
pub fn transmission_phase(tail: &mut [u8], offset: usize, totals: &mut Vec<i32>) {
    totals.clear();
    totals.push(0);
    let mut total = 0;
    totals.extend(tail.iter().map(|&digit| {
        total += i32::from(digit);
        total
    }));

    let end = tail.len();
    for (place, digit) in tail.iter_mut().enumerate() {
        let block = offset + place + 1;
        let mut sum = 0;
        let mut start = place;
        while start < end {
            // Negating the sum at each block makes the signs alternate. Its own sign is dropped at the end.
            sum = totals[end.min(start + block)] - totals[start] - sum;
            start += 2 * block;
        }
        *digit = (sum.unsigned_abs() % 10) as u8;
    }
}
