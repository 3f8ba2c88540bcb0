//! The cave once the sand has come to rest.

use super::*;

const ROCK: Colour = Colour::hex(0x5a6ea8);
const SAND: Gradient = Gradient::between(Colour::hex(0xffe9a0), Colour::hex(0xf0a040));

#[show(14)]
fn abyss(cave: &Cave) -> Result<Picture> {
    let filled = pour_until_spill(cave)?;
    let bounds = Bounds::of(filled.find_all(true).chain([cave.source])).unwrap_or(filled.bounds());
    let caption = format!("Grains at rest before the abyss: {}", sand_before_the_abyss(cave)?);
    Ok(draw(cave, |at| filled[at], bounds).caption(caption))
}

#[show(14)]
fn floor(cave: &Cave) -> Picture {
    let sand: Vec<Vec<bool>> = pile_on_floor(cave).collect();
    let depth = cave.rock.size().y;
    let min = cave.source - Point::new(depth, 0);
    let bounds = Bounds { min, max: cave.source + Point::new(depth, depth) };
    let grains = sand_on_the_floor(cave);
    draw(cave, |at| sand[at.y as usize][(at.x - min.x) as usize], bounds)
        .caption(format!("Grains piled on the floor: {grains}"))
}

fn draw(Cave { rock, .. }: &Cave, is_sand: impl Fn(Point) -> bool, bounds: Bounds) -> Picture {
    let colour = |at: Point| {
        let is_floor = at.y == rock.size().y;
        if is_floor || rock.get(at) == Some(&true) {
            ROCK
        } else if is_sand(at) {
            SAND.at(at.y as f64 / rock.height() as f64)
        } else {
            Colour::BACKGROUND
        }
    };
    Picture::from_fn(bounds, colour).key(ROCK, "rock").key(SAND, "sand")
}
