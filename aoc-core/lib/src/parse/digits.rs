//! From the digits at the start of some bytes to their value and their count.
//!
//! The value wraps, and the caller tells that from the count.

use super::Input;

/// A table, as branches between letters and digits would be mispredicted.
static HEXADECIMAL: [u8; 256] = {
    let mut table = [u8::MAX; 256];
    let mut value = 0;
    while let Some(digit) = char::from_digit(value as u32, 16) {
        table[digit as usize] = value;
        table[digit.to_ascii_uppercase() as usize] = value;
        value += 1;
    }
    table
};

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn digit<const BASE: u32>(byte: u8) -> Option<u32> {
    let value = if BASE > 10 { HEXADECIMAL[usize::from(byte)] } else { byte.wrapping_sub(b'0') };
    (u32::from(value) < BASE).then_some(value.into())
}

#[inline]
pub(super) fn digit_by_digit<const BASE: u32>(digits: Input<'_>) -> (u64, usize) {
    let (mut value, mut length) = (0_u64, 0);
    while let Some(next) = digits.get(length).and_then(|&byte| digit::<BASE>(byte)) {
        value = value.wrapping_mul(BASE.into()).wrapping_add(next.into());
        length += 1;
    }
    (value, length)
}

/// From one to five digits, as most numbers have. The loop has a fixed length, and so needs no bounds checks.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn short_decimal(digits: Input<'_>) -> Option<(u64, usize)> {
    let bytes = digits.first_chunk::<6>()?;
    let mut value = u64::from(bytes[0] & 0xf);
    let mut length = 1;
    while length < bytes.len() {
        let next = u64::from(bytes[length]).wrapping_sub(b'0'.into());
        if next > 9 {
            return Some((value, length));
        }
        value = value.wrapping_mul(10).wrapping_add(next);
        length += 1;
    }
    None
}

/// Any number of digits, eight at a time.
#[inline]
pub(super) fn long_decimal(digits: Input<'_>) -> (u64, usize) {
    const POWERS: [u64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];
    const ONES: u64 = u64::MAX / 0xff;
    let (mut value, mut rest) = (0_u64, digits);
    while let Some((&bytes, after)) = rest.split_first_chunk() {
        // A digit's byte becomes its value. Adding 118 then sets the top bit of any larger byte.
        let values = u64::from_le_bytes(bytes) ^ (ONES * u64::from(b'0'));
        let others = (values.wrapping_add(ONES * 118) | values) & (ONES << 7);
        if others != 0 {
            let count = others.trailing_zeros() as usize / 8;
            let last = eight_digits(values.unbounded_shl(64 - 8 * count as u32));
            let value = value.wrapping_mul(POWERS[count]).wrapping_add(last);
            return (value, digits.len() - rest.len() + count);
        }
        (value, rest) = (value.wrapping_mul(100_000_000).wrapping_add(eight_digits(values)), after);
    }
    digit_by_digit::<10>(digits)
}

/// Joins neighbours into 2, 4 and 8 digits. The first digit is in the lowest byte.
fn eight_digits(values: u64) -> u64 {
    let twos = (values.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}
