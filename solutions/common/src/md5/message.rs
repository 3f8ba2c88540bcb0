//! Texts that are hashed as they grow.

use super::digest::Digest;
use super::lanes::{self, LANES, START, in_every_lane, state_in_lane};

const BLOCK_BYTES: usize = 64;
/// The byte that MD5 puts after a text. Zeros follow, and the text's length in bits ends a block.
const END_MARK: u32 = 0x80;
const LENGTH_BYTES: usize = 8;

/// A text to be hashed. Its whole blocks are mixed in already, so a long text is as quick to copy
/// and to hash as a short one.
#[derive(Clone)]
pub struct Message {
    pub(super) state: [u32; 4],
    /// The bytes after the last whole block, four to a word with the first lowest, and then zeros.
    rest: [u32; 16],
    length: usize,
}

impl Message {
    /// A message that begins with `text`.
    pub fn new(text: &[u8]) -> Self {
        let mut message = Self { state: START, rest: [0; 16], length: 0 };
        message.extend(text);
        message
    }

    /// A copy with one byte more.
    #[must_use]
    pub fn followed_by(&self, byte: u8) -> Self {
        let mut longer = self.clone();
        longer.extend(&[byte]);
        longer
    }

    /// Adds `text` at the end.
    pub fn extend(&mut self, text: &[u8]) {
        for &byte in text {
            let place = self.bytes_in_rest();
            self.rest[place / 4] |= u32::from(byte) << (8 * (place % 4));
            self.length += 1;
            if self.bytes_in_rest() == 0 {
                self.mix_in_rest();
            }
        }
    }

    #[cold]
    fn mix_in_rest(&mut self) {
        let mut after = in_every_lane([0; 4]);
        lanes::mix(&in_every_lane(self.state), &in_every_lane(self.rest), &mut after);
        self.state = state_in_lane(&after, 0);
        self.rest = [0; 16];
    }

    pub(super) fn bytes_in_rest(&self) -> usize {
        self.length % BLOCK_BYTES
    }

    /// What is left to mix in, if a `gap` of a few zero bytes is added to the text.
    #[inline]
    pub(super) fn ending(&self, gap: usize) -> Ending {
        let mut blocks = [self.rest, [0; 16]];
        let words = blocks.as_flattened_mut();
        let end = self.bytes_in_rest() + gap;
        words[end / 4] |= END_MARK << (8 * (end % 4));
        let count = (end + 1 + LENGTH_BYTES).div_ceil(BLOCK_BYTES);
        let bits = 8 * (self.length + gap) as u64;
        words[16 * count - 2] = bits as u32;
        words[16 * count - 1] = (bits >> 32) as u32;
        Ending { blocks, has_two_blocks: count == 2 }
    }
}

/// The last block of a message, or the last two if the length does not fit in one.
pub(super) struct Ending {
    pub blocks: [[u32; 16]; 2],
    pub has_two_blocks: bool,
}

/// The hash of each message, in order. Several dozen take no longer than one.
pub fn digests(messages: &[Message]) -> Vec<Digest> {
    let mut digests = Vec::with_capacity(messages.len());
    let mut before = in_every_lane([0; 4]);
    let mut after_one = before;
    let mut after_two = before;
    let mut blocks = [in_every_lane([0; 16]); 2];
    for batch in messages.chunks(LANES) {
        let mut has_two_blocks = [false; LANES];
        for (lane, message) in batch.iter().enumerate() {
            let ending = message.ending(0);
            put_in_lane(&mut before, lane, &message.state);
            put_in_lane(&mut blocks[0], lane, &ending.blocks[0]);
            if ending.has_two_blocks {
                put_in_lane(&mut blocks[1], lane, &ending.blocks[1]);
                has_two_blocks[lane] = true;
            }
        }
        lanes::mix(&before, &blocks[0], &mut after_one);
        if has_two_blocks.contains(&true) {
            lanes::mix(&after_one, &blocks[1], &mut after_two);
        }
        digests.extend((0..batch.len()).map(|lane| {
            let last = if has_two_blocks[lane] { &after_two } else { &after_one };
            Digest::from_state(state_in_lane(last, lane))
        }));
    }
    digests
}

fn put_in_lane(rows: &mut [lanes::Row], lane: usize, words: &[u32]) {
    for (row, &word) in rows.iter_mut().zip(words) {
        row.0[lane] = word;
    }
}
