//! Really dance, until the line is as it began. From then on, the orders repeat.

use aoc_core::limit;
use aoc_core::prelude::*;

use super::{Move, check_moves};

#[day(16, part = 1, variant = "plain", input = super, with(dancers = 16, dances = 1))]
#[day(16, part = 2, variant = "plain", input = super, with(dancers = 16, dances = 1_000_000_000))]
fn order(moves: &[Move], dancers: usize, dances: usize) -> Result<String> {
    check_moves(moves, dancers)?;
    let mut line: Vec<usize> = (0..dancers).collect();
    let mut orders = vec![line.clone()];
    while orders.len() <= dances {
        limit(orders.len() * moves.len(), 50_000_000, "moves")?;
        dance(&mut line, moves);
        if line == orders[0] {
            break;
        }
        orders.push(line.clone());
    }
    let last = &orders[dances % orders.len()];
    Ok(last.iter().map(|&name| char::from(b'a' + name as u8)).collect())
}

fn dance(line: &mut [usize], moves: &[Move]) {
    for &step in moves {
        let place_of = |name| line.iter().take_while(|&&dancer| dancer != name).count();
        match step {
            Move::Spin(count) => line.rotate_right(count),
            Move::Exchange(a, b) => line.swap(a, b),
            Move::Partner(a, b) => line.swap(place_of(a), place_of(b)),
        }
    }
}
