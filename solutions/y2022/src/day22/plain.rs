//! Monkey Map, one step at a time. The cube is never folded: three faces meet at each corner, so
//! going ahead leads where going left and then right does, and that glues every edge in turn.

use aoc_core::prelude::*;
use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;

type Tiles = FxHashMap<Point, char>;
/// For a face and a way out of it, the face that this leads onto, and the way that we then head.
type Seams = FxHashMap<(Point, Direction), (Point, Direction)>;

#[day(22, part = 1, variant = "plain")]
fn flat_password(text: &str) -> Result<i64> {
    let (tiles, path) = read(text)?;
    follow(&tiles, path, |mut at, facing| {
        while tiles.contains_key(&(at - facing)) {
            at -= facing;
        }
        (at, facing)
    })
}

#[day(22, part = 2, variant = "plain")]
fn cube_password(text: &str) -> Result<i64> {
    let (tiles, path) = read(text)?;
    let size = (tiles.len() as i64 / 6).isqrt().max(1);
    let face_of = |at: Point| Point::new(at.x / size, at.y / size);
    let faces = tiles.keys().map(|&at| face_of(at)).unique().collect_vec();
    let seams = seams(&faces);
    let is_cube = faces.len() == 6 && tiles.len() as i64 == 6 * size * size && seams.len() == 24;
    ensure!(is_cube && seams.values().all_unique(), "the board does not fold into a cube");
    follow(&tiles, path, |at, mut facing| {
        let (face, heading) = seams[&(face_of(at), facing)];
        let ahead = at + facing;
        let mut within = Point::new(ahead.x.rem_euclid(size), ahead.y.rem_euclid(size));
        // Turn the place within the face along with the walker.
        while facing != heading {
            within = Point::new(size - 1 - within.y, within.x);
            facing = facing.turn_right();
        }
        (face * size + within, facing)
    })
}

fn seams(faces: &[Point]) -> Seams {
    let edges = || iproduct!(faces.iter().copied(), Direction::ALL);
    let mut seams: Seams = edges()
        .filter(|&(face, way)| faces.contains(&(face + way)))
        .map(|(face, way)| ((face, way), (face + way, way)))
        .collect();
    // A pass that finds anything glues at least one of the 24 edges, so that many are enough.
    for (_, (face, way)) in iproduct!(0..24, edges()) {
        if let Some(&(beside, heading)) = seams.get(&(face, way.turn_left()))
            && let Some(&(ahead, heading)) = seams.get(&(beside, heading.turn_right()))
        {
            seams.entry((face, way)).or_insert((ahead, heading.turn_left()));
        }
    }
    seams
}

fn read(text: &str) -> Result<(Tiles, &str)> {
    let (board, path) = text.trim_end().rsplit_once('\n').ok_or("there is no path")?;
    let mut tiles = Tiles::default();
    for (y, line) in (0..).zip(board.lines().skip_while(|line| line.trim().is_empty())) {
        let row = (0..).zip(line.chars()).filter(|&(_, tile)| tile != ' ');
        tiles.extend(row.map(|(x, tile)| (Point::new(x, y), tile)));
    }
    Ok((tiles, path))
}

fn follow(
    tiles: &Tiles,
    path: &str,
    wrap: impl Fn(Point, Direction) -> (Point, Direction),
) -> Result<i64> {
    let open = tiles.keys().filter(|at| at.y == 0 && tiles[at] == '.');
    let mut at = *open.min().ok_or("there is no start")?;
    let mut facing = Direction::Right;
    for instruction in path.split_inclusive(['L', 'R']) {
        let digits = instruction.trim_end_matches(['L', 'R']);
        let steps: u64 = if digits.is_empty() { 0 } else { digits.parse()? };
        for _ in 0..steps {
            let is_at_edge = !tiles.contains_key(&(at + facing));
            let (next, heading) = if is_at_edge { wrap(at, facing) } else { (at + facing, facing) };
            if tiles[&next] == '#' {
                break;
            }
            at = next;
            facing = heading;
        }
        match instruction.chars().last() {
            Some('L') => facing = facing.turn_left(),
            Some('R') => facing = facing.turn_right(),
            _ => {}
        }
    }
    let score = match facing {
        Direction::Right => 0,
        Direction::Down => 1,
        Direction::Left => 2,
        Direction::Up => 3,
    };
    Ok(1000 * (at.y + 1) + 4 * (at.x + 1) + score)
}
