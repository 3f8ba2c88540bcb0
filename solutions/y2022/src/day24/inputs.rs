//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::plain::BLIZZARDS;

/// Walks the three trips first, and then places only blizzards that miss the walker.
#[generator(24, seed = 1)]
fn valley(rng: &mut Rng, scale: f64) -> String {
    const DENSITY: f64 = 0.9;
    let area = scaled(3000, scale, 6);
    let height = (area * 5 / 24).isqrt();
    let width = area / height;
    // The tiles of ground that lie next to the entrance and the exit.
    let first = Point::ORIGIN;
    let last = Point::new(width as i64 - 1, height as i64 - 1);
    let allowed = harmless_blizzards(rng, first, last);

    let map = Grid::from_fn(width + 2, height + 2, |at| {
        let at = at - Point::new(1, 1);
        let is_gate = at == first + Direction::Up || at == last + Direction::Down;
        let Some(allowed) = allowed.get(at) else { return if is_gate { b'.' } else { b'#' } };
        // As in real inputs, none blows toward a gate.
        let is_in_line_with_gate = at.x == first.x || at.x == last.x;
        let mut symbols = Vec::new();
        for ((symbol, way), &is_allowed) in BLIZZARDS.into_iter().zip(allowed) {
            let faces_gate = is_in_line_with_gate && way.step().x == 0;
            if is_allowed && !faces_gate {
                symbols.push(symbol);
            }
        }
        if !symbols.is_empty() && rng.chance(DENSITY) { *rng.pick(&symbols) } else { b'.' }
    });
    map.to_string()
}

/// For each tile and each of `BLIZZARDS`, whether one that starts there misses a random walker.
fn harmless_blizzards(rng: &mut Rng, first: Point, last: Point) -> Grid<[bool; 4]> {
    let size = last + Point::new(1, 1);
    let mut allowed = Grid::of_size(size, [true; 4]);
    let mut minute = 0;
    for (mut at, goal) in [(first, last), (last, first), (first, last)] {
        // The walker waits in the gate for a while.
        minute += rng.range(2..100);
        loop {
            for (kind, (_, way)) in BLIZZARDS.into_iter().enumerate() {
                allowed[(at - way * minute).wrap(size)][kind] = false;
            }
            minute += 1;
            if at == goal {
                break;
            }
            let next = at + *rng.pick(&Direction::ALL);
            if next.taxicab(goal) < at.taxicab(goal) {
                at = next;
            }
        }
    }
    allowed
}

fn unfit(map: &str, words: &str) -> Unusual {
    Unusual::new(map).refused(1, words).refused(2, words)
}

unusual_inputs!(
    24,
    [
        unfit("#.###\n#...#\n#>>>#\n###.#", "no path"),
        // Blizzards that fill the row sweep the walker to the right, and never back.
        Unusual::new("#.####\n#>>>.#\n####.#").gives(1, 5).refused(2, "no path"),
        unfit("#.#\n#.#", "no ground"),
        unfit("#..#\n#..#\n##.#", "exactly one gate"),
        unfit("#.##\n#.##\n##.#", ":2:3"),
        unfit("#.##\n...#\n##.#", ":2:1"),
        unfit("#.##\n#.#\n##.#", ":2:"),
        Unusual::new("1\n".repeat(2_000_001)).refused(1, ":1:1").slow(),
    ]
);
