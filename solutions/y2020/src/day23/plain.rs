//! Part 1 moves the cups about in a row. Part 2 follows a bare linked list.

use super::*;

#[day(23, part = 1, variant = "plain", with(moves = 100))]
fn in_a_row(labels: &[u32], moves: u32) -> Result<String> {
    limit(moves, 1_000_000, "moves")?;
    let mut row = labels.to_vec();
    for _ in 0..moves {
        let picked = Vec::from_iter(row.drain(1..4));
        let lower = row.iter().filter(|&&cup| cup < row[0]).max();
        let destination = lower.or(row.iter().max());
        let place = row.iter().take_while(|&cup| Some(cup) != destination).count() + 1;
        row.splice(place..place, picked);
        row.rotate_left(1);
    }
    while row[0] != 1 {
        row.rotate_left(1);
    }
    Ok(row[1..].iter().join(""))
}

#[day(23, part = 2, variant = "plain", with(cups = 1_000_000, moves = 10_000_000))]
#[ignore = "takes seconds unoptimised"]
fn linked(labels: &[u32], cups: u32, moves: u32) -> Result<u64> {
    limit(cups, MOST_CUPS, "cups")?;
    limit(moves, MOST_MOVES, "moves")?;
    let mut circle = Vec::from_iter(labels.iter().map(|&label| label as usize));
    circle.extend(labels.len() + 1..=cups as usize);
    let mut next = vec![circle[0]; circle.len() + 1];
    for pair in circle.windows(2) {
        next[pair[0]] = pair[1];
    }
    let mut current = circle[0];
    for _ in 0..moves {
        let picked = [next[current], next[next[current]], next[next[next[current]]]];
        let mut destination = current;
        while destination == current || picked.contains(&destination) {
            destination = if destination == 1 { circle.len() } else { destination - 1 };
        }
        next[current] = next[picked[2]];
        next[picked[2]] = next[destination];
        next[destination] = picked[0];
        current = next[current];
    }
    Ok(next[1] as u64 * next[next[1]] as u64)
}
