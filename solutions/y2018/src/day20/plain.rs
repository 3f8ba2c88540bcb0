//! Visit every pair of a room and a place in the expression that some route comes to.

use std::collections::HashSet;

use aoc_core::{breadth_first, limit, prelude::*};

use super::{FAR, expression};

/// For each place in the expression, the places that can come next.
fn successors(symbols: &[u8]) -> Result<Vec<Vec<usize>>> {
    let mut successors = Vec::from_iter((0..symbols.len()).map(|place| vec![place + 1]));
    // Each open group's bracket, and then its bars.
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for (place, symbol) in symbols.iter().enumerate() {
        match symbol {
            b'(' => groups.push(vec![place]),
            b'|' => groups.last_mut().ok_or("no group is open")?.push(place),
            b')' => {
                let marks = groups.pop().ok_or("no group is open")?;
                for &bar in &marks[1..] {
                    successors[marks[0]].push(bar + 1);
                    successors[bar] = vec![place];
                }
            }
            _ => {}
        }
    }
    ensure!(groups.is_empty(), "a group is never closed");
    // Past the last letter there are no doors to find.
    let mut is_idle = vec![true; symbols.len() + 1];
    for place in (0..symbols.len()).rev() {
        successors[place].retain(|&next| !is_idle[next]);
        is_idle[place] = successors[place].is_empty() && !symbols[place].is_ascii_alphabetic();
    }
    Ok(successors)
}

#[day(20, variant = "plain")]
fn rooms(text: &str) -> Result<(u64, usize)> {
    let symbols = format!("({})", expression(text)?).into_bytes();
    let successors = successors(&symbols)?;
    let mut doors = HashSet::new();
    let mut seen = HashSet::new();
    let mut to_do = vec![(Point::ORIGIN, 0)];
    while let Some((from, place)) = to_do.pop() {
        limit(seen.len(), 2_000_000, "states")?;
        let to = Direction::from_char(symbols[place]).map_or(from, |way| from + way);
        doors.extend([(from, to), (to, from)]);
        let states = successors[place].iter().map(|&next| (to, next));
        to_do.extend(states.filter(|&state| seen.insert(state)));
    }
    let doors = &doors;
    let through_doors = |&from: &Point| {
        from.neighbours().into_iter().filter(move |&to| doors.contains(&(from, to)))
    };
    let distances = Vec::from_iter(breadth_first([Point::ORIGIN], through_doors).map(|(_, it)| it));
    let far = distances.iter().filter(|&&doors| doors >= FAR as u64).count();
    Ok((distances[distances.len() - 1], far))
}
