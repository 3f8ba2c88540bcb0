//! Where each number stands, as a sum of three offsets: its branch's in the list, its leaf's in
//! the branch, and its own in the leaf.
//!
//! Taking a number out lowers the greater offsets in those three nodes, and putting it back raises
//! those in three others. Nothing is shuffled or searched for: the number takes the next unused
//! seat of its new leaf. When a leaf runs out of seats, the tree is built again, evenly filled.
//!
//! Each step down the tree waits for the one before, which leaves the processor idle. So a number
//! is seated only after the next has been taken out, and the two moves overlap.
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
    let mut places: Vec<_> = (0..shifts.len() as u32).collect();
    // A number on its own has nowhere to go.
    let moves = if shifts.len() > 1 { rounds.saturating_mul(shifts.len()) } else { 0 };
    let mut made = 0;
    while made < moves {
        let mut tree = Tree::new(simd, places);
        while made < moves && !tree.is_crowded {
            made += tree.move_from(simd, made % shifts.len(), shifts);
        }
        places = tree.into_places();
    }
    places
}

struct Tree<S: Simd> {
    /// Where each branch starts, then enough places past the end to fill whole pairs of vectors.
    starts: Vec<i32>,
    branches: Vec<Branch<S>>,
    /// The seat of each number, counted through all the leaves.
    seats: Vec<u32>,
    /// Whether a leaf lacks seats for two more numbers.
    is_crowded: bool,
}

#[derive(Clone)]
struct Branch<S: Simd> {
    leaves: [i8x64<S>; LEAVES],
    starts: i16x16<S>,
    seats_used: [u8; LEAVES],
}

/// A number that has been given its place in a branch, but no seat yet.
#[derive(Clone, Copy)]
struct Arrival {
    number: usize,
    branch: usize,
    place: i16,
}

impl<S: Simd> Tree<S> {
    #[inline(always)]
    fn new(simd: S, mut places: Vec<u32>) -> Self {
        let branch = Branch {
            leaves: [i8x64::from_fn(simd, |seat| seat as i8); LEAVES],
            starts: i16x16::from_fn(simd, |leaf| (leaf * FILL) as i16),
            seats_used: [FILL as u8; LEAVES],
        };
        let count = places.len().div_ceil(LEAVES * FILL);
        let starts = (0..count.next_multiple_of(16)).map(|index| (index * LEAVES * FILL) as i32);
        for place in &mut places {
            *place = place.wrapping_add((*place / FILL as u32).wrapping_mul((SEATS - FILL) as u32));
        }
        let (starts, branches) = (starts.collect(), vec![branch; count]);
        Self { starts, branches, seats: places, is_crowded: false }
    }

    #[inline(always)]
    fn into_places(mut self) -> Vec<u32> {
        let starts = &self.starts[..self.branches.len()];
        for slot in &mut self.seats {
            let (index, leaf, seat) = split(*slot);
            *slot =
                starts[index].wrapping_add(self.branches[index].place(leaf, seat).into()) as u32;
        }
        self.seats
    }

    /// Moves the numbers from `first` to the last, or until the tree is crowded, and counts them.
    #[inline(always)]
    fn move_from(&mut self, simd: S, first: usize, shifts: &[i32]) -> usize {
        let lap = shifts.len() as i32 - 1;
        let (mut arrival, mut next) = (None::<Arrival>, first);
        while next < shifts.len() && !self.is_crowded {
            let (index, leaf, seat) = split(self.seats[next]);
            self.seat(arrival.take_if(|arrival| arrival.branch == index));
            let from =
                self.starts[index].wrapping_add(self.branches[index].remove(leaf, seat).into());
            let to = from.wrapping_add(shifts[next]);
            let to = if to < lap { to } else { to.wrapping_sub(lap) };
            let branch = self.shift_branches(simd, from, to);
            let place = to.wrapping_sub(self.starts[branch]) as i16;
            self.seat(arrival.replace(Arrival { number: next, branch, place }));
            next += 1;
        }
        self.seat(arrival);
        next - first
    }

    /// Updates where the branches start after a move, and returns the one that it ends in.
    #[inline(always)]
    fn shift_branches(&mut self, simd: S, from: i32, to: i32) -> usize {
        let mut branch = self.starts.len().wrapping_sub(1);
        for pair in self.starts.as_chunks_mut::<16>().0 {
            for chunk in pair.as_chunks_mut().0 {
                let mut starts = i32x8::load_array_ref(simd, chunk);
                lower_above(&mut starts, from);
                branch = branch.wrapping_sub(raise_above(&mut starts, to));
                starts.store_array(chunk);
            }
        }
        branch
    }

    #[inline(always)]
    fn seat(&mut self, arrival: Option<Arrival>) {
        if let Some(Arrival { number, branch, place }) = arrival {
            let (leaf, seat) = self.branches[branch].insert(place);
            self.seats[number] =
                (branch.wrapping_mul(LEAVES * SEATS) | (leaf * SEATS) | seat) as u32;
            self.is_crowded |= seat >= SEATS - 2;
        }
    }
}

impl<S: Simd> Branch<S> {
    #[inline(always)]
    fn place(&self, leaf: usize, seat: usize) -> i16 {
        self.starts[leaf].wrapping_add(self.leaves[leaf][seat].into())
    }

    /// Takes a number out, and returns the place that it had in the branch.
    #[inline(always)]
    fn remove(&mut self, leaf: usize, seat: usize) -> i16 {
        let (place, in_leaf) = (self.place(leaf, seat), self.leaves[leaf][seat]);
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
