//! Supply Stacks: carry every crate by itself, by way of a spare stack if their order is to hold.

use aoc_core::prelude::*;

#[day(5, part = 1, variant = "plain", with(one_at_a_time = true))]
#[day(5, part = 2, variant = "plain", with(one_at_a_time = false))]
fn top_crates(text: &str, one_at_a_time: bool) -> Result<String> {
    let (picture, moves): (Grid<u8>, Vec<(usize, usize, usize)>) =
        parse!(text, (drawing, lines("move {} from {} to {}")))?;
    // Stack 0 is the spare. The letters of the others are in every fourth column, above a number.
    let mut stacks = vec![Vec::new()];
    for column in picture.transpose().rows().skip(1).step_by(4) {
        stacks.push(column.iter().rev().skip(1).filter(|&&name| name != b' ').copied().collect());
    }
    for (count, from, to) in moves {
        let legs = if one_at_a_time { vec![(from, to)] } else { vec![(from, 0), (0, to)] };
        for (from, to) in legs {
            for _ in 0..count {
                let name = stacks.get_mut(from).and_then(Vec::pop).ok_or("no crate to take")?;
                stacks.get_mut(to).ok_or("no such stack")?.push(name);
            }
        }
    }
    Ok(stacks.iter_mut().filter_map(Vec::pop).map(char::from).collect())
}
