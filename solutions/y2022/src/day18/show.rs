//! The droplet in three dimensions, seen along a diagonal. Nearer cubes are drawn over farther ones.

use itertools::Itertools;

use super::*;

const LAVA: Gradient = Gradient::between(Colour::hex(0xffe066), Colour::hex(0xe8321e));

struct Face {
    /// The step out of the cube through this face.
    outward: Point3,
    corners: [Cube; 4],
    shadow: f64,
}

/// The three that look toward us.
const FACES: [Face; 3] = [
    Face {
        outward: Point3::new(0, 0, 1),
        corners: [[0, 0, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1]],
        shadow: 0.0,
    },
    Face {
        outward: Point3::new(0, 1, 0),
        corners: [[0, 1, 0], [1, 1, 0], [1, 1, 1], [0, 1, 1]],
        shadow: 0.3,
    },
    Face {
        outward: Point3::new(1, 0, 0),
        corners: [[1, 0, 0], [1, 1, 0], [1, 1, 1], [1, 0, 1]],
        shadow: 0.55,
    },
];

/// With `cut`, the upper half is taken away, to show the pockets of air.
#[show(18, with(cut = false))]
#[show(18, name = "pockets", with(cut = true))]
fn droplet(pond: &Pond, cut: bool) -> Result<Picture> {
    let pond = pond.flooded();
    // By `z`, then `y`, then `x`, so that none comes after one that hides it.
    let dry = pond.cells.iter().positions(|&cell| cell != Cell::Steam);
    let dry: Vec<Point3> = dry.map(|index| position(&pond, index)).collect();
    let Bounds { min, max } = Bounds::of(dry.iter().copied()).ok_or("there is no lava")?;
    // Twice the middle has whole coordinates.
    let twice_middle = min + max;
    let diameter = max.chebyshev(min).max(1);
    let is_cut_away = |cube: Point3| cut && 2 * cube.z > twice_middle.z;
    let is_drawn = |cube: Point3| cell_at(&pond, cube) != Cell::Steam && !is_cut_away(cube);

    let mut picture = Picture::new();
    for cube in dry.into_iter().filter(|&cube| is_drawn(cube)) {
        let in_radii = ((cube * 2).squared_distance(twice_middle) as f64).sqrt() / diameter as f64;
        let is_lava = cell_at(&pond, cube) == Cell::Lava;
        let colour = if is_lava { LAVA.at(2.0 * in_radii - 1.1) } else { Colour::BLUE };
        for face in FACES.iter().filter(|face| !is_drawn(cube + face.outward)) {
            let corners = face.corners.map(|[x, y, z]| project(cube + Point3::new(x, y, z)));
            picture = picture.polygon(corners, colour.mix(Colour::BACKGROUND, face.shadow), 1.0);
        }
    }
    let outside = pond.faces_touching(Cell::Steam);
    let faces = outside + pond.faces_touching(Cell::Air);
    let caption = format!("{faces} faces, {outside} of them outside");
    let picture = picture.caption(caption).key(LAVA, "lava, inner to outer");
    Ok(if cut { picture.key(Colour::BLUE, "trapped air") } else { picture })
}

/// With `z` upward. The steps are large so that even one cube is drawn smoothly.
fn project(Point3 { x, y, z }: Point3) -> Point {
    Point::new(700 * (x - y), 400 * (x + y) - 800 * z)
}

fn position(pond: &Pond, index: usize) -> Point3 {
    let [_, row, plane] = pond.strides;
    let [x, y, z] = [index % row, index % plane / row, index / plane].map(|at| at as i64);
    Point3::new(x, y, z)
}

fn cell_at(pond: &Pond, Point3 { x, y, z }: Point3) -> Cell {
    let [_, row, plane] = pond.strides;
    pond.cells[x as usize + y as usize * row + z as usize * plane]
}
