//! Folds a net into a cube, to learn which edges meet.
//!
//! Lay the first face on top of the cube, and bend its neighbours down, then theirs, and so on.
//! Each face notes where in space its outside points, and where the four directions of the board
//! point on it. Here face B lies to the right of face A, and we look at the fold from the side:
//!
//! ```text
//!         ^ A's outside
//!      ---A--->+                    B's outside points where A's right does.
//!              |                    B's right points against A's outside.
//!              B  > B's outside     Up and down run along the fold, and stay as they are.
//!              v
//! ```
//!
//! The same holds at every edge of the cube, whether or not the net is joined there. So a step over
//! an edge lands on the face whose outside points the way that we were going. And there we head
//! against the outside of the face that we left.

use aoc_core::prelude::*;

use super::board::{Pose, VOID, first_tile};

const FACES: usize = 6;
/// No net is longer than this many faces.
pub const LONGEST_NET: i64 = 5;

pub struct Cube {
    /// The tiles along one edge.
    size: i64,
    faces: Vec<Face>,
}

#[derive(Clone, Copy)]
struct Face {
    /// Its top left tile on the board.
    corner: Point,
    outside: Point3,
    /// Where each of `Direction::ALL` points once the net is folded.
    ways: [Point3; 4],
}

impl Face {
    /// The face that stays flat, with the board's own `x` and `y`.
    fn on_top(corner: Point) -> Self {
        let ways = Direction::ALL.map(|way| Point3::new(way.step().x, way.step().y, 0));
        Self { corner, outside: Point3::new(0, 0, 1), ways }
    }

    fn in_space(&self, way: Direction) -> Point3 {
        self.ways[way as usize]
    }

    /// The next face of the net, bent down over the edge that they share.
    fn neighbour(&self, way: Direction, size: i64) -> Self {
        let mut ways = self.ways;
        ways[way as usize] = -self.outside;
        ways[way.reverse() as usize] = self.outside;
        Self { corner: self.corner + way * size, outside: self.in_space(way), ways }
    }

    fn tiles(&self, size: i64) -> Bounds {
        Bounds { min: self.corner, max: self.corner + Point::new(size - 1, size - 1) }
    }

    /// Whether the board has a tile everywhere in this face.
    fn is_on(&self, board: &Grid<u8>, size: i64) -> bool {
        let Bounds { min, max } = self.tiles(size);
        let is_full =
            |y: i64| !board.row(y as usize)[min.x as usize..=max.x as usize].contains(&VOID);
        board.contains(min) && board.contains(max) && (min.y..=max.y).all(is_full)
    }

    /// The corner tile that is behind and to the left of a walker on this face.
    fn back_left(&self, facing: Direction, size: i64) -> Point {
        let Bounds { min, max } = self.tiles(size);
        match facing {
            Direction::Up => Point::new(min.x, max.y),
            Direction::Right => min,
            Direction::Down => Point::new(max.x, min.y),
            Direction::Left => max,
        }
    }
}

impl Cube {
    /// `None` if the board is not the net of a cube.
    pub fn fold(board: &Grid<u8>) -> Option<Self> {
        let size = face_size(board)?;
        let first_corner = Point::new(first_tile(board.row(0))?, 0);
        let mut candidates = vec![Face::on_top(first_corner)];
        let mut faces: Vec<Face> = Vec::new();
        while let Some(face) = candidates.pop() {
            let is_known = faces.iter().any(|other| other.corner == face.corner);
            // A face that would lie on top of another is left out, and then fewer than six remain.
            let overlaps = faces.iter().any(|other| other.outside == face.outside);
            if !is_known && !overlaps && face.is_on(board, size) {
                faces.push(face);
                candidates.extend(Direction::ALL.map(|way| face.neighbour(way, size)));
            }
        }
        if faces.len() == FACES { Some(Self { size, faces }) } else { None }
    }

    /// Where one step from a pose at the edge of its face lands.
    pub fn over_the_edge(&self, Pose { at, facing }: Pose) -> Pose {
        let from = self.faces.iter().find(|face| face.tiles(self.size).contains(at));
        let from = from.expect("the faces cover the board");
        let onto = self.faces.iter().find(|face| face.outside == from.in_space(facing));
        let onto = onto.expect("a cube has a face on every side");
        let heading = Direction::ALL.into_iter().find(|&way| onto.in_space(way) == -from.outside);
        let heading = heading.expect("neighbouring faces are at right angles");

        // The walker goes straight on, and so keeps their distance from the edge on their left.
        let from_corner = at - from.back_left(facing, self.size);
        let from_left_edge = from_corner.dot(facing.turn_right().step());
        let landing = onto.back_left(heading, self.size) + heading.turn_right() * from_left_edge;
        Pose { at: landing, facing: heading }
    }
}

/// The side of a face, if the board has the tiles for six squares and the height for a net.
pub fn face_size(board: &Grid<u8>) -> Option<i64> {
    let area = board.cells().len() - board.count(VOID);
    let size = (area / FACES).isqrt();
    let is_six_squares = size > 0 && FACES * size * size == area;
    let size = size as i64;
    if is_six_squares && board.size().y <= LONGEST_NET * size { Some(size) } else { None }
}
