//! Memory Maneuver. A list of numbers is a tree: each node has its counts of children and of metadata entries, then the
//! children, then the entries. Part 1 adds up all entries. Part 2 is the value of the root. A leaf is worth the sum of
//! its entries, and any other node the sum of the children that its entries name, counting from 1.
//!
//! One recursive function reads a node and gives both figures, so no tree is built. A child that is named many times is
//! still worked out once.

mod inputs;

use aoc_core::{limit, prelude::*};

const MOST_DEPTH: usize = 500_000;

struct Node {
    total: u64,
    /// `None` if it is too large, which matters only if the root's value depends on it.
    value: Option<u128>,
}

#[input]
fn root(text: &str) -> Result<Node> {
    let numbers: Vec<u64> = parse!(text, "{:u64 ...+}")?;
    let mut rest = &numbers[..];
    let root = read_node(&mut rest, 0)?;
    ensure!(rest.is_empty(), "{} numbers are left after the root's last entry", rest.len());
    Ok(root)
}

fn take<'a>(rest: &mut &'a [u64], count: u64) -> Result<&'a [u64]> {
    let count = usize::try_from(count)?;
    Ok(rest.split_off(..count).ok_or("the numbers end in the middle of a node")?)
}

fn read_node(rest: &mut &[u64], depth: usize) -> Result<Node> {
    limit(depth, MOST_DEPTH, "levels of nodes")?;
    let header = take(rest, 2)?;
    ensure!(header[1] > 0, "a node has no metadata");
    let mut children = Vec::new();
    for _ in 0..header[0] {
        children.push(read_node(rest, depth + 1)?);
    }
    let entries = take(rest, header[1])?;

    let own_total: u64 = entries.iter().sum();
    if children.is_empty() {
        return Ok(Node { total: own_total, value: Some(own_total.into()) });
    }
    let total = own_total + children.iter().map(|child| child.total).sum::<u64>();
    let named = entries.iter().filter(|&&entry| (1..=header[0]).contains(&entry));
    let mut values = named.map(|&entry| children[entry as usize - 1].value);
    let value = values.try_fold(0, |sum: u128, value| sum.checked_add(value?));
    Ok(Node { total, value })
}

#[day(8, part = 1, answer = 29609)]
#[example(answer = 36)]
fn total(root: &Node) -> u64 {
    root.total
}

#[day(8, part = 2, answer = 2498)]
#[example(answer = 32)]
fn value(root: &Node) -> Result<u128> {
    root.value.ok_or_else(|| Error::over_limit("the root's value does not fit in 128 bits"))
}
