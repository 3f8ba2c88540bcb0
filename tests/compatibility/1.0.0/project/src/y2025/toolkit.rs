use aoc_core::prelude::*;

#[test]
fn points_and_directions() {
    let mut point = -Point { x: 1, y: 2 } * 2 + Direction::Up.turn_left().turn_right().reverse() * 2 - Point::ORIGIN;
    point += Compass::from(Direction::ALL[1]).turn_right();
    point -= Compass::ALL[0].step();
    assert_eq!(point.to_string(), "-1,0");
    assert_eq!([point.taxicab(Point::ORIGIN), point.chebyshev(point.signum()), point.squared_distance(-point)], [1, 0, 4]);
    assert_eq!([point.neighbours().len(), point.neighbours8().len(), Point3::ORIGIN.neighbours().len()], [4, 8, 6]);
    let bounds = Bounds { min: point, max: point }.grow(1);
    assert!(bounds.contains(Point::ORIGIN) && bounds.size() == Point::new(3, 3) && bounds.points().count() == 9);
}

#[test]
fn grids() {
    let mut grid = Grid::from_fn(3, 2, |point| point.x == 1).map(|&wall| if wall { '#' } else { '.' });
    grid[Point::new(1, 1)] = '.';
    *grid.get_mut(Point::ORIGIN).unwrap() = 'S';
    assert_eq!(grid.transpose(), Grid::from_cells(2, "S.#...".chars().collect()));
    assert_eq!([grid.width(), grid.height(), grid.rows().len(), grid.points().count(), grid.find_all('.').count()], [3, 2, 2, 6, 4]);
    let start = grid.find('S').unwrap();
    assert_eq!([grid.neighbours(start).count(), grid.neighbours8(start).count(), grid.ray(start, Direction::Right).count()], [2, 3, 2]);
    assert_eq!(grid.distances([start], |_, to| grid[to] != '#').get(Point::new(2, 0)), Some(&Some(4)));
    assert!(!grid.contains(Point::new(3, 0)) && read_letters(grid.points()).is_err());
}

#[test]
fn intervals_and_cycles() {
    let mut set: Intervals = [1..=3].into_iter().collect();
    set.insert(4..9);
    set.remove(7..);
    assert!(set.contains(6) && set.len() == 6 && set.within(..0) == Intervals::new() && !set.is_empty());
    assert!(set.gaps(0..8).ranges().eq([0..=0, 7..=7]));
    assert_eq!(Cycle::state_after(0, 1_000_000_000_000, |n| (n + 1) % 7), 1);
    let cycle = Cycle::find("abcb".chars()).unwrap();
    assert_eq!((cycle.start, cycle.length, cycle.reduce(6)), (1, 2, (2, 2)));
}

#[test]
fn a_seed_keeps_its_choices() {
    let mut rng = Rng::new(1);
    let mut items = [1, 2, 3, 4];
    rng.shuffle(&mut items);
    let choices = (items, *rng.pick(&items), rng.range(0..1000), rng.chance(0.5), (rng.fraction() * 1000.0) as u32);
    assert_eq!(choices, ([4, 3, 2, 1], 1, 9, false, 769));
}
