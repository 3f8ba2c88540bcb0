//! Unstable Diffusion: one bit a tile, and a round is the same few logical operations on all of
//! them. Only elves who come from opposite sides can propose the same tile, since any other two
//! would see each other, so a proposal fails just when it meets its opposite two tiles on.
//!
//! The bits are laid out so that no neighbour needs a shift (see [`grove`]).

mod grove;
mod reference;
mod show;

use aoc_core::prelude::*;
use fearless_simd::{Level, dispatch, prelude::*, u8x32};
use grove::{Grove, LANES, Layer};

/// Nothing says that elves must ever settle. Either limit is a few seconds' work.
const MAX_ROUNDS: usize = 1_000_000;
/// The tiles of the grove, added up over the rounds.
const MAX_TILE_ROUNDS: u64 = 40_000_000_000;
/// The tiles of the grove at any one time, which bounds the memory.
const MAX_TILES: u64 = 200_000_000;

#[input]
fn scan(text: &str) -> Result<Grove> {
    let scan: Grid<bool> = parse!(text, grid(one_of("#" => true, "." => false)))?;
    Grove::new(&scan).ok_or("there are no elves in the scan".into())
}

#[day(23, part = 1, answer = 4115, with(rounds = 10))]
#[example(answer = 92)]
fn empty_ground(grove: &Grove, rounds: usize) -> Result<i64> {
    let mut diffusion = Diffusion::new(grove);
    for _ in 0..rounds {
        diffusion.round()?;
    }
    let size = diffusion.grove.bounds().size();
    Ok(size.x * size.y - grove.population())
}

#[day(23, part = 2, answer = 962)]
#[example(answer = 15)]
fn first_still_round(grove: &Grove) -> Result<usize> {
    let mut diffusion = Diffusion::new(grove);
    while diffusion.round()? {}
    Ok(diffusion.rounds)
}

struct Diffusion {
    grove: Grove,
    /// The elves who propose north, south, west and east.
    proposals: [Layer; 4],
    rounds: usize,
    tile_rounds: u64,
}

impl Diffusion {
    fn new(grove: &Grove) -> Self {
        let proposals = [(); 4].map(|()| grove.elves.blank());
        Self { grove: grove.clone(), proposals, rounds: 0, tile_rounds: 0 }
    }

    /// Plays one round, and tells whether any elf moved.
    fn round(&mut self) -> Result<bool> {
        if self.grove.touches_edge() {
            self.grove = self.grove.with_room();
            self.proposals = [(); 4].map(|()| self.grove.elves.blank());
        }
        ensure!(self.grove.tiles() <= MAX_TILES, "the grove passes the limit of {MAX_TILES} tiles");
        let first = self.rounds % 4;
        self.rounds += 1;
        self.tile_rounds += self.grove.tiles();
        ensure!(
            self.rounds <= MAX_ROUNDS && self.tile_rounds <= MAX_TILE_ROUNDS,
            "the elves pass the limit of {MAX_ROUNDS} rounds or {MAX_TILE_ROUNDS} tiles times rounds"
        );
        let (elves, proposals) = (&mut self.grove.elves, &mut self.proposals);
        Ok(dispatch!(Level::new(), simd => {
            // With the order known at compile time, the four sides stay in registers.
            match first {
                0 => propose::<_, 0>(simd, elves, proposals),
                1 => propose::<_, 1>(simd, elves, proposals),
                2 => propose::<_, 2>(simd, elves, proposals),
                _ => propose::<_, 3>(simd, elves, proposals),
            }
            step(simd, elves, proposals)
        }))
    }
}

/// Finds who proposes which way, when the choices start from `FIRST`.
#[inline(always)]
fn propose<S: Simd, const FIRST: usize>(simd: S, elves: &mut Layer, proposals: &mut [Layer; 4]) {
    elves.join_bands(simd);
    let count = elves.vectors();
    let [nw, n, ne] = elves.three_across(-1, count);
    let [w, here, e] = elves.three_across(0, count);
    let [sw, s, se] = elves.three_across(1, count);
    let [north, south, west, east] = proposals;
    let proposals = [
        north.tiles_mut(count),
        south.tiles_mut(count),
        west.tiles_mut(count),
        east.tiles_mut(count),
    ];
    for i in 0..count {
        let load = |tiles: &[[u8; LANES]]| u8x32::load_array_ref(simd, &tiles[i]);
        let sides = [
            load(nw) | load(n) | load(ne),
            load(sw) | load(s) | load(se),
            load(nw) | load(w) | load(sw),
            load(ne) | load(e) | load(se),
        ];
        let taken = |choice: usize| sides[(FIRST + choice) % 4];
        let mut undecided = load(here) & taken(0);
        // An elf with no neighbour stays. It would pick the first side, so only that needs the test.
        let restless = load(here) & (taken(1) | taken(2) | taken(3));
        (restless & !taken(0)).store_array(&mut proposals[FIRST][i]);
        for choice in 1..4 {
            (undecided & !taken(choice)).store_array(&mut proposals[(FIRST + choice) % 4][i]);
            undecided &= taken(choice);
        }
    }
}

/// Carries out the proposals that meet no other, and tells whether there were any.
#[inline(always)]
fn step<S: Simd>(simd: S, elves: &mut Layer, [north, south, west, east]: &mut [Layer; 4]) -> bool {
    north.join_bands(simd);
    south.join_bands(simd);
    let count = elves.vectors();
    // The proposals to go one way: made here, aimed here, and aimed at the next tile back.
    let [n0, n1, n2] = north.three_back(Direction::Up, count);
    let [s0, s1, s2] = south.three_back(Direction::Down, count);
    let [w0, w1, w2] = west.three_back(Direction::Left, count);
    let [e0, e1, e2] = east.three_back(Direction::Right, count);
    let elves = elves.tiles_mut(count);
    let mut moved = u8x32::splat(simd, 0);
    for i in 0..count {
        let load = |tiles: &[[u8; LANES]]| u8x32::load_array_ref(simd, &tiles[i]);
        let arrive = (load(n1) ^ load(s1)) | (load(w1) ^ load(e1));
        let leave = (load(n0) & !load(s2))
            | (load(s0) & !load(n2))
            | (load(w0) & !load(e2))
            | (load(e0) & !load(w2));
        ((load(elves) ^ leave) | arrive).store_array(&mut elves[i]);
        moved |= arrive;
    }
    moved.simd_ne(0).any_true()
}
