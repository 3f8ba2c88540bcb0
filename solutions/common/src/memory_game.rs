//! The memory game of 2020 day 15: each number is the age of the one before it.
//!
//! The table of the turn in which each number was last spoken takes 120 MB, so a read of a large number
//! waits for main memory, and the next turn cannot begin without it. But many large numbers are new.
//! One bit for each number says so from the cache, and the table is then only written, for which the
//! processor need not wait.

use std::mem::replace;

/// The numbers below this are spoken so often that their part of the table stays in the cache.
const SMALL: usize = 1 << 16;
const NEVER: u32 = 0;

struct Memory {
    last_turns: Vec<u32>,
    /// A bit for each number that is not small, set once it has been spoken.
    spoken: Vec<u64>,
}

impl Memory {
    /// Notes that `number` is spoken in `turn`. Gives the turns since it last was, or 0 if it is new.
    #[inline]
    fn age(&mut self, number: u32, turn: u32) -> u32 {
        let number = number as usize;
        if number >= SMALL {
            let word = &mut self.spoken[number / 64];
            let bit = 1 << (number % 64);
            if *word & bit == 0 {
                *word |= bit;
                self.last_turns[number] = turn;
                return 0;
            }
        }
        match replace(&mut self.last_turns[number], turn) {
            NEVER => 0,
            last => turn - last,
        }
    }
}

/// The number that is spoken in turn `turns`, counted from 1. `start` is not empty.
pub fn spoken_in_turn(start: &[u32], turns: u32) -> u32 {
    let size = turns as usize;
    if size <= start.len() {
        return start[size - 1];
    }
    let mut memory = Memory { last_turns: vec![NEVER; size], spoken: vec![0; size.div_ceil(64)] };
    for (turn, &number) in (1..).zip(start) {
        // No age is as large as the number of turns, so such a starting number never comes back.
        if number < turns {
            memory.age(number, turn);
        }
    }
    // The last starting number may be one of those, so its age comes from the list.
    let mut earlier = (1..).zip(start.iter().rev().skip(1));
    let mut number = earlier.find(|&(_, it)| Some(it) == start.last()).map_or(0, |(age, _)| age);
    for turn in start.len() as u32 + 1..turns {
        number = memory.age(number, turn);
    }
    number
}
