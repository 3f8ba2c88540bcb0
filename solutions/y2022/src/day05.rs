//! Supply Stacks: a move takes the end off one stack and puts it on another. A crane that lifts
//! one crate at a time reverses them on the way.
//!
//! A lost indent shows by a top line shorter than the padded lines below it, by stack numbers at the
//! margin, or by a crate in mid-air. Any other drawing is read as it is.
//! A stack that ends up empty adds no letter.

mod reference;

use aoc_core::prelude::*;

const TRIMMED: &str = "the first line may have lost its leading spaces";

/// Crates from the bottom up.
type Stack = Vec<char>;
/// How many crates, from which stack and to which, numbered from 1.
type Move = (usize, usize, usize);

#[input]
fn procedure(text: &str) -> Result<(Vec<Stack>, Vec<Move>)> {
    let (rows, labels, moves) = parse!(text,
        (lines(list(slot, "{' '}")), "{:usize ...}", lines("move {} from {} to {}")),
        slot = one_of("[{name:name}]" => Some(char::from(name)), "{'   '}" => None),
        name = byte_of("A-Za-z0-9"))?;
    ensure!(labels.iter().copied().eq(1..=labels.len()), "the stacks are not numbered 1, 2, 3...");
    ensure!(!lost_indent(text, labels.len()), "the drawing is ambiguous: {TRIMMED}");

    let mut stacks = vec![Stack::new(); labels.len()];
    for (height, row) in rows.iter().rev().enumerate() {
        for (column, &slot) in row.iter().enumerate() {
            let Some(name) = slot else { continue };
            match stacks.get_mut(column) {
                Some(stack) if stack.len() == height => stack.push(name),
                _ if height + 1 == rows.len() => {
                    bail!("crate {name:?} stands on nothing: {TRIMMED}")
                }
                _ => bail!("crate {name:?} in column {} stands on nothing", column + 1),
            }
        }
    }
    Ok((stacks, moves))
}

/// Whether the top line falls short of a drawing that is otherwise padded, or trimmed throughout.
fn lost_indent(text: &str, stacks: usize) -> bool {
    let lines = text.lines().skip_while(|line| line.trim().is_empty());
    let drawing: Vec<&str> = lines.take_while(|line| line.contains(['[', '1'])).collect();
    let [top, below @ ..] = &drawing[..] else { return false };
    let is_full = |line: &&str| line.len() + 1 == 4 * stacks;
    let is_padded = below.iter().all(is_full) && below.iter().any(|line| line.ends_with(' '));
    let is_trimmed = below.last().is_some_and(|labels| labels.starts_with('1'));
    (is_padded || is_trimmed) && top.starts_with('[') && top.len() + 1 < 4 * stacks
}

#[day(5, part = 1, answer = "LCAMCDOMP", with(one_at_a_time = true))]
#[example(answer = "AERT")]
#[day(5, part = 2, answer = "KZMKTCMND", with(one_at_a_time = false))]
#[example(answer = "TERK")]
fn top_crates((stacks, moves): &(Vec<Stack>, Vec<Move>), one_at_a_time: bool) -> Result<String> {
    let mut stacks = stacks.clone();
    for (number, &(count, from, to)) in (1..).zip(moves) {
        for stack in [from, to] {
            ensure!((1..=stacks.len()).contains(&stack), "move {number}: no stack {stack} exists");
        }
        let Some(left) = stacks[from - 1].len().checked_sub(count) else {
            bail!("move {number}: stack {from} is empty before {count} crates are taken from it")
        };
        // A move onto the same stack changes nothing.
        let Ok([from, to]) = stacks.get_disjoint_mut([from - 1, to - 1]) else { continue };
        if one_at_a_time {
            from[left..].reverse();
        }
        to.extend(from.drain(left..));
    }
    Ok(stacks.iter().filter_map(|stack| stack.last()).collect())
}
