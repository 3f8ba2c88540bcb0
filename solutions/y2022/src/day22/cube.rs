//! Folds a net into a cube. Each face learns where in space its four edges and its outside point;
//! a step over an edge then lands on the face whose outside points that way.

use aoc_core::prelude::*;

use super::{Pose, VOID};

#[derive(Debug)]
pub(super) struct Cube {
    /// The tiles along one edge.
    size: i64,
    faces: Vec<Face>,
}

#[derive(Clone, Copy, Debug)]
struct Face {
    /// Its top left tile on the board.
    corner: Point,
    outward: Point3,
    /// Where each `Direction` on the board points once the net is folded.
    ways: [Point3; 4],
}

impl Face {
    /// The next face of the net, bent down over the edge that they share.
    fn folded(mut self, direction: Direction, size: i64) -> Self {
        let ahead = self.ways[direction as usize];
        self.ways[direction as usize] = -self.outward;
        self.ways[direction.reverse() as usize] = self.outward;
        Self { corner: self.corner + direction * size, outward: ahead, ways: self.ways }
    }
}

impl Cube {
    pub(super) fn fold(board: &Grid<u8>) -> Option<Self> {
        let size = face_size(board)?;
        let is_face = |corner: Point| {
            let (x, y, side) = (corner.x as usize, corner.y as usize, size as usize);
            board.contains(corner)
                && board.contains(corner + Point::new(size - 1, size - 1))
                && board.rows().skip(y).take(side).all(|row| !row[x..x + side].contains(&VOID))
        };
        let corner = Point::new(indentation(board.rows().next()?)?, 0);
        let [x, y, z] = [Point3::new(1, 0, 0), Point3::new(0, 1, 0), Point3::new(0, 0, 1)];
        let mut unchecked = vec![Face { corner, outward: z, ways: [-y, x, y, -x] }];
        let mut faces: Vec<Face> = Vec::new();
        while let Some(face) = unchecked.pop() {
            // A face that would lie on top of another is left out, and then fewer than six remain.
            let is_new =
                |other: &Face| other.corner != face.corner && other.outward != face.outward;
            if faces.iter().all(is_new) && is_face(face.corner) {
                faces.push(face);
                unchecked.extend(Direction::ALL.map(|direction| face.folded(direction, size)));
            }
        }
        (faces.len() == 6).then_some(Self { size, faces })
    }

    /// Where one step from `pose`, at the edge of its face, lands.
    pub(super) fn over_the_edge(&self, Pose { at, facing }: Pose) -> Pose {
        let last = self.size - 1;
        let holds = |face: &&Face| {
            Bounds { min: face.corner, max: face.corner + Point::new(last, last) }.contains(at)
        };
        let from = self.faces.iter().find(holds).expect("the faces cover the board");
        let onto = self.faces.iter().find(|face| face.outward == from.ways[facing as usize]);
        let onto = onto.expect("a cube has a face on every side");
        let away = onto.ways.iter().position(|&way| way == -from.outward);
        let heading = Direction::ALL[away.expect("neighbouring faces are at right angles")];

        // Seen from outside the cube, the walker keeps their distance from the edge on their left.
        let back_left = |face: &Face, facing| {
            let (x, y) = [(0, last), (0, 0), (last, 0), (last, last)][facing as usize];
            face.corner + Point::new(x, y)
        };
        let aside = at.taxicab(back_left(from, facing)) - last;
        Pose { at: back_left(onto, heading) + heading.turn_right() * aside, facing: heading }
    }
}

/// For a board that is no net, the lines that look trimmed, if it seems to have been one.
pub(super) fn lost_indentation(board: &Grid<u8>) -> Option<&'static str> {
    // A full rectangle is taken as it stands.
    let size = face_size(board).filter(|_| board.cells().contains(&VOID))?;
    let mut rows = board.rows().map(indentation);
    let (Some(0), Some(second)) = (rows.next()?, rows.next()?) else { return None };
    let folds_when_indented = |spaces: i64| {
        let mended = Grid::from_fn(board.width() + spaces as usize, board.height(), |at| {
            let source = if at.y == 0 { Point::new(at.x - spaces, 0) } else { at };
            board.get(source).copied().unwrap_or(VOID)
        });
        Cube::fold(&mended).is_some()
    };
    // The first line touches the second, and a net is at most four faces wider than that.
    let candidates = (-4..=4).map(|faces| second + faces * size);
    if candidates.filter(|&spaces| spaces > 0).any(folds_when_indented) {
        return Some("the first line");
    }
    // Six faces that all stand against the left margin are what trimming every line makes of a net.
    let tiles = |row: &[u8]| row.iter().filter(|&&cell| cell != VOID).count() as i64;
    let is_flush_faces = |row: &[u8]| indentation(row) == Some(0) && tiles(row) % size == 0;
    board.rows().all(is_flush_faces).then_some("every line")
}

/// The side of a face, if the board has the tiles for six squares and the height for a net.
fn face_size(board: &Grid<u8>) -> Option<i64> {
    let area = board.cells().len() - board.count(VOID);
    let size = (area / 6).isqrt();
    (size > 0 && 6 * size * size == area && board.height() <= 5 * size).then_some(size as i64)
}

fn indentation(row: &[u8]) -> Option<i64> {
    row.iter().position(|&cell| cell != VOID).map(|x| x as i64)
}
