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

    /// MD5 writes each word of its last state with the lowest byte first.
    pub(super) fn from_state(state: [u32; 4]) -> Self {
        Self(state.iter().fold(0, |number, word| number << 32 | u128::from(word.swap_bytes())))
    }
}
