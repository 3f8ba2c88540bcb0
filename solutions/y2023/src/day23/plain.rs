//! Tries every hike, tile by tile.

use aoc_core::limit;
use aoc_core::prelude::*;

#[day(23, part = 1, variant = "plain", with(is_icy = true))]
#[day(23, part = 2, variant = "plain", with(is_icy = false))]
fn longest_hike(text: &str, is_icy: bool) -> Result<u32> {
    let mut map = parse!(text, grid)?;
    let start = map.points().find(|&at| map[at] != b'#').ok_or("there is no start")?;
    let mut tried = 0;
    Ok(hike(&mut map, start, is_icy, &mut tried)?.ok_or("there is no hike")?)
}

/// The most steps from `at` to the bottom row. The tiles of the hike so far are forest on `map`.
fn hike(map: &mut Grid<u8>, at: Point, is_icy: bool, tried: &mut u64) -> Result<Option<u32>> {
    *tried += 1;
    limit(*tried, 50_000_000, "steps to try")?;
    if at.y == map.size().y - 1 {
        return Ok(Some(0));
    }
    let tile = map[at];
    map[at] = b'#';
    let mut longest = None;
    for way in Direction::ALL {
        let is_allowed = !is_icy || Direction::from_char(tile).is_none_or(|slope| slope == way);
        let is_open = map.get(at + way).is_some_and(|&next| next != b'#');
        if is_allowed && is_open {
            let rest = hike(map, at + way, is_icy, tried)?;
            longest = longest.max(rest.map(|steps| steps + 1));
        }
    }
    map[at] = tile;
    Ok(longest)
}
