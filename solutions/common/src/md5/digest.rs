//! The result of a hash.

/// An MD5 hash, as the number that its 32 hexadecimal digits spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digest(pub u128);

impl Digest {
    /// How many hexadecimal digits a hash has.
    pub const DIGITS: usize = 32;

    /// The value of a hexadecimal digit. The leftmost has place 0.
    #[inline]
    pub fn digit(self, place: usize) -> u8 {
        let digits_after = Self::DIGITS - 1 - place;
        (self.0 >> (4 * digits_after)) as u8 & 0xf
    }

    /// How many of the leftmost hexadecimal digits are 0.
    #[inline]
    pub fn leading_zeros(self) -> u32 {
        self.0.leading_zeros() / 4
    }

    /// Each place from which one digit comes `length` times in a row, from left to right.
    pub fn run_starts(self, length: usize) -> impl Iterator<Item = usize> {
        const LOWEST_BITS: u128 = u128::MAX / 0xf;
        // A digit of this is 0 where the hash's digit is the same as the next one.
        let changes = self.0 ^ self.0 << 4;
        let is_change = changes | changes >> 1 | changes >> 2 | changes >> 3;
        // The last digit has no next one.
        let is_repeated = !is_change & LOWEST_BITS & !1;
        let mut starts = LOWEST_BITS;
        for ahead in 1..length.min(Self::DIGITS + 1) {
            starts &= is_repeated << (4 * (ahead - 1));
        }
        std::iter::from_fn(move || {
            let bit = starts.checked_ilog2()?;
            starts ^= 1 << bit;
            Some(Self::DIGITS - 1 - bit as usize / 4)
        })
    }

    /// MD5 writes each word of its last state with the lowest byte first.
    pub(super) fn from_state(state: [u32; 4]) -> Self {
        Self(state.iter().fold(0, |number, word| number << 32 | u128::from(word.swap_bytes())))
    }
}
