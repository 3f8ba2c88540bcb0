//! Reactor Reboot: a cube ends as the last step that covers it leaves it. So from each cuboid that is
//! turned on, cut away all later ones, whether on or off, and add up the pieces that are left.

mod reference;

use aoc_core::prelude::*;

/// On each axis, from `low` up to but not including `high`.
#[derive(Clone, Copy, Debug)]
struct Cuboid {
    low: [i64; 3],
    high: [i64; 3],
}

impl Cuboid {
    fn overlaps(&self, other: &Self) -> bool {
        // `&` and not `&&`, as a branch for each side would be hard to predict.
        let meets =
            |axis: usize| (self.low[axis] < other.high[axis]) & (other.low[axis] < self.high[axis]);
        meets(0) & meets(1) & meets(2)
    }

    /// Cuts off the slabs that lie outside an overlapping cuboid, and gives what is inside it.
    fn cut(mut self, other: &Self, mut outside: impl FnMut(Self)) -> Self {
        for axis in 0..3 {
            if self.low[axis] < other.low[axis] {
                let mut slab = self;
                (slab.high[axis], self.low[axis]) = (other.low[axis], other.low[axis]);
                outside(slab);
            }
            if other.high[axis] < self.high[axis] {
                let mut slab = self;
                (slab.low[axis], self.high[axis]) = (other.high[axis], other.high[axis]);
                outside(slab);
            }
        }
        self
    }

    fn volume(&self) -> u128 {
        (0..3).map(|axis| u128::from(self.high[axis].abs_diff(self.low[axis]))).product()
    }
}

type Step = (bool, Cuboid);

#[input]
fn steps(text: &str) -> Result<Vec<Step>> {
    parse!(text, lines("{:switch} {:cuboid}"),
    switch = one_of("on" => true, "off" => false),
    cuboid = "x={x:span},y={y:span},z={z:span}" => Cuboid { low: [x.0, y.0, z.0], high: [x.1, y.1, z.1] },
    span: (i64, i64) = "{first:i64}..{last:i64}" => {
        ensure!(first <= last, "this range runs backwards");
        (first, last + 1)
    })
}

#[day(22, part = 1, answer = 257189)]
#[example(answer = 2607)]
fn lit_near_the_centre(steps: &[Step]) -> u128 {
    let centre = Cuboid { low: [-50; 3], high: [51; 3] };
    let near = steps.iter().filter(|(_, cuboid)| cuboid.overlaps(&centre));
    lit(&Vec::from_iter(near.map(|&(on, cuboid)| (on, cuboid.cut(&centre, |_| ())))))
}

#[day(22, part = 2, answer = 1303059832117260)]
#[example(answer = 15478812)]
fn lit(steps: &[Step]) -> u128 {
    let (mut total, mut later, mut pieces) = (0, Vec::<&Cuboid>::new(), Vec::new());
    for (number, (_, cuboid)) in steps.iter().enumerate().filter(|(_, (on, _))| *on) {
        later.clear();
        later.extend(steps[number + 1..].iter().map(|(_, it)| it).filter(|it| it.overlaps(cuboid)));
        // Each piece is clear of this many of the later cuboids.
        pieces.push((*cuboid, 0));
        while let Some((piece, cleared)) = pieces.pop() {
            match (cleared..later.len()).find(|&next| later[next].overlaps(&piece)) {
                Some(next) => _ = piece.cut(later[next], |slab| pieces.push((slab, next + 1))),
                None => total += piece.volume(),
            }
        }
    }
    total
}
