//! Take each burst as the puzzle tells it, on a grid of a fixed size.

use aoc_core::limit;
use aoc_core::prelude::*;

/// How far the grid reaches from the start.
const REACH: i64 = 1500;
const WIDTH: i64 = 2 * REACH + 1;

#[derive(Clone, Copy)]
enum Node {
    Clean,
    Weakened,
    Infected,
    Flagged,
}

#[day(22, part = 1, variant = "plain", input = super, with(is_evolved = false, bursts = 10_000))]
#[day(22, part = 2, variant = "plain", input = super, with(is_evolved = true, bursts = 10_000_000))]
fn infections(infected: &[Point], is_evolved: bool, bursts: u64) -> Result<u64> {
    limit(bursts, 50_000_000, "bursts")?;
    let mut nodes = vec![Node::Clean; (WIDTH * WIDTH) as usize];
    for &at in infected {
        nodes[index(at)?] = Node::Infected;
    }

    let mut at = Point::ORIGIN;
    let mut way = Direction::Up;
    let mut infections = 0;
    for _ in 0..bursts {
        let node = &mut nodes[index(at)?];
        way = match node {
            Node::Clean => way.turn_left(),
            Node::Weakened => way,
            Node::Infected => way.turn_right(),
            Node::Flagged => way.reverse(),
        };
        *node = match node {
            Node::Clean if is_evolved => Node::Weakened,
            Node::Infected if is_evolved => Node::Flagged,
            Node::Clean | Node::Weakened => Node::Infected,
            Node::Infected | Node::Flagged => Node::Clean,
        };
        if let Node::Infected = node {
            infections += 1;
        }
        at += way;
    }
    Ok(infections)
}

fn index(at: Point) -> Result<usize> {
    if at.x.abs() > REACH || at.y.abs() > REACH {
        return Err(Error::over_limit(format!(
            "the input passes the limit of {REACH} nodes from the start"
        )));
    }
    Ok(((at.y + REACH) * WIDTH + at.x + REACH) as usize)
}
