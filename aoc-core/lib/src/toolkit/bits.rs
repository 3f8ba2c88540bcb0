//! Small sets kept in the bits of an integer.

/// The places of the ones in `mask`, lowest first.
///
/// ```
/// assert!(aoc_core::set_bits(0b10110).eq([1, 2, 4]));
/// assert!(aoc_core::set_bits(u64::MAX).eq(0..64));
/// ```
#[inline]
pub fn set_bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = std::num::NonZero::new(mask)?.trailing_zeros();
        mask &= mask - 1;
        Some(place as usize)
    })
}
