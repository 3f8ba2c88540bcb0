//! The droplet in three dimensions, seen along a diagonal. Nearer cubes are drawn over farther ones.

use itertools::Itertools;

use super::*;

const LAVA: Gradient = Gradient::between(Colour::hex(0xffe066), Colour::hex(0xe8321e));

/// The three faces that look toward us: the step out of each, its corners, and its shadow.
const FACES: [(Cube, [Cube; 4], f64); 3] = [
    ([0, 0, 1], [[0, 0, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1]], 0.0),
    ([0, 1, 0], [[0, 1, 0], [1, 1, 0], [1, 1, 1], [0, 1, 1]], 0.3),
    ([1, 0, 0], [[1, 0, 0], [1, 1, 0], [1, 1, 1], [1, 0, 1]], 0.55),
];

/// With `cut`, the upper half is taken away, to show the pockets of air.
#[show(18, with(cut = false))]
#[show(18, name = "pockets", with(cut = true))]
fn droplet(lava: &Solid, cut: bool) -> Result<Picture> {
    let dry = lava.with_pockets_filled();
    let corners = Bounds::of(cubes(&dry).map(|[x, y, z]| Point3::new(x, y, z)));
    let Bounds { min, max } = corners.ok_or("there is no lava")?;
    let (middle, radius) = (min + max, (max - min).chebyshev(Point3::ORIGIN).max(1));
    let is_kept = |cube: Cube| holds(&dry, cube) && !(cut && 2 * cube[2] > middle.z);

    let mut picture = Picture::new();
    for cube @ [x, y, z] in cubes(&dry).filter(|&cube| is_kept(cube)) {
        let from_middle = ((Point3::new(x, y, z) * 2).squared_distance(middle) as f64).sqrt();
        let heat = LAVA.at(2.0 * from_middle / radius as f64 - 1.1);
        let colour = if holds(lava, cube) { heat } else { Colour::BLUE };
        for (_, corners, shadow) in FACES.iter().filter(|(out, ..)| !is_kept(sum(cube, *out))) {
            let corners = corners.map(|corner| project(sum(cube, corner)));
            picture = picture.polygon(corners, colour.mix(Colour::BACKGROUND, *shadow), 1.0);
        }
    }
    let caption = format!("{} faces, {} of them outside", surface(lava), surface(&dry));
    let picture = picture.caption(caption).key(LAVA, "lava, inner to outer");
    Ok(if cut { picture.key(Colour::BLUE, "trapped air") } else { picture })
}

/// With `z` upward. The steps are large so that even one cube is drawn smoothly.
fn project([x, y, z]: Cube) -> Point {
    Point::new(700 * (x - y), 400 * (x + y) - 800 * z)
}

fn sum(cube: Cube, step: Cube) -> Cube {
    [0, 1, 2].map(|axis| cube[axis] + step[axis])
}

/// By `z`, then `y`, then `x`, so that none comes before one that it hides.
fn cubes(solid: &Solid) -> impl Iterator<Item = Cube> {
    let [row, plane] = solid.strides;
    solid.words.iter().enumerate().filter(|&(_, &word)| word != 0).flat_map(move |(index, word)| {
        let bits = (0..64).positions(move |bit| word >> bit & 1 == 1);
        bits.map(move |bit| {
            [index % row * 64 + bit, index % plane / row, index / plane].map(|at| at as i64)
        })
    })
}

fn holds(solid: &Solid, cube: Cube) -> bool {
    let ([x, y, z], [row, plane]) = (cube.map(|at| at as usize), solid.strides);
    solid.words[z * plane + y * row + x / 64] >> (x % 64) & 1 == 1
}
