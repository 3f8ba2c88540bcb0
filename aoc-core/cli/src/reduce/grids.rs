//! Cutting rows and columns out of a grid, and blanking its cells.

use super::pieces::{self, chosen};
use super::runs::NUDGES;
use super::{FINEST, Piece, Reducer, Verdict};

pub(super) fn crop(reducer: &mut Reducer) {
    reducer.for_each(pieces::sections, |reducer, section| {
        if let Some(grid) = Grid::of(section) {
            grid.crop_both_ways(reducer);
        }
    });
    reducer.for_each(pieces::sections, |reducer, section| {
        let Some(grid) = Grid::of(section) else { return };
        reducer.thin(grid.width - 2 * grid.frame, |reducer, columns| {
            grid.offer(reducer, &vec![true; grid.rows.len() - 2 * grid.frame], columns)
        });
    });
    reducer.for_each(pieces::sections, |reducer, section| {
        // Other rows are cut as the lines that they are.
        let Some(grid) = Grid::of(section).filter(|grid| !grid.markers.is_empty()) else { return };
        reducer.thin(grid.rows.len() - 2 * grid.frame, |reducer, rows| {
            grid.offer(reducer, rows, &vec![true; grid.width - 2 * grid.frame])
        });
    });
}

/// Fills cells with the background. That saves no bytes, but what is left stands out, and further cuts may follow.
pub(super) fn blank(reducer: &mut Reducer) {
    reducer.for_each(pieces::sections, |reducer, section| {
        let grid = Grid::of(section).filter(|_| reducer.grain > 4 && pieces::is_grid(section.text));
        let Some(grid) = grid else { return };
        let background = grid.background();
        let cells =
            Vec::from_iter(grid.inside().filter(|&(y, x)| {
                grid.rows[y][x] != background && !grid.markers.contains(&(y, x))
            }));
        reducer.thin(cells.len(), |reducer, kept| {
            let mut rows = Vec::from_iter(grid.rows.iter().map(|row| row.to_vec()));
            for (&(y, x), _) in cells.iter().zip(kept).filter(|(_, is_kept)| !**is_kept) {
                rows[y][x] = background;
            }
            reducer.offer(&grid.written(&rows))
        });
    });
}

/// Lines whose columns line up: a grid, or a drawing with blanks in it and rows of any length.
struct Grid<'t> {
    section: Piece<'t>,
    rows: Vec<&'t [u8]>,
    width: usize,
    /// 1 if there is a wall all round, which no cut touches.
    frame: usize,
    /// The places of the cells that are the only ones of their kind, such as a start.
    markers: Vec<(usize, usize)>,
}

impl<'t> Grid<'t> {
    fn of(section: Piece<'t>) -> Option<Self> {
        let rows = Vec::from_iter(section.text.lines().map(str::as_bytes));
        let width = rows.iter().map(|row| row.len()).max()?;
        let is_grid = pieces::is_grid(section.text);
        let is_drawing = || section.text.contains("  ") && !section.text.contains([',', ':']);
        (rows.len() > 1 && section.text.is_ascii() && (is_grid || is_drawing())).then_some(())?;

        let wall = rows[0][0];
        let is_framed = is_grid
            && width.min(rows.len()) > 2
            && wall == b'#'
            && rows.iter().all(|row| row[0] == wall && row[width - 1] == wall);
        let counts = counts(section.text.bytes());
        let cells = (0..rows.len()).flat_map(|y| (0..width).map(move |x| (y, x)));
        let mut markers =
            Vec::from_iter(cells.filter(|&(y, x)| is_grid && counts[usize::from(rows[y][x])] == 1));
        if markers.len() > 3 {
            // Among many rare letters, a capital is the one that means something.
            markers
                .retain(|&(y, x)| !rows[y][x].is_ascii_lowercase() && !rows[y][x].is_ascii_digit());
            markers.truncate(3);
        }
        Some(Self { section, rows, width, frame: usize::from(is_framed), markers })
    }

    fn inside(&self) -> impl Iterator<Item = (usize, usize)> {
        let columns = self.frame..self.width - self.frame;
        let rows = self.frame..self.rows.len() - self.frame;
        rows.flat_map(move |y| columns.clone().map(move |x| (y, x)))
    }

    fn background(&self) -> u8 {
        let counts = counts(self.inside().map(|(y, x)| self.rows[y][x]));
        let commonest = (0..128).max_by_key(|&cell| counts[usize::from(cell)]);
        if counts[usize::from(b'.')] > 0 { b'.' } else { commonest.unwrap_or(b'.') }
    }

    fn written(&self, rows: &[Vec<u8>]) -> String {
        let has_blank_row = rows.iter().any(|row| row.trim_ascii().is_empty());
        let text = if has_blank_row { Vec::new() } else { rows.join(&b'\n') };
        self.section.replaced(&String::from_utf8_lossy(&text))
    }

    /// The flags are for what is inside the frame. If the cut leaves no input, lost markers move to the nearest cell.
    fn offer(&self, reducer: &mut Reducer, rows: &[bool], columns: &[bool]) -> Verdict {
        let frame = vec![true; self.frame];
        let [rows, columns] = [rows, columns].map(|kept| [&frame, kept, &frame].concat());
        let cut = |row: &&[u8]| Vec::from_iter(chosen(*row, &columns).copied());
        let mut cells = Vec::from_iter(chosen(&self.rows, &rows).map(cut));
        let verdict = reducer.offer(&self.written(&cells));
        let lost = Vec::from_iter(self.markers.iter().filter(|&&(y, x)| !rows[y] || !columns[x]));
        if verdict != Verdict::Invalid || lost.is_empty() || cells.is_empty() {
            return verdict;
        }
        let mut taken = Vec::from_iter(self.markers.iter().map(|&(y, x)| self.rows[y][x]));
        taken.push(b'#');
        let (height, width) = (cells.len() - self.frame, cells[0].len() - self.frame);
        for &(y, x) in lost {
            let near = (chosen(0..y, &rows).count(), chosen(0..x, &columns).count());
            let places =
                (self.frame..height).flat_map(|y| (self.frame..width).map(move |x| (y, x)));
            let free = places.filter(|&(y, x)| !taken.contains(&cells[y][x]));
            if let Some(to) = free.min_by_key(|to| to.0.abs_diff(near.0) + to.1.abs_diff(near.1)) {
                cells[to.0][to.1] = self.rows[y][x];
            }
        }
        reducer.offer(&self.written(&cells))
    }

    /// Takes out as many rows as columns, so that a square stays one.
    fn crop_both_ways(&self, reducer: &mut Reducer) {
        let mut left =
            [self.rows.len(), self.width].map(|side| Vec::from_iter(0..side - 2 * self.frame));
        let sides = [left[0].len(), left[1].len()];
        let mut length = if sides[0] == sides[1] { sides[0] / 2 } else { 0 };
        while length > 0 && length.saturating_mul(reducer.grain) >= left[0].len() {
            let mut cut = |(y, x): (usize, usize), (front, back): (usize, usize)| {
                let mut rest = left.clone();
                rest[0].drain(y + front..y + length - back);
                rest[1].drain(x + front..x + length - back);
                let [rows, columns] = [0, 1].map(|axis| {
                    Vec::from_iter((0..sides[axis]).map(|at| rest[axis].binary_search(&at).is_ok()))
                });
                (self.offer(reducer, &rows, &columns), rest)
            };
            let outcomes = starts(left[0].len(), length).into_iter().filter_map(|start| {
                let nudges = NUDGES.into_iter().filter(|(front, back)| front + back < length);
                nudges
                    .map(|nudge| cut(start, nudge))
                    .find(|(verdict, _)| *verdict != Verdict::Invalid)
            });
            match { outcomes }.find(|(verdict, _)| *verdict != Verdict::Lost) {
                Some((Verdict::Shows, rest)) => left = rest,
                Some(_) => return,
                // In a maze, a wall and the passage beside it go together.
                None if length == 3 && reducer.grain == FINEST => length = 2,
                None => length /= 2,
            }
            length = length.min(left[0].len() / 2);
        }
    }
}

/// Where a band of rows and one of columns may start in a square: at its corners first, then along its sides and
/// diagonals, and in a small one anywhere.
fn starts(side: usize, length: usize) -> Vec<(usize, usize)> {
    let last = side - length;
    let mut steps = Vec::from_iter((0..last).step_by(length));
    steps.push(last);
    let is_outer = |at: usize| at == 0 || at == last;
    let mut starts = Vec::from_iter(steps.iter().flat_map(|&y| steps.iter().map(move |&x| (y, x))));
    starts.retain(|&(y, x)| steps.len() <= 8 || is_outer(y) || is_outer(x) || y == x);
    starts
        .sort_by_key(|&(y, x)| (u8::from(!is_outer(y)) + u8::from(!is_outer(x)), 2 * last - y - x));
    starts
}

fn counts(cells: impl Iterator<Item = u8>) -> [usize; 256] {
    let mut counts = [0; 256];
    cells.for_each(|cell| counts[usize::from(cell)] += 1);
    counts
}
