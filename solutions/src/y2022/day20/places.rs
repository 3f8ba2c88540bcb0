//! Where each number stands, as a sum of three offsets: its branch's in the list, its leaf's in
//! the branch, and its own in the leaf.
//!
//! Taking a number out lowers the greater offsets in those three nodes, and putting it back raises
//! those in three others. Nothing is shuffled or searched for: the number takes the next unused
//! seat of its new leaf. When a leaf runs out of seats, the tree is built again, evenly filled.
//!
//! No offset in use can wrap: none exceeds the seats beneath its node, or the length of the list.
//! Vacant seats hold rubbish that is never read.

use fearless_simd::{Level, dispatch, i8x64, i16x16, i32x8, prelude::*};

const SEATS: usize = 64;
const LEAVES: usize = 16;
/// The numbers in a leaf of a new tree. The other seats last for about a round.
const FILL: usize = 20;

/// The place of each number once all have moved forward by their shifts, `rounds` times over.
/// A shift is less than a lap.
pub(super) fn after_mixing(shifts: &[i32], rounds: usize) -> Vec<u32> {
    dispatch!(Level::new(), simd => mix(simd, shifts, rounds))
}

#[inline(always)]
fn mix<S: Simd>(simd: S, shifts: &[i32], rounds: usize) -> Vec<u32> {
    let lap = shifts.len() as i32 - 1;
    let mut seats: Vec<_> = (0..shifts.len() as u32).map(first_seat).collect();
    let mut tree = Tree::new(simd, seats.len());
    for _ in 0..rounds {
        for (number, &shift) in shifts.iter().enumerate().filter(|(_, shift)| **shift != 0) {
            let seat = tree.move_forward(simd, seats[number], shift, lap);
            seats[number] = seat;
            if seat as usize % SEATS == SEATS - 1 {
                seats.iter_mut().for_each(|seat| *seat = first_seat(tree.place(*seat)));
                tree = Tree::new(simd, seats.len());
            }
        }
    }
    seats.into_iter().map(|seat| tree.place(seat)).collect()
}

/// The seat of the number at `place` in a new tree. Seats are numbered through all the leaves.
#[inline(always)]
fn first_seat(place: u32) -> u32 {
    place.wrapping_add((place / FILL as u32).wrapping_mul((SEATS - FILL) as u32))
}

struct Tree<S: Simd> {
    /// Where each branch starts, then enough places past the end to fill whole vectors.
    starts: Vec<i32>,
    branches: Vec<Branch<S>>,
}

#[derive(Clone)]
struct Branch<S: Simd> {
    leaves: [i8x64<S>; LEAVES],
    starts: i16x16<S>,
    seats_used: [u8; LEAVES],
}

impl<S: Simd> Tree<S> {
    #[inline(always)]
    fn new(simd: S, numbers: usize) -> Self {
        let branch = Branch {
            leaves: [i8x64::from_fn(simd, |seat| seat as i8); LEAVES],
            starts: i16x16::from_fn(simd, |leaf| (leaf * FILL) as i16),
            seats_used: [FILL as u8; LEAVES],
        };
        let count = numbers.div_ceil(LEAVES * FILL);
        let starts = (0..count.next_multiple_of(8)).map(|index| (index * LEAVES * FILL) as i32);
        Self { starts: starts.collect(), branches: vec![branch; count] }
    }

    #[inline(always)]
    fn place(&self, seat: u32) -> u32 {
        let (index, leaf, seat) = split(seat);
        let branch = &self.branches[index];
        let in_branch = branch.starts[leaf].wrapping_add(branch.leaves[leaf][seat].into());
        self.starts[index].wrapping_add(in_branch.into()) as u32
    }

    /// Moves the number in `seat`, and returns its new seat.
    #[inline(always)]
    fn move_forward(&mut self, simd: S, seat: u32, shift: i32, lap: i32) -> u32 {
        let (index, leaf, seat) = split(seat);
        let from = self.starts[index].wrapping_add(self.branches[index].remove(leaf, seat).into());
        let to = from.wrapping_add(shift);
        let to = if to < lap { to } else { to.wrapping_sub(lap) };

        let mut index = self.starts.len().wrapping_sub(1);
        for chunk in self.starts.as_chunks_mut().0 {
            let mut starts = i32x8::load_array_ref(simd, chunk);
            lower_above(&mut starts, from);
            index = index.wrapping_sub(raise_above(&mut starts, to));
            starts.store_array(chunk);
        }
        let (leaf, seat) = self.branches[index].insert(to.wrapping_sub(self.starts[index]) as i16);
        (index.wrapping_mul(LEAVES * SEATS) | leaf.wrapping_mul(SEATS) | seat) as u32
    }
}

impl<S: Simd> Branch<S> {
    /// Takes a number out, and returns the place that it had in the branch.
    #[inline(always)]
    fn remove(&mut self, leaf: usize, seat: usize) -> i16 {
        let in_leaf = self.leaves[leaf][seat];
        let place = self.starts[leaf].wrapping_add(in_leaf.into());
        lower_above(&mut self.leaves[leaf], in_leaf);
        lower_above(&mut self.starts, place);
        place
    }

    /// Puts a number at `place` in the branch, and returns its leaf and its seat there.
    #[inline(always)]
    fn insert(&mut self, place: i16) -> (usize, usize) {
        let leaf = (LEAVES - 1).wrapping_sub(raise_above(&mut self.starts, place)) % LEAVES;
        let in_leaf = place.wrapping_sub(self.starts[leaf]) as i8;
        raise_above(&mut self.leaves[leaf], in_leaf.wrapping_sub(1));
        let seat = usize::from(self.seats_used[leaf]) % SEATS;
        self.seats_used[leaf] = seat as u8 + 1;
        self.leaves[leaf][seat] = in_leaf;
        (leaf, seat)
    }
}

/// The branch, the leaf in that branch and the seat in that leaf.
#[inline(always)]
fn split(seat: u32) -> (usize, usize, usize) {
    let seat = seat as usize;
    (seat / SEATS / LEAVES, seat / SEATS % LEAVES, seat % SEATS)
}

/// Subtracts one from each offset above `place`. A lane that compares true is -1.
#[inline(always)]
fn lower_above<S: Simd, V: Offsets<S>>(offsets: &mut V, place: V::Element) {
    *offsets += offsets.simd_gt(V::splat(offsets.token(), place)).to_vector();
}

/// Adds one to each offset above `place`, and counts them.
#[inline(always)]
fn raise_above<S: Simd, V: Offsets<S>>(offsets: &mut V, place: V::Element) -> usize {
    let above = offsets.simd_gt(V::splat(offsets.token(), place));
    *offsets -= above.to_vector();
    above.to_bitmask().count_ones() as usize
}

/// A vector of signed integers of any width.
trait Offsets<S: Simd>: SimdInt<S, Mask: SimdMask<S, Ints = Self>> {}
impl<S: Simd, V: SimdInt<S, Mask: SimdMask<S, Ints = V>>> Offsets<S> for V {}
