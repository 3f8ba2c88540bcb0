use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use rustc_hash::FxHashSet;

use super::{monster, monster_cells};

/// Each edge fits at most one other, one way round, and monsters do not overlap. A monster needs
/// three tiles to a row. More than twelve need larger tiles, to have enough different edges.
#[generator(20, seed = 1)]
fn camera_array(rng: &mut Rng, scale: f64) -> String {
    let width = scaled(12, scale.sqrt(), 3).min(40);
    let side = if width <= 12 { 10 } else { 10 + width.ilog2() as usize * 2 };
    let sea = loop {
        // The waves may happen to draw a monster that lies another way round.
        let sea = sea(rng, width * (side - 2));
        if sea.orientations().iter().filter(|way| !monster_cells(way).is_empty()).count() == 1 {
            break sea;
        }
    };
    let seams = loop {
        if let Some(seams) = seams(rng, width, side) {
            break seams;
        }
    };
    let mut ids = Vec::from_iter(1000..4000.max(1000 + width * width));
    rng.shuffle(&mut ids);

    let side = side as i64;
    let mut tiles = Vec::new();
    for (at, id) in Grid::new(width, width, ()).points().zip(ids) {
        let mut tile = seams.crop(at * (side - 1), Point::new(side, side));
        tile.paste(Point::new(1, 1), &sea.crop(at * (side - 2), Point::new(side - 2, side - 2)));
        let tile = rng.pick(&tile.orientations()).map(|&cell| if cell { b'#' } else { b'.' });
        tiles.push(format!("Tile {id}:\n{}\n", tile.to_string().trim_end()));
    }
    rng.shuffle(&mut tiles);
    tiles.join("\n")
}

fn sea(rng: &mut Rng, side: usize) -> Grid<bool> {
    let mut sea = Grid::from_fn(side, side, |_| rng.chance(0.22));
    let mut corners: Vec<Point> = Vec::new();
    let side = side as i64;
    for _ in 0..rng.range(1..=3) + side * side / 200 {
        let corner = Point::new(rng.range(0..side - 20), rng.range(0..side - 3));
        let is_clear =
            |other: &Point| (other.x - corner.x).abs() > 20 || (other.y - corner.y).abs() > 3;
        if corners.iter().all(is_clear) {
            corners.push(corner);
            for cell in monster() {
                sea[corner + cell] = true;
            }
        }
    }
    sea
}

/// A lattice in which neighbouring tiles share their border. `None` if the unused edges run out.
fn seams(rng: &mut Rng, width: usize, side: usize) -> Option<Grid<bool>> {
    let size = width * (side - 1) + 1;
    let mut lattice = Grid::from_fn(size, size, |_| rng.chance(0.5));
    let mut used = FxHashSet::default();
    for crossing in Grid::new(width + 1, width + 1, ()).points() {
        for step in [Point::new(1, 0), Point::new(0, 1)] {
            let start = crossing * (side as i64 - 1);
            if !lattice.contains(start + step) {
                continue;
            }
            let cells = Vec::from_iter((0..side as i64).map(|along| start + step * along));
            (0..1000).find(|_| {
                // The ends belong to other seams too.
                for &cell in &cells[1..side - 1] {
                    lattice[cell] = rng.chance(0.5);
                }
                let edge = Vec::from_iter(cells.iter().map(|&cell| lattice[cell]));
                let reversed = Vec::from_iter(edge.iter().rev().copied());
                edge != reversed && used.insert(edge.min(reversed))
            })?;
        }
    }
    Some(lattice)
}

fn blank_tiles(count: usize) -> String {
    (1..=count).map(|id| format!("Tile {id}:\n...\n...\n...\n\n")).collect()
}

unusual_inputs!(
    20,
    [
        Unusual::new(blank_tiles(4)).gives(1, 24).slow(),
        Unusual::new(blank_tiles(9)).refused(1, "limit").slow(),
        Unusual::new(blank_tiles(1)).refused(2, "no picture with sea monsters"),
        Unusual::new(blank_tiles(3)).refused(1, "no square"),
        Unusual::new(blank_tiles(3) + "Tile 4:\n###\n###\n###").refused(1, "do not fit"),
        Unusual::new(blank_tiles(3) + "Tile 4:\n...\n...").refused(1, "not 3 by 3"),
    ]
);
