//! Cities that lose most heat in the middle, and Dijkstra's search one block at a time.

use aoc_core::{Paths, prelude::*};
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(17, seed = 1)]
fn city(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(141, scale.sqrt(), 5);
    let (centre, radius) = (Point::new(1, 1) * (side as i64 - 1), side as f64 * 1.42);
    let block = |at: Point| {
        let nearness = 1.0 - (at * 2).squared_distance(centre) as f64 / (radius * radius);
        let least = 1 + (6.5 * nearness * nearness * nearness) as u8;
        rng.range(least..=(least + 2 + (3.0 * nearness) as u8).min(9))
    };
    format!("{}\n", Grid::from_fn(side, side, block))
}

#[day(17, part = 1, variant = "plain")]
fn crucible(text: &str) -> Result<u64> {
    Ok(routes(&parse!(text, grid(digit))?, 1, 3).cost().ok_or("there is no route")?)
}

#[day(17, part = 2, variant = "plain")]
fn ultra_crucible(text: &str) -> Result<u64> {
    Ok(routes(&parse!(text, grid(digit))?, 4, 10).cost().ok_or("there is no route")?)
}

/// A block, a direction, and how many blocks the crucible has gone that way.
type State = (Point, Direction, u8);

pub(super) fn routes(city: &Grid<u8>, min: u8, max: u8) -> Paths<State> {
    let moves = |&(place, way, run): &State| {
        let turns = [(way.turn_left(), 1), (way.turn_right(), 1)].into_iter();
        let ways = turns.filter(move |_| run >= min).chain((run < max).then_some((way, run + 1)));
        ways.filter_map(move |(way, run)| {
            Some(((place + way, way, run), u64::from(*city.get(place + way)?)))
        })
    };
    let starts = [Direction::Right, Direction::Down].map(|way| (Point::ORIGIN, way, 0));
    let can_stop = |run| run == 0 || run >= min;
    Paths::search(starts, moves, |&(place, _, run)| place == city.bounds().max && can_stop(run))
}

unusual_inputs!(
    17,
    [
        Unusual::new("7").gives(1, 0).gives(2, 0),
        Unusual::new("91234").refused(1, "no route").gives(2, 10),
        Unusual::new("19\n23").gives(1, 5).refused(2, "no route"),
        // 19,999 steps down, and 6,667 across between the runs.
        Unusual::new("99\n".repeat(20_000)).gives(1, 239_994),
    ]
);

/// The generator's best routes hardly ever go back. These wind from strip to strip.
#[test]
fn routes_through_mazes_lose_as_much_as_a_search_finds() {
    let mut rng = Rng::new(1);
    for _ in 0..12 {
        let (width, height) = (rng.range(14..=34), rng.range(1..=20));
        let city = Grid::from_fn(width, height, |_| *rng.pick(&[0, 0, 9]));
        assert_eq!(super::crucible(&city).ok().map(u64::from), routes(&city, 1, 3).cost());
        assert_eq!(super::ultra_crucible(&city).ok().map(u64::from), routes(&city, 4, 10).cost());
    }
}
