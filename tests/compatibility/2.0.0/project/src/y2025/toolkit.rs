use aoc_core::prelude::*;
use aoc_core::{Hex, Paths, Point4, breadth_first, chinese_remainder};

#[test]
fn points() -> Result<()> {
    let mut points = [Point::new(0, 2), Point::new(5, 1)];
    points.sort_by_key(|point| point.reading_order());
    assert_eq!(points[0], Point::new(5, 1));
    assert_eq!(points.iter().sum::<Point>(), Point::new(5, 3));
    assert_eq!(Point3::ORIGIN.neighbours26().into_iter().count(), 26);
    assert_eq!(Point4::new(1, 2, 3, 4).neighbours80().into_iter().count(), 80);

    assert_eq!(Hex::flat_top_steps("n,n,se")?.iter().sum::<Hex>().distance(Hex::ORIGIN), 2);
    assert_eq!(Hex::pointy_top_steps("ew")?.iter().sum::<Hex>(), Hex::ORIGIN);
    assert_eq!(Hex::ORIGIN.neighbours(), Hex::STEPS);
    Ok(())
}

#[test]
fn grids() -> Result<()> {
    let grid = parse!("abc\ndef", grid)?;
    assert_eq!(grid.edge(Direction::Down), b"def");
    assert_eq!(grid.orientations().into_iter().count(), 8);
    let mut sheet = Grid::of_size(Point::new(3, 1), b'.');
    sheet.paste(Point::new(1, 0), &grid.crop(Point::new(1, 1), Point::new(2, 1)));
    assert_eq!(sheet.cells(), b".ef");
    let marks = Grid::from_points([Point::new(4, 4), Point::new(6, 4)])?;
    assert_eq!(marks.cells(), [true, false, true]);
    Ok(())
}

#[test]
fn searches_and_numbers() -> Result<()> {
    let mut search = breadth_first([1], |&n: &u32| [n + 1, n * 2]);
    assert_eq!(search.find(|&(n, _)| n == 8), Some((8, 3)));
    let paths = Paths::search_within(4, [0], |&n: &u8| [(n + 1, 2)], |_| false);
    assert_eq!(paths.reached().count(), 3);
    assert_eq!(chinese_remainder([(1, 4), (-1, 5)])?, Some(9));
    Ok(())
}
