//! Try every pair of nodes. Then follow the empty node move by move.

use itertools::Itertools;

use super::*;

const MOST_NODES: usize = 2000;

/// The node that gives, and the one that takes, of each viable pair.
fn pairs(nodes: &Grid<Node>) -> Result<impl Iterator<Item = (Point, Point)>> {
    limit(nodes.cells().len(), MOST_NODES, "nodes")?;
    let places = Vec::from_iter(nodes.points());
    let all = places.clone().into_iter().cartesian_product(places);
    Ok(all.filter(|&(a, b)| a != b && nodes[a].used > 0 && nodes[a].used <= nodes[b].free()))
}

#[day(22, part = 1, variant = "plain")]
fn every_pair(nodes: &Grid<Node>) -> Result<usize> {
    Ok(pairs(nodes)?.count())
}

#[day(22, part = 2, variant = "plain")]
fn move_by_move(nodes: &Grid<Node>) -> Result<u64> {
    let Ok(hole) = pairs(nodes)?.map(|(_, taker)| taker).all_equal_value() else {
        return Err(Error::over_limit("the plain search needs exactly one node with room"));
    };
    let can_slide = move |&from: &Point| nodes[from].used <= nodes[hole].size;
    let moves = |&(goal, hole): &(Point, Point)| {
        let after = move |from| if from == goal { (hole, from) } else { (goal, from) };
        nodes.neighbours(hole).filter(can_slide).map(after)
    };
    let mut search = breadth_first([(top_right(nodes), hole)], moves);
    let arrival = search.find(|&((goal, _), _)| goal == Point::ORIGIN);
    Ok(arrival.ok_or("the data cannot reach the top left node")?.1)
}
