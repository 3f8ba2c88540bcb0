//! One round, for 512 tiles at a time.
//!
//! A value here is a vector with a bit for each of those tiles. `north` has the bit set for each
//! tile that has an elf to its north, and so on. So the code reads as if it were about one tile,
//! with `&` for "and", `|` for "or", `^` for "one but not both" and `!` for "not".
//!
//! `dispatch!` compiles its body for several kinds of processor, and picks the best for this one.
//! `simd` stands for that choice, and only what is inlined in the body gains by it.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::grove::{Grove, MARGIN_ROWS, VECTOR};

/// Plays the round that follows `rounds_played`, and tells whether any elf moved.
pub fn play(grove: &mut Grove, rounds_played: usize) -> bool {
    dispatch!(Level::new(), simd => {
        propose(simd, grove, rounds_played % 4);
        step(simd, grove)
    })
}

/// Notes who proposes to go to which side. The sides are north, south, west and east, from 0.
#[inline(always)]
fn propose<S: Simd>(simd: S, grove: &mut Grove, first_side: usize) {
    let width = grove.width;
    let sides = [0, 1, 2, 3].map(|turn| (first_side + turn) % 4);
    fill_margins(simd, &mut grove.elves, width);
    for at in grove.inside().step_by(VECTOR) {
        let [north_west, north, north_east] = three(simd, &grove.elves, at - width, 1);
        let [west, here, east] = three(simd, &grove.elves, at, 1);
        let [south_west, south, south_east] = three(simd, &grove.elves, at + width, 1);
        let to_the_north = north_west | north | north_east;
        let to_the_south = south_west | south | south_east;
        let to_the_west = north_west | west | south_west;
        let to_the_east = north_east | east | south_east;
        let blocked = [to_the_north, to_the_south, to_the_west, to_the_east];

        // An elf with no neighbour stays. The others take the first side that is not blocked.
        let mut undecided = here & (to_the_north | to_the_south | west | east);
        for side in sides {
            let proposing = undecided & !blocked[side];
            proposing.store_slice(&mut grove.proposals[side][at..][..VECTOR]);
            undecided &= blocked[side];
        }
    }
}

/// Carries out the proposals that meet no other, and tells whether there were any.
#[inline(always)]
fn step<S: Simd>(simd: S, grove: &mut Grove) -> bool {
    let inside = grove.inside();
    let width = grove.width;
    let [northward, southward, westward, eastward] = &mut grove.proposals;
    fill_margins(simd, northward, width);
    fill_margins(simd, southward, width);
    let mut any_arrivals = u8x64::splat(simd, 0);
    for at in inside.step_by(VECTOR) {
        // An elf who proposes north matters to this tile if it stands in one of three places:
        //
        //     on the tile       `goes_north`     it wants to leave
        //     one tile south    `from_south`     it wants to come here
        //     two tiles south   `south_rival`    it clashes with an elf here who proposes south
        //
        // The other three sides are alike.
        let [goes_north, from_south, south_rival] = three(simd, northward, at + width, width);
        let [north_rival, from_north, goes_south] = three(simd, southward, at - width, width);
        let [goes_west, from_east, east_rival] = three(simd, westward, at + 1, 1);
        let [west_rival, from_west, goes_east] = three(simd, eastward, at - 1, 1);

        // One elf arrives, but two from opposite sides both stay where they are.
        let arrives = (from_north ^ from_south) | (from_west ^ from_east);
        let leaves = (goes_north & !north_rival)
            | (goes_south & !south_rival)
            | (goes_west & !west_rival)
            | (goes_east & !east_rival);

        let bytes = &mut grove.elves[at..][..VECTOR];
        let stays = u8x64::from_slice(simd, bytes) & !leaves;
        (stays | arrives).store_slice(bytes);
        any_arrivals |= arrives;
    }
    any_arrivals.simd_ne(0).any_true()
}

/// The vectors that start a `stride` before `middle`, at it, and a `stride` after it.
#[inline(always)]
fn three<S: Simd>(simd: S, layer: &[u8], middle: usize, stride: usize) -> [u8x64<S>; 3] {
    let bytes = &layer[middle - stride..][..2 * stride + VECTOR];
    let load = |start: usize| u8x64::from_slice(simd, &bytes[start..][..VECTOR]);
    [load(0), load(stride), load(2 * stride)]
}

/// Gives each band the last rows of the band above it, and the first rows of the one below.
#[inline(always)]
fn fill_margins<S: Simd>(simd: S, layer: &mut [u8], width: usize) {
    let (vectors, _) = layer.as_chunks_mut::<VECTOR>();
    // Both are counted in vectors.
    let margin = MARGIN_ROWS * width / VECTOR;
    let inside = vectors.len() - 2 * margin;
    for index in 0..margin {
        // A shift to the left hands each band's tiles to the next band down.
        let last_rows = u8x64::load_array_ref(simd, &vectors[inside + index]);
        (last_rows << 1).store_array(&mut vectors[index]);
        let first_rows = u8x64::load_array_ref(simd, &vectors[margin + index]);
        (first_rows >> 1).store_array(&mut vectors[margin + inside + index]);
    }
}
