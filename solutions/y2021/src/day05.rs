//! Hydrothermal Venture: draw the lines, and count a point at the moment when it gets its second.
//! The diagonals of part 2 are drawn on top of part 1.

mod reference;
mod show;

use aoc_core::limit;
use aoc_core::prelude::*;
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
    let corner = Bounds::of(ends).ok_or("there are no vents")?.max;
    let (width, height) = (corner.x as usize + 1, corner.y as usize + 1);
    if width * height <= 200_000_000 {
        let mut floor = vec![0; width * height];
        return Ok(draw(vents, width, |cell| is_second(&mut floor[cell])));
    }
    // So large a floor is nearly empty.
    let length = vents.iter().map(|&(from, to)| from.chebyshev(to)).sum();
    limit(length, 20_000_000, "points on the lines")?;
    let mut floor = FxHashMap::default();
    Ok(draw(vents, width, |cell| is_second(floor.entry(cell).or_default())))
}

/// Counts the cells for which `mark` is true: without the diagonal lines, and with them.
fn draw(vents: &[Line], width: usize, mut mark: impl FnMut(usize) -> bool) -> (usize, usize) {
    let [straight, diagonal] = [false, true].map(|diagonal| {
        let lines = vents.iter().filter(|(a, b)| (a.x != b.x && a.y != b.y) == diagonal);
        lines.map(|line| cells(line, width).filter(|&cell| mark(cell)).count()).sum()
    });
    (straight, straight + diagonal)
}

/// With the cells numbered row by row, those of a line are evenly spaced.
fn cells(&(from, to): &Line, width: usize) -> impl Iterator<Item = usize> {
    let [a, b] = [from, to].map(|end| end.y as usize * width + end.x as usize);
    let spacing = a.abs_diff(b).checked_div(from.chebyshev(to) as usize).unwrap_or(1);
    (a.min(b)..a.max(b) + 1).step_by(spacing)
}

/// Adds a line to a point's count.
fn is_second(lines: &mut u8) -> bool {
    *lines = lines.saturating_add(1);
    *lines == 2
}
