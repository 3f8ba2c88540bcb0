//! Sea Cucumber: a bit for each cucumber, so that a shift and a mask move 64 of them. The floor is cut
//! into strips of 64 columns, and vector instructions take several rows of a strip at once.

mod reference;

use aoc_core::limit;
use aoc_core::prelude::*;
use fearless_simd::{Level, dispatch};
use itertools::izip;

#[input]
fn map(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(byte_of(">v.")))
}

#[day(25, part = 1, answer = 414)]
#[example(answer = 46)]
fn first_still_step(map: &Grid<u8>) -> Result<usize> {
    let mut strips = Vec::from_iter((0..map.width()).step_by(64).map(|left| Strip::new(map, left)));
    let mut moving = vec![vec![0; map.height()]; strips.len()];
    let most_steps = 500_000_000 / (strips.len() * (map.height() + 32));
    let (mut steps, mut earlier) = (1_usize, Vec::new());
    let mut step = |strips: &mut [Strip]| dispatch!(Level::new(), _ => go_east(strips, &mut moving) | go_south(strips, &mut moving[0]));
    while step(&mut strips) {
        // Any cycle comes back to a state that was saved at a power of two.
        ensure!(strips != earlier, "the sea cucumbers never stop");
        if steps.is_power_of_two() {
            earlier.clone_from(&strips);
        }
        steps += 1;
        limit(steps, most_steps, "steps for a map of this size")?;
    }
    Ok(steps)
}

/// A word for each row and herd, with the leftmost column as the lowest bit.
#[derive(Clone, PartialEq)]
struct Strip {
    last_bit: usize,
    east: Vec<u64>,
    south: Vec<u64>,
}

impl Strip {
    fn new(map: &Grid<u8>, left: usize) -> Self {
        let right = map.width().min(left + 64);
        let [east, south] = [b'>', b'v'].map(|herd| {
            let add = |bits, &cell| bits << 1 | u64::from(cell == herd);
            map.rows().map(|row| row[left..right].iter().rfold(0, add)).collect()
        });
        Self { last_bit: right - left - 1, east, south }
    }
}

/// Finds all who can move before it moves any, and tells whether there were some.
#[inline(always)]
fn go_east(strips: &mut [Strip], moving: &mut [Vec<u64>]) -> bool {
    let (count, mut moved) = (strips.len(), 0);
    for (number, (strip, moving)) in strips.iter().zip(&mut *moving).enumerate() {
        // `% 64` shows the compiler that the shift is in range, so that it can use vectors.
        let (next, last_bit) = (&strips[(number + 1) % count], strip.last_bit % 64);
        for (moving, east, south, next_east, next_south) in
            izip!(moving, &strip.east, &strip.south, &next.east, &next.south)
        {
            *moving = east & !((east | south) >> 1 | ((next_east | next_south) & 1) << last_bit);
            moved |= *moving;
        }
    }
    for number in 0..count {
        let previous = (number + count - 1) % count;
        let entry = strips[previous].last_bit % 64;
        let on_strip = u64::MAX >> (63 - strips[number].last_bit);
        for (east, moving, entering) in
            izip!(&mut strips[number].east, &moving[number], &moving[previous])
        {
            *east ^= moving | moving << 1 & on_strip | entering >> entry;
        }
    }
    moved != 0
}

#[inline(always)]
fn go_south(strips: &mut [Strip], moving: &mut [u64]) -> bool {
    let (last, mut moved) = (moving.len() - 1, 0);
    for Strip { east, south, .. } in strips {
        moving[last] = south[last] & !(east[0] | south[0]);
        for (moving, here, east, south) in izip!(&mut *moving, &*south, &east[1..], &south[1..]) {
            *moving = here & !(east | south);
        }
        south[0] ^= moving[0] | moving[last];
        for (south, leaving, entering) in izip!(&mut south[1..], &moving[1..], &*moving) {
            *south ^= leaving | entering;
            moved |= leaving | entering;
        }
    }
    moved != 0
}
