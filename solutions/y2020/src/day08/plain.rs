//! Exchange each line in turn, and run the program.

use super::*;

#[day(8, part = 2, variant = "plain")]
fn try_each_repair(program: &[Instruction]) -> Result<i64> {
    aoc_core::limit(program.len(), 10_000, "lines")?;
    ensure!(result(program, None).is_none(), "the program ends without a repair");
    let results = (0..program.len()).filter_map(|line| result(program, Some(line)));
    the_only(results, "repair that ends the program")
}

fn result(program: &[Instruction], repaired: Option<usize>) -> Option<i64> {
    let mut accumulator = 0;
    let mut line = 0;
    // A run of more steps than lines has repeated one.
    for _ in 0..program.len() {
        match (*program.get(line)?, repaired == Some(line)) {
            (Acc(amount), _) => {
                accumulator += amount;
                line += 1;
            }
            (Jmp(offset), false) | (Nop(offset), true) => line = line.checked_add_signed(offset)?,
            _ => line += 1,
        }
        if line == program.len() {
            return Some(accumulator);
        }
    }
    None
}
