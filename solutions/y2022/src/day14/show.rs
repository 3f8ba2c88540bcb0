//! The cave once the sand has come to rest.

use super::*;

const ROCK: Colour = Colour::hex(0x5a6ea8);
const SAND: Gradient = Gradient::between(Colour::hex(0xffe9a0), Colour::hex(0xf0a040));

#[show(14)]
fn abyss(rock: &Cells) -> Result<Picture> {
    let filled = pour_until_spill(rock)?;
    let taken = whole(rock).points().filter(|&at| holds(&filled, at));
    let source = Point::new(rock.floor as i64, 0);
    let bounds = Bounds::of(taken.chain([source])).unwrap_or(whole(rock));
    let grains = filled.len() - rock.len();
    Ok(cave(rock, &filled, bounds).caption(format!("Grains at rest before the abyss: {grains}")))
}

#[show(14)]
fn floor(rock: &Cells) -> Picture {
    let sand = pile_on_floor(rock);
    cave(rock, &sand, whole(rock)).caption(format!("Grains piled on the floor: {}", sand.len()))
}

fn cave(rock: &Cells, sand: &Cells, bounds: Bounds) -> Picture {
    let picture =
        Picture::from_fn(bounds, |at| match at.y == rock.floor as i64 || holds(rock, at) {
            true => ROCK,
            false if holds(sand, at) => SAND.at(at.y as f64 / rock.floor as f64),
            false => Colour::BACKGROUND,
        });
    picture.key(ROCK, "rock").key(SAND, "sand")
}

/// All that sand could reach, and the floor.
fn whole(cells: &Cells) -> Bounds {
    Bounds { min: Point::ORIGIN, max: Point::new(2 * cells.floor as i64, cells.floor as i64) }
}

fn holds(cells: &Cells, Point { x, y }: Point) -> bool {
    y < cells.floor as i64 && cells.contains(x as usize, y as usize)
}
