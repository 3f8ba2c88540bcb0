//! Pieces of programs, for the generators.

use aoc_core::prelude::*;

/// Adds `counter` to `sum`, and leaves `counter` at 0.
pub fn adding_loop(sum: char, counter: char) -> String {
    format!("dec {counter}\ninc {sum}\njnz {counter} -2\n")
}

/// Adds `factor`, a number or a register, times `outer` to `sum`. Leaves both counters at 0.
pub fn multiplying_loop(sum: char, factor: &str, inner: char, outer: char) -> String {
    format!("dec {outer}\ncpy {factor} {inner}\n{}jnz {outer} -5\n", adding_loop(sum, inner))
}

/// A program of so many small pieces. It halts, unless a toggle spoils one of its loops.
pub fn random_program(rng: &mut Rng, pieces: usize, has_toggles: bool) -> String {
    let mut program = String::new();
    for _ in 0..pieces {
        let mut names = ['a', 'b', 'c', 'd'];
        // Only `a` is the answer, so it is the most often written.
        let first_shuffled = if rng.chance(0.6) { 1 } else { 0 };
        rng.shuffle(&mut names[first_shuffled..]);
        let [x, y, z, _] = names;
        let count = rng.range(1..=9);
        let change = rng.pick(&["inc", "dec"]);
        program += &match rng.range(0..if has_toggles { 10 } else { 7 }) {
            0 => format!("cpy {} {x}\n", rng.range(0..=30)),
            1 => format!("cpy {y} {x}\n"),
            2 => format!("{change} {x}\n"),
            3 => format!("jnz c 2\n{change} {x}\n"),
            4 => format!("jnz {} 2\n{change} {x}\n", rng.range(0..=1)),
            5 => format!("cpy {count} {y}\n{}", adding_loop(x, y)),
            6 => {
                let factor = rng.range(1..=9).to_string();
                format!("cpy {count} {z}\n{}", multiplying_loop(x, &factor, y, z))
            }
            _ => format!("cpy {} {y}\ntgl {y}\n{change} {x}\n", rng.range(-2..=5)),
        };
    }
    program
}
