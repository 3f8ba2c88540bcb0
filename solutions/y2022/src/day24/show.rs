//! The trips through the valley, read back from where the expedition could be at each minute.

use std::iter::once;

use super::*;

/// The map's tiles times a trip's minutes, all of which are kept.
const MOST_KEPT_TILES: usize = 200_000_000;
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
    let most =
        trips.iter().flat_map(|trip| trip.minutes.cells()).fold(1, |most, &one| one.max(most));
    // The valley three times, each with its walls and a blank row under it.
    let pitch = valley.map.size().y + 1;
    let max = valley.map.bounds().max + Point::new(0, 2 * pitch);
    let mut picture = Picture::from_fn(Bounds { min: Point::ORIGIN, max }, |Point { x, y }| {
        let trip = &trips[(y / pitch) as usize];
        let tile = Point::new(x, y % pitch);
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
    let picture = Picture::from_fn(valley.map.bounds(), |tile| {
        ground(valley, tile, |tile| {
            Gradient::INFERNO.at(f64::from(minutes(tile)) / f64::from(most))
        })
    });
    Ok(picture
        .key(Gradient::INFERNO, format!("reachable in 0 to {most} minutes of the three trips")))
}

/// The colour of a wall or a gate, or else what `inside` says.
fn ground(valley: &Valley, tile: Point, inside: impl Fn(Point) -> Colour) -> Colour {
    if is_inside(valley, tile) {
        inside(tile)
    } else if valley.map.get(tile) == Some(&b'#') {
        WALL
    } else {
        Colour::BACKGROUND
    }
}

fn is_inside(valley: &Valley, tile: Point) -> bool {
    valley.is_ground.get(tile) == Some(&true)
}

fn three_trips(valley: &Valley) -> Result<[Trip; 3]> {
    let most_minutes = MOST_KEPT_TILES / valley.map.cells().len();
    let mut blizzards = Blizzards::on(&valley.map);
    let mut go = |from, to| -> Result<Trip> {
        let mut history = Vec::new();
        trip(valley, from, to, &mut blizzards, |reach| {
            if history.len() <= most_minutes {
                history.push(reach.clone());
            }
        })?;
        limit(history.len(), most_minutes, "minutes in a trip, for a picture of this valley")?;
        let count = |tile: Point| {
            if !is_inside(valley, tile) {
                return 0;
            }
            history.iter().filter(|reach| reach[tile]).count() as u32
        };
        let minutes = Grid::from_fn(valley.map.width(), valley.map.height(), count);
        Ok(Trip { route: retrace(&history, to), minutes })
    };
    let there = go(valley.entrance, valley.exit)?;
    let back = go(valley.exit, valley.entrance)?;
    let there_again = go(valley.entrance, valley.exit)?;
    Ok([there, back, there_again])
}

/// Any tile in reach had one beside it, or itself, in reach the minute before.
fn retrace(history: &[Grid<bool>], goal: Point) -> Vec<Point> {
    let mut route = vec![goal];
    for reach in history.iter().rev() {
        let later = route[route.len() - 1];
        let mut near = once(later).chain(later.neighbours());
        route.extend(near.find(|&tile| reach.get(tile) == Some(&true)));
    }
    route.reverse();
    route
}
