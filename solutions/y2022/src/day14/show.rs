//! The cave once the sand has come to rest.

use super::*;

const ROCK: Colour = Colour::hex(0x5a6ea8);
const SAND: Gradient = Gradient::between(Colour::hex(0xffe9a0), Colour::hex(0xf0a040));

#[show(14)]
fn abyss(rock: &Grid<bool>) -> Result<Picture> {
    let filled = pour_until_spill(rock)?;
    let bounds = Bounds::of(filled.find_all(true).chain([source(rock)])).unwrap_or(rock.bounds());
    let grains = filled.count(true) - rock.count(true);
    Ok(cave(rock, &filled, bounds).caption(format!("Grains at rest before the abyss: {grains}")))
}

#[show(14)]
fn floor(rock: &Grid<bool>) -> Picture {
    let sand = pile_on_floor(rock);
    let with_floor = Bounds { min: Point::ORIGIN, max: rock.bounds().max + Direction::Down };
    cave(rock, &sand, with_floor)
        .caption(format!("Grains piled on the floor: {}", sand.count(true)))
}

fn cave(rock: &Grid<bool>, sand: &Grid<bool>, bounds: Bounds) -> Picture {
    let picture = Picture::from_fn(bounds, |at| match rock.get(at) {
        Some(true) | None => ROCK,
        _ if sand[at] => SAND.at(at.y as f64 / rock.height() as f64),
        _ => Colour::BACKGROUND,
    });
    picture.key(ROCK, "rock").key(SAND, "sand")
}
