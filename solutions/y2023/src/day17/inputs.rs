//! Cities that lose most heat in the middle.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::plain::routes;

#[generator(17, seed = 1)]
fn city(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(141, scale.sqrt(), 5);
    // Lengths are doubled here, so that the centre is a point. The radius reaches the corners.
    let centre = Point::new(1, 1) * (side as i64 - 1);
    let radius = side as f64 * 1.42;
    let block = |at: Point| {
        let nearness = 1.0 - (at * 2).squared_distance(centre) as f64 / (radius * radius);
        let least = 1 + (6.5 * nearness * nearness * nearness) as u8;
        let most = least + 2 + (3.0 * nearness) as u8;
        rng.range(least..=most.min(9))
    };
    format!("{}\n", Grid::from_fn(side, side, block))
}

/// The generator's best routes hardly ever go back. Here they wind from strip to strip, and
/// Dijkstra's search gives the answers.
fn maze(rng: &mut Rng) -> Unusual {
    let width = rng.range(14..=34);
    let height = rng.range(1..=20);
    let city: Grid<u8> = Grid::from_fn(width, height, |_| *rng.pick(&[0, 0, 9]));
    let mut maze = Unusual::new(city.map(|loss| b'0' + loss).to_string());
    for (part, routes) in [(1, routes(&city, 1, 3)), (2, routes(&city, 4, 10))] {
        maze = match routes.cost() {
            Some(loss) => maze.gives(part, loss),
            None => maze.refused(part, "no route"),
        };
    }
    maze
}

fn unusual() -> Vec<Unusual> {
    let mut inputs = vec![
        Unusual::new("7").gives(1, 0).gives(2, 0),
        Unusual::new("91234").refused(1, "no route").gives(2, 10),
        Unusual::new("19\n23").gives(1, 5).refused(2, "no route"),
        // 19,999 steps down, and 6,667 across between the runs.
        Unusual::new("99\n".repeat(20_000)).gives(1, 239_994),
    ];
    let mut rng = Rng::new(1);
    inputs.extend((0..12).map(|_| maze(&mut rng)));
    inputs
}

unusual_inputs!(17, unusual());
