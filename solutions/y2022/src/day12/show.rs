//! The terrain, and the way up it.

use std::iter::successors;

use super::*;

#[show(12)]
fn climb(hill: &Hill) -> Picture {
    let Hill { elevations, start, end } = hill;
    let steps_to_end = steps_to_end(hill);
    let terrain =
        Picture::grid(elevations, |&letter| Gradient::VIRIDIS.at(f64::from(letter - b'a') / 25.0));
    let mut picture = terrain.key(Gradient::VIRIDIS, "a to z");
    let lowlands = elevations.find_all(b'a').filter(|&square| steps_to_end[square].is_some());
    let best_start = lowlands.min_by_key(|&square| steps_to_end[square]).unwrap_or(*start);
    for (from, name, colour) in
        [(best_start, "the best a", Colour::ORANGE), (*start, "S", Colour::WHITE)]
    {
        let steps =
            steps_to_end[from].map_or("no path".to_owned(), |steps| format!("{steps} steps"));
        picture = picture
            .path(way_up(elevations, &steps_to_end, from), colour)
            .key(colour, format!("{steps} from {name}"));
    }
    picture.points([*end], Colour::RED).key(Colour::RED, "E")
}

/// Each step goes to a square that is one nearer to the end.
fn way_up(
    elevations: &Grid<u8>,
    steps_to_end: &Grid<Option<u32>>,
    start: Point,
) -> impl Iterator<Item = Point> {
    successors(Some(start), |&from| {
        let nearer = steps_to_end[from]?.checked_sub(1)?;
        let mut steps =
            elevations.neighbours(from).filter(|&to| can_climb(elevations[from], elevations[to]));
        steps.find(|&to| steps_to_end[to] == Some(nearer))
    })
}
