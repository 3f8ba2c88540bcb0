//! Christmas Tree Farm. Presents come in a few shapes, which may be turned and flipped. Count the regions that
//! can hold all the presents listed for them.
//!
//! Packing shapes is hard in general, but two quick tests settle every region of a real input. The presents do
//! fit if the region has a square of 3 by 3 for each of them. They do not if they have more cells than it has.
//! Any region between the two is really packed, by the search in `packing`, which has limits of its own.

mod inputs;
mod packing;
mod plain;

use aoc_core::prelude::*;
use itertools::Itertools;
use smallvec::SmallVec;

use packing::Packer;

/// How many presents there are of each shape. Real inputs have six, which then need no allocation.
type Counts = SmallVec<[i64; 6]>;

struct Region {
    width: i64,
    length: i64,
    counts: Counts,
}

struct Farm {
    shapes: Vec<Grid<bool>>,
    regions: Vec<Region>,
}

#[input]
fn farm(text: &str) -> Result<Farm> {
    let (numbered, regions) = parse!(text, (sections(shape), lines(region)),
        shape = ("{:usize}:", grid(one_of("#" => true, "." => false))),
        region = "{width:digits}x{length:digits}: {counts:digits ... as _}" => Region { width, length, counts })?;

    let mut shapes = Vec::new();
    for (expected, (number, shape)) in numbered.into_iter().enumerate() {
        ensure!(number == expected && shape.cells().contains(&true), "shape {expected} is missing");
        shapes.push(shape);
    }
    let has_all = regions.iter().all(|region| region.counts.len() == shapes.len());
    ensure!(has_all, "a region needs a count for each of the {} shapes", shapes.len());
    Ok(Farm { shapes, regions })
}

#[day(12, part = 1, answer = 495)]
#[example(answer = 2)]
fn roomy_regions(Farm { shapes, regions }: &Farm) -> Result<usize> {
    // The side of a square that holds any shape.
    let side = shapes.iter().map(|shape| shape.size().x.max(shape.size().y)).fold(1, i64::max);
    let sizes = shapes.iter().map(|shape| shape.count(true) as i64).collect_vec();

    let mut packer = Packer::new(shapes);
    let mut roomy = 0;
    for region in regions {
        let presents: i64 = region.counts.iter().sum();
        let squares = (region.width / side) * (region.length / side);
        let cells: i64 = region.counts.iter().zip(&sizes).map(|(count, size)| count * size).sum();
        let spare_cells = region.width * region.length - cells;

        let fits = if presents <= squares {
            true
        } else if spare_cells < 0 {
            false
        } else {
            packer.can_pack(region, spare_cells)?
        };
        if fits {
            roomy += 1;
        }
    }
    Ok(roomy)
}
