//! Part 2 for a program of any shape. The bits of `A` are chosen one by one. After each choice the
//! program runs with the rest unknown, and the choice is dropped if its output is sure to be wrong.

use aoc_core::limit;
use aoc_core::prelude::*;

const MAX_STEPS: u64 = 50_000_000;

/// A number of which some bits are unknown. Those are 0 in `ones`.
#[derive(Clone, Copy)]
struct Bits {
    ones: u128,
    unknown: u128,
}

/// The lowest `A` that makes the program print itself. Choosing from the top is quick if many
/// values do, and from the bottom if each output depends on those before it.
pub fn quine(program: &[u8], b: u128, c: u128) -> Result<Option<u128>> {
    let search = |next_bit: fn(u128) -> u32| {
        let of_length = |top: u32| Bits { ones: 1 << top, unknown: (1 << top) - 1 };
        let mut pending: Vec<_> = (0..128).rev().map(of_length).collect();
        let (mut lowest, mut steps) = (None, 0);
        while let Some(a) = pending.pop() {
            let is_lower = lowest.is_none_or(|lowest| a.ones < lowest);
            if is_lower && may_print_itself(program, [a, known(b), known(c)], &mut steps)? {
                if a.unknown == 0 {
                    lowest = Some(a.ones);
                } else {
                    let bit = 1 << next_bit(a.unknown);
                    let unknown = a.unknown - bit;
                    pending.extend([a.ones + bit, a.ones].map(|ones| Bits { ones, unknown }));
                }
            }
        }
        Ok(lowest)
    };
    search(u128::ilog2).or_else(|_: Error| search(u128::trailing_zeros))
}

fn may_print_itself(
    program: &[u8],
    [mut a, mut b, mut c]: [Bits; 3],
    steps: &mut u64,
) -> Result<bool> {
    let (mut pointer, mut wanted) = (0, program.iter());
    while let Some(&[opcode, operand, ..]) = program.get(pointer..) {
        *steps += 1;
        limit(*steps, MAX_STEPS, "steps of search, for a program that is not the usual loop")?;
        let combo = match operand {
            4..=6 => [a, b, c][usize::from(operand - 4)],
            7 if !matches!(opcode, 1 | 3 | 4) => return Ok(false),
            _ => known(operand.into()),
        };
        let digit = Bits { ones: combo.ones % 8, unknown: combo.unknown % 8 };
        pointer += 2;
        match opcode {
            0 => a = shifted(a, combo),
            1 => b = xor(b, known(operand.into())),
            2 => b = digit,
            3 if a.ones != 0 => pointer = operand.into(),
            3 if a.unknown != 0 => return Ok(true),
            3 => {}
            4 => b = xor(b, c),
            5 => match wanted.next() {
                Some(&number) if xor(digit, known(number.into())).ones == 0 => {}
                _ => return Ok(false),
            },
            6 => b = shifted(a, combo),
            _ => c = shifted(a, combo),
        }
    }
    Ok(pointer >= program.len() && wanted.next().is_none())
}

fn known(ones: u128) -> Bits {
    Bits { ones, unknown: 0 }
}

fn xor(a: Bits, b: Bits) -> Bits {
    let unknown = a.unknown | b.unknown;
    Bits { ones: (a.ones ^ b.ones) & !unknown, unknown }
}

fn shifted(number: Bits, places: Bits) -> Bits {
    let shift = |bits: u128| bits.unbounded_shr(places.ones.min(128) as u32);
    if places.unknown == 0 {
        return Bits { ones: shift(number.ones), unknown: shift(number.unknown) };
    }
    // The shift is at least that far, so all that is known is how long the result can be.
    let zeros = shift(number.ones | number.unknown).leading_zeros();
    Bits { ones: 0, unknown: u128::MAX.unbounded_shr(zeros) }
}
