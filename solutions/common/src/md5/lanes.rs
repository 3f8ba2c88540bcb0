//! The heart of MD5 (RFC 1321), on many hashes at once.
//!
//! A hash has a state of 4 words, into which it mixes its text in blocks of 16 words. Here each of those words is a
//! row, and each hash is a column, or lane. A vector instruction then takes one step for several neighbouring lanes.

use std::array;

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

/// How many vectors take each step together. An instruction's result comes some cycles after it starts, and meanwhile
/// the processor can work on the other vectors. With more, their states would not fit in its registers.
const IN_FLIGHT: usize = 6;
/// The widest vectors hold 16 words. Narrower ones go through the lanes in several passes.
pub const LANES: usize = 16 * IN_FLIGHT;

/// The state before the first block.
pub const START: [u32; 4] = [0x6745_2301, 0xefcd_ab89, 0x98ba_dcfe, 0x1032_5476];

/// What each step adds: the first 32 bits of the fraction of |sin 1|, |sin 2| and so on.
#[rustfmt::skip]
const SINES: [u32; 64] = [
    0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501,
    0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821,
    0xf61e2562, 0xc040b340, 0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8,
    0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed, 0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a,
    0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c, 0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70,
    0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05, 0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665,
    0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92, 0xffeff47d, 0x85845dd1,
    0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1, 0xf7537e82, 0xbd3af235, 0x2ad7d2bb, 0xeb86d391,
];

/// One word of every hash. It is aligned so that no vector lies across two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [u32; LANES]);

pub type States = [Row; 4];
pub type Blocks = [Row; 16];

/// Rows that have the same words in every lane.
pub fn in_every_lane<const N: usize>(words: [u32; N]) -> [Row; N] {
    words.map(|word| Row([word; LANES]))
}

pub fn state_in_lane(states: &States, lane: usize) -> [u32; 4] {
    array::from_fn(|word| states[word].0[lane])
}

/// Mixes each lane's block into its state `before`, and writes the result to `after`.
#[inline(never)]
pub fn mix(before: &States, blocks: &Blocks, after: &mut States) {
    dispatch!(Level::new(), simd => mix_with(simd, before, blocks, after));
}

/// The part of a row that is being worked on.
type Vectors<S> = [<S as Simd>::u32s; IN_FLIGHT];

#[inline(always)]
fn mix_with<S: Simd>(simd: S, before: &States, blocks: &Blocks, after: &mut States) {
    let width = S::u32s::LEN;
    for pass in 0..LANES / (width * IN_FLIGHT) {
        let first_lane = pass * width * IN_FLIGHT;
        let mut state = [
            load(simd, &before[0], first_lane),
            load(simd, &before[1], first_lane),
            load(simd, &before[2], first_lane),
            load(simd, &before[3], first_lane),
        ];
        round::<S, 0>(simd, &mut state, blocks, first_lane);
        round::<S, 1>(simd, &mut state, blocks, first_lane);
        round::<S, 2>(simd, &mut state, blocks, first_lane);
        round::<S, 3>(simd, &mut state, blocks, first_lane);
        for word in 0..4 {
            let old = load(simd, &before[word], first_lane);
            for vector in 0..IN_FLIGHT {
                let sum = old[vector] + state[word][vector];
                sum.store_slice(&mut after[word].0[first_lane + vector * width..][..width]);
            }
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, row: &Row, first_lane: usize) -> Vectors<S> {
    let width = S::u32s::LEN;
    let mut vectors = [S::u32s::splat(simd, 0); IN_FLIGHT];
    for (index, vector) in vectors.iter_mut().enumerate() {
        *vector = S::u32s::from_slice(simd, &row.0[first_lane + index * width..][..width]);
    }
    vectors
}

/// Sixteen steps. Each round has its own rotations, and its own order of the block's words.
#[inline(always)]
fn round<S: Simd, const ROUND: usize>(
    simd: S,
    [a, b, c, d]: &mut [Vectors<S>; 4],
    blocks: &Blocks,
    first_lane: usize,
) {
    let rotations = [[7, 12, 17, 22], [5, 9, 14, 20], [4, 11, 16, 23], [6, 10, 15, 21]][ROUND];
    let first_word = [0, 1, 5, 0][ROUND];
    let stride = [1, 5, 3, 7][ROUND];
    let inputs = |step: usize| StepInputs {
        row: &blocks[(first_word + stride * step) % 16],
        first_lane,
        sine: SINES[16 * ROUND + step],
        rotation: rotations[step % 4],
    };
    for quarter in 0..4 {
        step::<S, ROUND>(simd, a, [b, c, d], inputs(4 * quarter));
        step::<S, ROUND>(simd, d, [a, b, c], inputs(4 * quarter + 1));
        step::<S, ROUND>(simd, c, [d, a, b], inputs(4 * quarter + 2));
        step::<S, ROUND>(simd, b, [c, d, a], inputs(4 * quarter + 3));
    }
}

struct StepInputs<'a> {
    row: &'a Row,
    first_lane: usize,
    sine: u32,
    rotation: u32,
}

/// Makes one word of the state anew, from all four and from a word of the block.
#[inline(always)]
fn step<S: Simd, const ROUND: usize>(
    simd: S,
    target: &mut Vectors<S>,
    others: [&Vectors<S>; 3],
    inputs: StepInputs,
) {
    let words = load(simd, inputs.row, inputs.first_lane);
    for vector in 0..IN_FLIGHT {
        let b = others[0][vector];
        let c = others[1][vector];
        let d = others[2][vector];
        let blend = match ROUND {
            0 => d ^ (b & (c ^ d)),
            1 => c ^ (d & (b ^ c)),
            2 => b ^ c ^ d,
            _ => c ^ (b | !d),
        };
        let sum = target[vector] + words[vector] + inputs.sine + blend;
        let rotated = sum << inputs.rotation | sum >> (32 - inputs.rotation);
        target[vector] = b + rotated;
    }
}

/// Writes each lane's hash, as 32 hexadecimal digits, over the first 8 words of its block.
pub fn spell(states: &States, blocks: &mut Blocks) {
    dispatch!(Level::new(), simd => spell_with(simd, states, blocks));
}

#[inline(always)]
fn spell_with<S: Simd>(simd: S, states: &States, blocks: &mut Blocks) {
    // Each byte becomes two digits, so each half of a word becomes a word.
    const HALVES_DOUBLED: [[u8; 16]; 2] = [
        [0, 0, 1, 1, 4, 4, 5, 5, 8, 8, 9, 9, 12, 12, 13, 13],
        [2, 2, 3, 3, 6, 6, 7, 7, 10, 10, 11, 11, 14, 14, 15, 15],
    ];
    let width = S::u32s::LEN;
    let alphabet = S::u8s::block_splat(u8x16::from_slice(simd, b"0123456789abcdef"));
    for (word, row) in blocks[..8].iter_mut().enumerate() {
        let half = S::u8s::block_splat(u8x16::from_slice(simd, &HALVES_DOUBLED[word % 2]));
        let sources = states[word / 2].0.chunks_exact(width);
        for (source, target) in sources.zip(row.0.chunks_exact_mut(width)) {
            let doubled = S::u32s::from_slice(simd, source).swizzle_dyn_within_blocks(half);
            // The first copy of a byte keeps its high digit, and the second its low.
            let digits = (doubled >> 4) & 0x000f_000f | doubled & 0x0f00_0f00;
            let text = alphabet.swizzle_dyn_within_blocks(digits.to_bytes());
            S::u32s::from_bytes(text).store_slice(target);
        }
    }
}
