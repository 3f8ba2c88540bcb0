//! A winding loop among junk.

use aoc_core::prelude::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::plain::PIPES;

#[generator(10, seed = 1)]
fn field(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(140, scale.sqrt(), 3);
    let mut main_loop = Loop::square(side, rng.range(side / 3..=side / 2));
    for _ in 0..rng.range(4..=8) * side * side {
        main_loop.try_detour(rng);
    }
    let Loop { tiles, onward } = main_loop;

    let mut field = Grid::from_fn(side, side, |_| *rng.pick(b"|-LJ7F."));
    for &from in &tiles {
        if let Some(way_in) = onward[from]
            && let Some(way_out) = onward[from + way_in]
        {
            field[from + way_in] = pipe_between(way_in.reverse(), way_out);
        }
    }
    let start = *rng.pick(&tiles);
    field[start] = b'S';
    // Only two pipes may connect to the start.
    for junk in field.neighbours(start).filter(|&tile| onward[tile].is_none()) {
        field[junk] = b'.';
    }
    format!("{field}\n")
}

fn pipe_between(one: Direction, other: Direction) -> u8 {
    let fitting = PIPES.iter().find(|(_, ways)| ways.contains(&one) && ways.contains(&other));
    fitting.map_or(b'.', |&(pipe, _)| pipe)
}

struct Loop {
    /// In no order.
    tiles: Vec<Point>,
    /// For each tile of the loop, the way to the next.
    onward: Grid<Option<Direction>>,
}

impl Loop {
    /// A square with sides of `length` steps, in the middle of the field.
    fn square(side: usize, length: usize) -> Self {
        let mut tiles = Vec::new();
        let mut onward = Grid::new(side, side, None);
        let margin = (side - length) as i64 / 2;
        let mut at = Point::new(margin, margin);
        for way in [Right, Down, Left, Up] {
            for _ in 0..length {
                tiles.push(at);
                onward[at] = Some(way);
                at += way;
            }
        }
        Self { tiles, onward }
    }

    /// Pushes one link sideways, if the two tiles beside it are free.
    fn try_detour(&mut self, rng: &mut Rng) {
        let from = *rng.pick(&self.tiles);
        let Some(way) = self.onward[from] else { return };
        let aside = *rng.pick(&[way.turn_left(), way.turn_right()]);
        let detour = [from + aside, from + aside + way];
        if detour.iter().all(|&tile| self.onward.get(tile) == Some(&None)) {
            self.onward[from] = Some(aside);
            self.onward[detour[0]] = Some(way);
            self.onward[detour[1]] = Some(aside.reverse());
            self.tiles.extend(detour);
        }
    }
}

unusual_inputs!(
    10,
    [
        Unusual::new("F7\nLS").gives(1, 2).gives(2, 0),
        Unusual::new("F-7\nSF|\nL-J").gives(1, 4).gives(2, 1),
        Unusual::new("S-7\n|.|\nL-.").refused(1, "breaks off"),
        Unusual::new("-S7\n.LJ").refused(1, "two pipes"),
        Unusual::new("F7\nLJ").refused(1, "one S"),
    ]
);
