//! The grid as a sliding puzzle.
//!
//! ```text
//! . . . . G      G  the wanted data
//! . . . . .      _  the empty node, or hole
//! . # # # #      #  a wall: data that fits nowhere else
//! . . . _ .      .  data that fits in any node that is not a wall
//! ```
//!
//! The wanted data advances when the hole goes round to one of its sides and they change places.
//! So only the moments just after such an exchange matter, and there are four of those to a node.
//! The search goes from one to the next, at the cost of the hole's shortest way round.

use aoc_core::Paths;

use super::*;

const MOST_HOLE_STEPS: usize = 20_000_000;

pub struct Puzzle {
    pub is_wall: Grid<bool>,
    pub start: Position,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub goal: Point,
    pub hole: Point,
}

pub struct Solution {
    pub moves: u64,
    /// The start, and the position after each move of the wanted data.
    pub positions: Vec<Position>,
}

impl Puzzle {
    /// The puzzle, if the sizes prove that every move there can ever be is a slide into the hole.
    pub fn of(nodes: &Grid<Node>) -> Option<Self> {
        let (hole, empty) = nodes.iter().find(|(_, node)| node.used == 0)?;
        let is_wall = |node: &Node| node.used > empty.size;
        let (walls, tiles): (Vec<Node>, Vec<Node>) =
            nodes.cells().iter().copied().partition(is_wall);
        let mut loads: Vec<u64> = tiles.iter().map(|node| node.used.into()).collect();
        loads.sort_unstable();
        // The first is the hole's. If there is a second hole, the two lightest fit together.
        let [_, lightest, next_lightest, ..] = loads[..] else { return None };
        let heaviest = loads[loads.len() - 1];
        let smallest = u64::from(tiles.iter().map(|node| node.size).min()?);
        let largest = u64::from(tiles.iter().map(|node| node.size).max()?);

        let any_load_fits_anywhere = heaviest <= smallest;
        let no_two_loads_fit_together = lightest + next_lightest > largest;
        let is_fixed =
            |wall: &Node| u64::from(wall.used) > largest && u64::from(wall.free()) < lightest;
        if !(any_load_fits_anywhere && no_two_loads_fit_together && walls.iter().all(is_fixed)) {
            return None;
        }
        Some(Self { is_wall: nodes.map(is_wall), start: Position { goal: top_right(nodes), hole } })
    }

    pub fn solve(&self) -> Result<Solution> {
        let mut hole_steps = 0;
        let advances = |&position: &Position| match hole_steps <= MOST_HOLE_STEPS {
            true => self.advances(position, &mut hole_steps),
            false => Vec::new(),
        };
        let paths = Paths::search([self.start], advances, |at| at.goal == Point::ORIGIN);
        limit(hole_steps, MOST_HOLE_STEPS, "places tried for the empty node")?;
        match (paths.cost(), paths.path()) {
            (Some(moves), Some(positions)) => Ok(Solution { moves, positions }),
            _ => bail!("the data cannot reach the top left node"),
        }
    }

    pub fn open_neighbours(&self, at: Point) -> impl Iterator<Item = Point> + use<'_> {
        self.is_wall.neighbours(at).filter(|&to| !self.is_wall[to])
    }

    /// Each way to move the wanted data by one node, with the moves that it takes.
    fn advances(&self, position: Position, hole_steps: &mut usize) -> Vec<(Position, u64)> {
        let Position { goal, hole } = position;
        if self.is_wall[goal] {
            return Vec::new();
        }
        let round_the_goal = |&at: &Point| self.open_neighbours(at).filter(move |&to| to != goal);
        breadth_first([hole], round_the_goal)
            .inspect(|_| *hole_steps += 1)
            .filter(|(side, _)| side.taxicab(goal) == 1)
            .take(self.open_neighbours(goal).count())
            .map(|(side, steps)| (Position { goal: side, hole: goal }, steps + 1))
            .collect()
    }
}
