//! Draw a message, and run its lights backwards.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// Letters of the tall font, a row at a time, with the leftmost of six columns in the highest bit.
const GLYPHS: [[u8; 10]; 9] = [
    [0x0c, 0x12, 0x21, 0x21, 0x21, 0x3f, 0x21, 0x21, 0x21, 0x21], // A
    [0x3e, 0x21, 0x21, 0x21, 0x3e, 0x21, 0x21, 0x21, 0x21, 0x3e], // B
    [0x1e, 0x21, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x21, 0x1e], // C
    [0x3f, 0x20, 0x20, 0x20, 0x3e, 0x20, 0x20, 0x20, 0x20, 0x3f], // E
    [0x21, 0x21, 0x21, 0x21, 0x3f, 0x21, 0x21, 0x21, 0x21, 0x21], // H
    [0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x3f], // L
    [0x3e, 0x21, 0x21, 0x21, 0x3e, 0x20, 0x20, 0x20, 0x20, 0x20], // P
    [0x21, 0x21, 0x12, 0x12, 0x0c, 0x0c, 0x12, 0x12, 0x21, 0x21], // X
    [0x3f, 0x01, 0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x20, 0x3f], // Z
];

#[generator(10, seed = 1)]
fn lights(rng: &mut Rng, scale: f64) -> String {
    let letters = scaled(8, scale, 1).min(48);
    let second = rng.range(scaled(10_000, scale, 1)..=scaled(11_000, scale, 9)) as i64;
    let corner = Point::new(rng.range(100..200), rng.range(100..200));
    let mut lines = Vec::new();
    for letter in 0..letters as i64 {
        let glyph = *rng.pick(&GLYPHS);
        for at in lit(glyph) {
            // Several lights may meet in one place.
            for _ in 0..rng.range(1..=scaled(3, scale, 1)) {
                let speeds = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5];
                let velocity = Point::new(*rng.pick(&speeds), *rng.pick(&speeds));
                let goal = corner + Point::new(8 * letter, 0) + at;
                lines.push(line(goal - velocity * second, velocity));
            }
        }
    }
    rng.shuffle(&mut lines);
    lines.concat()
}

fn lit(glyph: [u8; 10]) -> impl Iterator<Item = Point> {
    let cells = Bounds { min: Point::ORIGIN, max: Point::new(5, 9) };
    cells.points().filter(move |at| glyph[at.y as usize] & (0x20 >> at.x) != 0)
}

fn line(Point { x, y }: Point, Point { x: dx, y: dy }: Point) -> String {
    format!("position=<{x:6}, {y:6}> velocity=<{dx:2}, {dy:2}>\n")
}

/// An L whose lights move only sideways, and are closest together before they spell it.
fn spreading_letter() -> String {
    let light = |at: Point| {
        let velocity = Point::new(at.x.min(1), 0);
        line(at - velocity * 2, velocity)
    };
    lit(GLYPHS[5]).map(light).collect()
}

unusual_inputs!(
    10,
    [
        Unusual::new(spreading_letter()).gives(1, "L").gives(2, 2),
        Unusual::new("position=<0, 0> velocity=<1, 1>\nposition=<8, 8> velocity=<-1, -1>")
            .refused(1, "never spell"),
    ]
);
