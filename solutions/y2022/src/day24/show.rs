//! The trips through the valley, read back from where the expedition could be at each minute.

use std::iter::once;

use super::*;

/// The words of a trip's tiles, added up over its minutes, all of which are kept.
const MAX_KEPT_WORDS: usize = 10_000_000;
const WALL: Colour = Colour::hex(0x5d6280);

struct Trip {
    /// A quickest way: the tile at each minute.
    route: Vec<Point>,
    /// For each tile, the minutes at which the expedition could be there.
    minutes: Grid<u32>,
}

#[show(24, name = "trips")]
fn routes(valley: &Valley) -> Result<Picture> {
    const ICE: Gradient = Gradient::between(Colour::BACKGROUND, Colour::hex(0x2f7fe0));
    let trips = three_trips(valley)?;
    let most = trips.iter().flat_map(|trip| trip.minutes.cells()).copied().fold(1, u32::max);
    // The valley three times, each with its walls and a blank row under it.
    let pitch = valley.size.y + 3;
    let max = Point::new(valley.size.x, 3 * pitch - 3);
    let mut picture =
        Picture::from_fn(Bounds { min: Point::new(-1, -1), max }, |Point { x, y }| {
            let (trip, tile) =
                (&trips[((y + 1) / pitch) as usize], Point::new(x, (y + 1) % pitch - 1));
            ground(valley, tile, |tile| ICE.at(f64::from(trip.minutes[tile]) / f64::from(most)))
        });
    let names = [("there", Colour::YELLOW), ("back", Colour::RED), ("there again", Colour::GREEN)];
    for ((trip, (name, colour)), top) in trips.iter().zip(names).zip([0, pitch, 2 * pitch]) {
        picture = picture
            .path(trip.route.iter().map(|&tile| tile + Point::new(0, top)), colour)
            .key(colour, format!("{name}, {} minutes", trip.route.len() - 1));
    }
    Ok(picture)
}

#[show(24)]
fn reachable(valley: &Valley) -> Result<Picture> {
    let trips = three_trips(valley)?;
    let minutes = |tile: Point| trips.iter().map(|trip| trip.minutes[tile]).sum::<u32>();
    let most = trips[0].minutes.points().map(minutes).fold(1, u32::max);
    let max = Point::new(valley.size.x, valley.size.y);
    let picture = Picture::from_fn(Bounds { min: Point::new(-1, -1), max }, |tile| {
        ground(valley, tile, |tile| {
            Gradient::INFERNO.at(f64::from(minutes(tile)) / f64::from(most))
        })
    });
    Ok(picture
        .key(Gradient::INFERNO, format!("reachable in 0 to {most} minutes of the three trips")))
}

/// The colour of a wall or a gate, or else what `inside` says.
fn ground(valley: &Valley, tile: Point, inside: impl Fn(Point) -> Colour) -> Colour {
    match tile {
        _ if is_inside(valley, tile) => inside(tile),
        _ if tile == valley.entrance || tile == valley.exit => Colour::BACKGROUND,
        _ if tile.y > valley.size.y => Colour::BACKGROUND,
        _ => WALL,
    }
}

fn is_inside(valley: &Valley, Point { x, y }: Point) -> bool {
    (0..valley.size.x).contains(&x) && (0..valley.size.y).contains(&y)
}

fn three_trips(valley: &Valley) -> Result<[Trip; 3]> {
    let mut minute = 0;
    let mut go = |from, to| -> Result<Trip> {
        let (mut history, room) =
            (Vec::new(), MAX_KEPT_WORDS / Tiles::new(valley.size).words.len());
        let keep = |reach: &Tiles| history.extend((history.len() <= room).then(|| reach.clone()));
        minute = trip(valley, from, to, minute, keep)?;
        ensure!(
            history.len() <= room,
            "a trip passes the limit of {room} minutes for a picture of this valley"
        );
        let count = |tile| history.iter().filter(|reach| reach.contains(tile)).count() as u32;
        Ok(Trip {
            route: retrace(valley, &history, from, to),
            minutes: Grid::from_fn(valley.size.x as usize, valley.size.y as usize, count),
        })
    };
    let (entrance, exit) = (valley.entrance, valley.exit);
    Ok([go(entrance, exit)?, go(exit, entrance)?, go(entrance, exit)?])
}

/// Any tile in reach had one beside it, or itself, in reach the minute before.
fn retrace(valley: &Valley, history: &[Tiles], from: Point, to: Point) -> Vec<Point> {
    let earlier = history.iter().rev().scan(to, |tile, reach| {
        let mut near = once(*tile).chain(tile.neighbours());
        *tile =
            near.find(|&near| (near == from || is_inside(valley, near)) && reach.contains(near))?;
        Some(*tile)
    });
    let mut route: Vec<Point> = once(to).chain(earlier).collect();
    route.reverse();
    route
}
