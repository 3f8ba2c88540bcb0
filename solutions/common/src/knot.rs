//! The knot hash of 2017, days 10 and 14.
//!
//! A stretch of the ring may run over its end, which makes it awkward to reverse. So the ring is kept turned
//! with the current position at the front, where every stretch is a plain slice. At the end it is turned back.

const SUFFIX: [u8; 5] = [17, 31, 73, 47, 23];
const ROUNDS: usize = 64;
/// So many marks make one byte of the hash.
const BLOCK: usize = 16;

/// Reverses a stretch for each length, so many rounds over. No length may be longer than the ring.
pub fn tie<T>(ring: &mut [T], lengths: &[usize], rounds: usize) {
    let mut skip = 0;
    let mut turned = 0;
    for _ in 0..rounds {
        for &length in lengths {
            ring[..length].reverse();
            let forward = (length + skip) % ring.len();
            ring.rotate_left(forward);
            turned += forward;
            skip += 1;
        }
    }
    ring.rotate_right(turned % ring.len());
}

/// The hash's first byte is the highest of the number.
pub fn hash(text: &[u8]) -> u128 {
    let lengths: Vec<usize> = text.iter().chain(&SUFFIX).map(|&byte| byte.into()).collect();
    let mut ring: [u8; 256] = std::array::from_fn(|mark| mark as u8);
    tie(&mut ring, &lengths, ROUNDS);

    let (blocks, _) = ring.as_chunks::<BLOCK>();
    let dense = std::array::from_fn(|block| blocks[block].iter().fold(0, |all, mark| all ^ mark));
    u128::from_be_bytes(dense)
}
