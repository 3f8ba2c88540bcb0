//! Hydrothermal Venture: draw the lines, and count a point at the moment when it gets its second.
//! The diagonals of part 2 are drawn on top of part 1.

mod reference;
mod show;

use aoc_core::prelude::*;
use aoc_core::shipped::limit;
use rustc_hash::FxHashMap;

type Line = (Point, Point);

#[input]
fn vents(text: &str) -> Result<Vec<Line>> {
    parse!(text, lines("{from:end} -> {to:end}" => {
        let Point { x, y } = to - from;
        ensure!(x == 0 || y == 0 || x.abs() == y.abs(), "this line is not at a multiple of 45 degrees");
        (from, to)
    }), end: Point = "{x:u32},{y:u32}" => Point::new(x.into(), y.into()))
}

#[day(5, answer = (3977, 10347))]
#[example(answer = (6, 9))]
fn overlaps(vents: &[Line]) -> Result<(usize, usize)> {
    let ends = vents.iter().flat_map(|&(from, to)| [from, to]);
    let Point { x, y } = Bounds::of(ends).ok_or("there are no vents")?.max;
    if x.saturating_mul(y) < 200_000_000 && x.max(y) < 10_000_000 {
        let mut floor = Grid::new(x as usize + 1, y as usize + 1, 0);
        return Ok(draw(vents, |point| is_second(&mut floor[point])));
    }
    // So wide a floor is nearly empty.
    let length = vents.iter().map(|&(from, to)| from.chebyshev(to)).sum();
    limit(length, 20_000_000, "points on the lines")?;
    let mut floor = FxHashMap::default();
    Ok(draw(vents, |point| is_second(floor.entry(point).or_default())))
}

/// Counts the points for which `mark` is true: without the diagonal lines, and with them.
fn draw(vents: &[Line], mut mark: impl FnMut(Point) -> bool) -> (usize, usize) {
    let [straight, diagonal] = [false, true].map(|diagonal| {
        let lines = vents.iter().filter(|(a, b)| (a.x != b.x && a.y != b.y) == diagonal);
        lines.flat_map(points).filter(|&point| mark(point)).count()
    });
    (straight, straight + diagonal)
}

fn points(&(from, to): &Line) -> impl Iterator<Item = Point> {
    let step = (to - from).signum();
    (0..from.chebyshev(to) + 1).map(move |steps| from + step * steps)
}

/// Adds a line to a point's count.
fn is_second(lines: &mut u8) -> bool {
    *lines = lines.saturating_add(1);
    *lines == 2
}
