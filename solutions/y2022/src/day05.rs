//! Supply Stacks: a drawing shows stacks of crates, and a list tells a crane how many to move from
//! which stack to which. Which crates end up on top? In part 1 the crane lifts one crate at a
//! time, and in part 2 all the crates of a move at once.
//!
//! Either way, a move takes the end off one `Vec` and puts it on another. Lifting the crates one
//! at a time only reverses their order. Most of the work is in reading the drawing: each row is a
//! list of slots, three characters wide, and the rows are stacked from the bottom up.
//!
//! A stack that ends up empty adds no letter. A drawing whose indent seems to have changed is
//! refused (see [`indent`]), and any other is read as it stands.

mod indent;
mod inputs;
mod plain;

use aoc_core::prelude::*;

/// Crates from the bottom up.
type Stack = Vec<char>;

/// The stacks are numbered from 1.
struct Move {
    count: usize,
    from: usize,
    to: usize,
}

struct Procedure {
    stacks: Vec<Stack>,
    moves: Vec<Move>,
}

#[input]
fn procedure(text: &str) -> Result<Procedure> {
    indent::check_none_added(text)?;
    let (rows, labels, moves) = parse!(text, (lines(row), "{:usize ...}", lines(step)),
        row = list(slot, "{' '}"),
        slot = one_of("[{name:name}]" => Some(char::from(name)), "{'   '}" => None),
        name = byte_of("A-Za-z0-9"),
        step = "move {count} from {from} to {to}" => Move { count, from, to })?;
    ensure!(labels.iter().copied().eq(1..=labels.len()), "the stacks are not numbered 1, 2, 3...");
    indent::check_none_lost(text, labels.len())?;
    Ok(Procedure { stacks: stack_up(&rows, labels.len())?, moves })
}

/// Turns the rows of the drawing into `count` stacks.
fn stack_up(rows: &[Vec<Option<char>>], count: usize) -> Result<Vec<Stack>> {
    let mut stacks = vec![Stack::new(); count];
    for (height, row) in rows.iter().rev().enumerate() {
        let is_top_row = height + 1 == rows.len();
        for (column, &slot) in row.iter().enumerate() {
            let Some(name) = slot else { continue };
            match stacks.get_mut(column) {
                Some(stack) if stack.len() == height => stack.push(name),
                _ if is_top_row => bail!("crate {name:?} stands on nothing: {}", indent::TRIMMED),
                _ => bail!("crate {name:?} in column {} stands on nothing", column + 1),
            }
        }
    }
    Ok(stacks)
}

#[day(5, part = 1, answer = "LCAMCDOMP", with(one_at_a_time = true))]
#[example(answer = "AERT")]
#[day(5, part = 2, answer = "KZMKTCMND", with(one_at_a_time = false))]
#[example(answer = "TERK")]
fn top_crates(procedure: &Procedure, one_at_a_time: bool) -> Result<String> {
    let mut stacks = procedure.stacks.clone();
    for (number, &Move { count, from, to }) in (1..).zip(&procedure.moves) {
        for stack in [from, to] {
            ensure!((1..=stacks.len()).contains(&stack), "move {number}: no stack {stack} exists");
        }
        let Some(staying) = stacks[from - 1].len().checked_sub(count) else {
            bail!("move {number}: stack {from} is empty before {count} crates are taken from it")
        };
        // Crates that are put back where they came from keep their order, with either crane.
        if from == to {
            continue;
        }
        let mut lifted = stacks[from - 1].split_off(staying);
        if one_at_a_time {
            lifted.reverse();
        }
        stacks[to - 1].extend(lifted);
    }
    Ok(stacks.iter().filter_map(|stack| stack.last()).collect())
}
