//! A hailstone, and vectors that are wide enough for products of its numbers.

pub struct Stone {
    pub position: [i64; 3],
    pub velocity: [i32; 3],
}

pub type Vector = [i128; 3];

impl Stone {
    /// Its position and its velocity.
    pub fn vectors(&self) -> (Vector, Vector) {
        (self.position.map(i128::from), self.velocity.map(i128::from))
    }
}

pub fn minus(a: Vector, b: Vector) -> Vector {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

/// The cross product, which is zero just if the two are parallel.
pub fn cross([ax, ay, az]: Vector, [bx, by, bz]: Vector) -> Vector {
    [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx]
}
