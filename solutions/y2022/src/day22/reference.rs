//! Monkey Map, one step at a time. The cube is never folded: three faces meet at each corner, so
//! going ahead leads where going left and then right does, and that glues every edge in turn.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;

/// The rows of each net's faces, with `/` between them.
const NETS: [&str; 11] = [
    "x/xxxx/x",
    "x/xxxx/ x",
    "x/xxxx/  x",
    "x/xxxx/   x",
    " x/xxxx/ x",
    " x/xxxx/  x",
    "xx/ xxx/ x",
    "xx/ xxx/  x",
    "xx/ xxx/   x",
    "xx/ xx/  xx",
    "xxx/  xxx",
];

#[generator(22, seed = 1)]
fn notes(rng: &mut Rng, scale: f64) -> String {
    let (size, walls) = (scaled(2500, scale, 1).isqrt(), 0.1);
    let longest = size.max(5);
    let net = rng.pick(&NETS).split('/').collect_vec();
    let width = net.iter().map(|row| row.len()).max().unwrap_or(0);
    let (mirrored, upended) = (rng.chance(0.5), rng.chance(0.5));
    let mut faces = Grid::from_fn(width, net.len(), |at| {
        let x = if mirrored { width - 1 - at.x as usize } else { at.x as usize };
        let y = if upended { net.len() - 1 - at.y as usize } else { at.y as usize };
        net[y].as_bytes().get(x) == Some(&b'x')
    });
    if rng.chance(0.5) {
        faces = faces.transpose();
    }
    let mut board = Grid::from_fn(faces.width() * size, faces.height() * size, |at| {
        match faces[Point::new(at.x / size as i64, at.y / size as i64)] {
            true if rng.chance(walls) => '#',
            true => '.',
            false => ' ',
        }
    });
    let top = board.points().filter(|&at| at.y == 0 && board[at] != ' ').collect_vec();
    board[*rng.pick(&top)] = '.';

    let mut path = rng.range(1..=longest).to_string();
    for _ in 0..scaled(2000, scale, 3) {
        path += &format!("{}{}", rng.pick(&['L', 'R']), rng.range(1..=longest));
    }
    format!("{}\n\n{path}", board.to_string().lines().map(str::trim_end).join("\n"))
}

type Tiles = FxHashMap<Point, char>;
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
        while facing != heading {
            (within, facing) = (Point::new(size - 1 - within.y, within.x), facing.turn_right());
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
    let (mut at, mut facing) = (*open.min().ok_or("there is no start")?, Direction::Right);
    for instruction in path.split_inclusive(['L', 'R']) {
        let steps = instruction.trim_end_matches(['L', 'R']);
        for _ in 0..if steps.is_empty() { 0 } else { steps.parse::<u64>()? } {
            let next = if tiles.contains_key(&(at + facing)) {
                (at + facing, facing)
            } else {
                wrap(at, facing)
            };
            if tiles[&next.0] == '#' {
                break;
            }
            (at, facing) = next;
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

const CROSS: &str = "  ..\n  ..\n........\n........\n  ..\n  ..";

fn unfit(notes: &str, words: &str) -> Unusual {
    Unusual::new(notes).refused(1, words).refused(2, words)
}

unusual_inputs!(
    22,
    [
        // Laps are 2 on the flat and 8 on the cube. One more step ends in row 1, column 4.
        Unusual::new(format!("{CROSS}\n\n8000000000000000001")).gives(1, 1016).gives(2, 1016),
        Unusual::new("...\n...\n\n4R1").gives(1, 2009).refused(2, "does not fold into a cube"),
        Unusual::new("....\n  ...\n\n2R1").gives(1, 2013).refused(2, "does not fold into a cube"),
        Unusual::new("###\n...\n\n1").refused(1, "no open tile").refused(2, "cube"),
        unfit("..\n.x\n\n1", ":2:2"),
        unfit(
            &format!("{}\n\n3R3", CROSS.trim()),
            "the first line may have lost its leading spaces"
        ),
        unfit("..\n.\n..\n.\n\n3R3", "every line may have lost its leading spaces"),
        Unusual::new(format!("...\n\n{}", "L".repeat(10_000_001))).gives(1, 1007).slow(),
    ]
);
