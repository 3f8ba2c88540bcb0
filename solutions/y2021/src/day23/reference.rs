//! Amphipod: Dijkstra's search over the whole burrow, with every move that the rules allow.

use aoc_core::prelude::*;
use aoc_core::{Unusual, unusual_inputs};
use pathfinding::prelude::dijkstra;

use super::{FOLDED, Row};

#[generator(23, seed = 1)]
fn burrow(rng: &mut Rng, _scale: f64) -> String {
    let mut kinds = *b"AABBCCDD";
    loop {
        rng.shuffle(&mut kinds);
        let text = diagram(&kinds);
        if super::rows(&text).and_then(|rows| super::unfolded(&rows)).is_ok() {
            return text;
        }
    }
}

fn diagram(kinds: &[u8; 8]) -> String {
    let [a, b, c, d, e, f, g, h] = kinds.map(char::from);
    format!(
        "#############\n#...........#\n###{a}#{b}#{c}#{d}###\n  #{e}#{f}#{g}#{h}#\n  #########\n"
    )
}

#[day(23, part = 1, variant = "plain", input = super)]
fn folded(rows: &[Row; 2]) -> Result<usize> {
    least_energy(rows)
}

#[day(23, part = 2, variant = "plain", input = super)]
fn unfolded(&[top, bottom]: &[Row; 2]) -> Result<usize> {
    least_energy(&[top, FOLDED[0], FOLDED[1], bottom])
}

/// Rows of eleven cells, with the hallway first. An amphipod is known by the column of its room; 0 is no one.
type Cells = [[u8; 11]; 5];

fn least_energy(rows: &[Row]) -> Result<usize> {
    let (mut start, mut goal) = (Cells::default(), Cells::default());
    for (row, y) in rows.iter().zip(1..) {
        for (&kind, x) in row.iter().zip([2, 4, 6, 8]) {
            (start[y][x], goal[y][x]) = (2 * kind as u8 + 2, x as u8);
        }
    }
    let plan = dijkstra(&start, |cells| moves(cells, rows.len()), |cells| *cells == goal);
    Ok(plan.ok_or("there is no plan")?.1)
}

fn moves(cells: &Cells, depth: usize) -> Vec<(Cells, usize)> {
    let mut moves = Vec::new();
    for x in 0..11 {
        let Some(y) = (0..=depth).find(|&y| cells[y][x] != 0) else { continue };
        let home = usize::from(cells[y][x]);
        let mut walk = |to_x: usize, to_y: usize| {
            let mut next = *cells;
            next[y][x] = 0;
            if next[0][x.min(to_x)..=x.max(to_x)].iter().all(|&cell| cell == 0) {
                next[to_y][to_x] = cells[y][x];
                moves.push((
                    next,
                    (y + x.abs_diff(to_x) + to_y) * 10_usize.pow(home as u32 / 2 - 1),
                ));
            }
        };
        if y > 0 {
            [0, 1, 3, 5, 7, 9, 10].into_iter().for_each(|spot| walk(spot, 0));
        } else if (1..=depth).all(|row| [0, cells[y][x]].contains(&cells[row][home])) {
            walk(home, (1..=depth).filter(|&row| cells[row][home] == 0).count());
        }
    }
    moves
}

unusual_inputs!(
    23,
    [
        Unusual::new(diagram(b"BACDABCD")).gives(1, 46),
        Unusual::new(diagram(b"AAADABCD")).refused(1, "two amphipods of each"),
    ]
);
