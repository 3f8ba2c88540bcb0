//! Grid Computing: each node of a grid holds data, which can be moved whole to a neighbour that has
//! room. Count the pairs of nodes, neighbours or not, where one's data fits in the other (part 1).
//! Find the fewest moves that bring the data of the top right node to the top left (part 2).
//!
//! Part 1 sorts the free spaces, and counts those that are large enough by binary search.
//!
//! Real grids are sliding puzzles: one node is empty, and all that can ever happen is that data
//! slides into it. That is checked, and then solved in `sliding`. Any other grid gets a search
//! over the loads of all its nodes, which only small grids pass within its limit.

mod inputs;
mod plain;
mod show;
mod sliding;

use aoc_core::prelude::*;
use aoc_core::{breadth_first, limit};

/// The general search stops once the states that it has made hold so many nodes in all.
const MOST_LOADS: usize = 20_000_000;

#[derive(Clone, Copy)]
struct Node {
    size: u32,
    used: u32,
}

impl Node {
    fn free(&self) -> u32 {
        self.size - self.used
    }
}

#[input]
fn nodes(text: &str) -> Result<Grid<Node>> {
    let mut listed: Vec<(Point, Node)> = parse!(
        text,
        one_of((prompt, heading, lines(node)), (heading, lines(node)), lines(node)),
        prompt = "{_:word}@{_}# df -h",
        heading = "Filesystem Size Used Avail Use%",
        node = "/dev/grid/node-x{x:u32}-y{y:u32} {size}T {used}T {free:u32}T {_:u8}%" => {
            ensure!(u32::checked_add(used, free) == Some(size), "used and free space do not add up");
            (Point::new(x.into(), y.into()), Node { size, used })
        }
    )?;
    let width = 1 + listed.iter().map(|(at, _)| at.x).max().unwrap_or(0);
    let place = |index: usize| Point::new(index as i64 % width, index as i64 / width);
    listed.sort_by_key(|(at, _)| at.reading_order());
    for (index, &(at, _)) in listed.iter().enumerate() {
        ensure!(index == 0 || at != place(index - 1), "the node at {at} is listed twice");
        ensure!(at == place(index), "the node at {} is missing", place(index));
    }
    ensure!(place(listed.len()).x == 0, "the node at {} is missing", place(listed.len()));
    Ok(Grid::from_cells(width as usize, listed.into_iter().map(|(_, node)| node).collect()))
}

#[day(22, part = 1, answer = 918)]
#[example(answer = 12)]
fn viable_pairs(nodes: &Grid<Node>) -> usize {
    let mut spaces: Vec<u32> = nodes.cells().iter().map(Node::free).collect();
    spaces.sort_unstable();
    let partners = |node: &Node| {
        let large_enough = spaces.len() - spaces.partition_point(|&free| free < node.used);
        // A node is no partner of its own.
        if node.used <= node.free() { large_enough - 1 } else { large_enough }
    };
    nodes.cells().iter().filter(|node| node.used > 0).map(partners).sum()
}

fn top_right(nodes: &Grid<Node>) -> Point {
    Point::new(nodes.size().x - 1, 0)
}

#[day(22, part = 2, answer = 217)]
#[example(answer = 19)]
fn fewest_moves(nodes: &Grid<Node>) -> Result<u64> {
    ensure!(nodes[top_right(nodes)].used > 0, "the top right node has no data");
    match sliding::Puzzle::of(nodes) {
        Some(puzzle) => Ok(puzzle.solve()?.moves),
        None => search_all_loads(nodes),
    }
}

/// Where the wanted data is, and how much each node holds.
type State = (Point, Vec<u32>);

fn search_all_loads(nodes: &Grid<Node>) -> Result<u64> {
    const WHAT: &str = "loads searched, as the grid is no sliding puzzle with one empty node";
    let start = (top_right(nodes), nodes.cells().iter().map(|node| node.used).collect());
    let mut loads_made = 0;
    let moves = |(goal, loads): &State| {
        let mut states = Vec::new();
        for (source, &load) in loads.iter().enumerate().filter(|&(_, &load)| load > 0) {
            let from = nodes.point_of(source);
            for to in nodes.neighbours(from) {
                let target = nodes.index_of(to);
                if load <= nodes[to].size - loads[target] && loads_made <= MOST_LOADS {
                    let mut after = loads.clone();
                    after[source] = 0;
                    after[target] += load;
                    states.push((if from == *goal { to } else { *goal }, after));
                    loads_made += loads.len();
                }
            }
        }
        states
    };
    let arrival = breadth_first([start], moves).find(|((goal, _), _)| *goal == Point::ORIGIN);
    // Past the limit some moves were left out, so what was found may not be the best.
    limit(loads_made, MOST_LOADS, WHAT)?;
    Ok(arrival.ok_or("the data cannot reach the top left node")?.1)
}
