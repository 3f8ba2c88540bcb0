//! Memory Reallocation. The fullest bank, or the first of several, deals its blocks out one by one to the banks
//! after it, round and round. Part 1 asks after how many such steps a layout comes again, and part 2 how long
//! the loop is.
//!
//! `Cycle::find` remembers each layout until one repeats, and so gives both answers.

mod inputs;

use std::iter::successors;

use aoc_core::prelude::*;
use smallvec::SmallVec;

/// The layouts that are remembered, times their banks.
const MOST_REMEMBERED: usize = 20_000_000;

/// Real inputs have 16 banks, which then need no allocation.
type Banks = SmallVec<[u32; 16]>;

#[input]
fn banks(text: &str) -> Result<Banks> {
    parse!(text, "{:u32 ...+ as _}")
}

#[day(6, answer = (40230, 15125))]
#[example(answer = (7, 5))]
fn first_repeat(banks: Banks) -> Result<(usize, usize)> {
    let most_steps = MOST_REMEMBERED / banks.len().max(16);
    let layouts = successors(Some(banks), |banks| Some(redistribute(banks)));
    let Some(cycle) = Cycle::find(layouts.take(most_steps)) else {
        return Err(Error::over_limit(format!(
            "no layout repeats within the limit of {most_steps} steps"
        )));
    };
    Ok((cycle.start + cycle.length, cycle.length))
}

fn redistribute(banks: &Banks) -> Banks {
    let blocks = banks.iter().copied().fold(0, u32::max);
    let fullest = banks.iter().take_while(|&&held| held != blocks).count();
    let mut banks = Banks::from_slice(banks);
    banks[fullest] = 0;

    // Whole rounds give each bank the same, and only the rest is dealt one by one.
    let count = banks.len() as u32;
    for held in &mut banks {
        *held += blocks / count;
    }
    let (up_to_fullest, after) = banks.split_at_mut(fullest + 1);
    for held in after.iter_mut().chain(up_to_fullest).take((blocks % count) as usize) {
        *held += 1;
    }
    banks
}
