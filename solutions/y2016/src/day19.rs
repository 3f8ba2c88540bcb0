//! An Elephant Named Joseph: elves in a circle take turns to put one elf out, the next one (part 1)
//! or the one across the circle (part 2). Who is left?
//!
//! Part 1 is the Josephus problem. If the count is a power of two, each lap halves it and starts
//! with the same elf, who wins. So the winner is whoever's turn it is once the surplus over a power
//! of two is out, and each elf that goes out moves the turn on by two.
//!
//! In part 2, one turn makes a circle of `n` into one of `n - 1` that starts with elf 2. So when the
//! circle grows by one, the winner's number goes up by 1, or by 2 if it lies past the elf who is put
//! out. When it passes the last elf it starts again at 1, which happens just after each power of three:
//!
//! ```text
//! elves   3 | 4 5 6 7 8 9 | 10 11 ..
//! winner  3 | 1 2 3 5 7 9 |  1  2 ..
//! ```

mod inputs;
mod plain;

use aoc_core::prelude::*;

#[input]
fn elves(text: &str) -> Result<u64> {
    parse!(text, "{elves}" => {
        ensure!(elves > 0, "there are no elves");
        elves
    })
}

#[day(19, part = 1, answer = 1108405)]
#[example(answer = 15)]
fn taking_from_the_next(&elves: &u64) -> u64 {
    let surplus = elves - 2_u64.pow(elves.ilog2());
    1 + 2 * surplus
}

#[day(19, part = 2, answer = 1057031)]
#[example(answer = 19)]
fn taking_from_across(&elves: &u64) -> u64 {
    if elves == 1 {
        return 1;
    }
    let power_below = 3_u64.pow((elves - 1).ilog(3));
    let surplus = elves - power_below;
    let steps_of_one = surplus.min(power_below);
    let steps_of_two = surplus - steps_of_one;
    steps_of_one + 2 * steps_of_two
}
