use aoc_core::prelude::*;
use aoc_core::{BucketQueue, DisjointSets, Memo, Names, Paths, Polygon, set_bits};

#[test]
fn points() {
    let (a, b) = (Point::from((4, -2)), Point::new(1, 3));
    assert_eq!(
        (a / 2, a.wrap(b), a.dot(b), a.cross(b)),
        (Point::new(2, -1), Point::new(0, 1), -2, 14)
    );
    assert_eq!((a.turn_left().turn_right(), a.squared_distance(b)), (a, 34));
    let (x, y) = (Point3::new(1, 0, 0), Point3::new(0, 1, 0));
    assert_eq!((x.cross(y), x.rotate(5)), (Point3::new(0, 0, 1), x.rotations()[5]));
    assert_eq!(Direction::from_char('^'), Direction::try_from('U').ok());
    assert_eq!(Colour::hex(0x010203).channels(), [1, 2, 3]);
    let square = Polygon::of([(0, 0), (2, 0), (2, 2), (0, 2)].map(Point::from));
    assert_eq!(
        [
            square.double_area(),
            square.points_on_edge(),
            square.points_inside(),
            square.points_covered()
        ],
        [8, 8, 1, 9]
    );
}

#[test]
fn grids() -> Result<()> {
    let mut grid = parse!("aab\ncab", grid)?;
    assert_eq!(
        (grid.find_only(b'c')?, grid.count(b'a'), grid.border().count()),
        (Point::new(0, 1), 3, 6)
    );
    assert_eq!(grid.regions(|a, b| a == b).len(), 3);
    assert_eq!(grid.flood(Point::ORIGIN, |from, to| grid[from] == grid[to]).len(), 3);
    assert_eq!(grid.turn_left().turn_left(), grid.flip_left_right().flip_top_bottom());
    assert_eq!(grid.turn_right().width(), 2);
    assert_eq!((grid.columns().count(), grid.padded(1, b'.').bounds().max), (3, Point::new(4, 3)));
    assert_eq!(grid.point_of(grid.index_of(Point::new(1, 1))), Point::new(1, 1));
    grid.swap(Point::ORIGIN, Point::new(0, 1));
    grid.rows_mut().for_each(<[u8]>::reverse);
    for (_, cell) in &mut grid {
        cell.make_ascii_uppercase();
    }
    assert_eq!(grid.clone().into_iter().count(), grid.iter_mut().count());
    assert_eq!(grid.into_cells(), b"BACBAA");
    Ok(())
}

#[test]
fn searches_and_sets() -> Result<()> {
    let paths = Paths::search([0], |&n: &u8| [(n + 1, 1), (n + 2, 2)], |&n| n == 2);
    assert_eq!((paths.cost(), paths.cost_to(&1), paths.states().len()), (Some(2), Some(1), 3));
    assert_eq!(paths.path().and_then(|path| path.last().copied()), Some(2));
    let mut queue = BucketQueue::new();
    queue.push(3, 'b');
    queue.push(1, 'a');
    assert_eq!(queue.pop(), Some((1, 'a')));
    let mut sets = DisjointSets::new(3);
    assert!(sets.join(0, 2) && sets.find(0) == sets.find(2));
    assert_eq!([sets.size_of(2), sets.count(), sets.sizes().sum()], [2, 2, 3]);
    let mut memo = Memo::new();
    assert_eq!([memo.get_or(1, |_| 5), memo.get_or(1, |_| 6)], [5, 5]);
    let mut names = Names::defined(["a", "b"])?;
    assert_eq!(
        (names.lookup("b")?, names.get("c"), names.number("c"), names[2]),
        (1, None, 2, "c")
    );
    assert_eq!(Vec::from_iter(set_bits(0b101)), [0, 2]);
    let mut numbers = Intervals::from_iter([1..=6]).shift(1);
    assert_eq!((numbers.take(6..).len(), numbers.split_at(3).0.len()), (2, 1));
    Ok(())
}
