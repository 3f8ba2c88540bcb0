//! Two loops whose outcome can be worked out without running them. Each is known in two spellings.
//!
//! A loop is known by all of its instructions, wherever it stands and whichever registers it uses. Skipping it leaves
//! every register as running it would. Anything that differs is simply run.

use std::ops::Range;

use super::Opcode::{self, *};
use super::{Instruction, REGISTERS, Registers};

/// What a register is used for. No two roles of a loop may share a register.
#[derive(Clone, Copy)]
enum Role {
    Pointer,
    Test,
    Number,
    Result,
    Factor,
    Other,
}

/// What an operand must be.
#[derive(Clone, Copy)]
enum Slot {
    Register(Role),
    Exactly(u64),
    /// The value that makes this line of the loop the next.
    JumpTo(u64),
    Divisor,
    Any,
}

use Slot::{Any, Divisor, Exactly, JumpTo};

const POINTER: Slot = Slot::Register(Role::Pointer);
const TEST: Slot = Slot::Register(Role::Test);
const NUMBER: Slot = Slot::Register(Role::Number);
const RESULT: Slot = Slot::Register(Role::Result);
const FACTOR: Slot = Slot::Register(Role::Factor);
const OTHER: Slot = Slot::Register(Role::Other);

type Pattern = [(Opcode, [Slot; 3])];

const SUM_OF_DIVISORS: &Pattern = &[
    (Seti, [Exactly(1), Any, OTHER]),       //  0  do { other = 1
    (Mulr, [FACTOR, OTHER, TEST]),          //  1    do {
    (Eqrr, [TEST, NUMBER, TEST]),           //  2      if factor * other == number
    (Addr, [TEST, POINTER, POINTER]),       //  3
    (Addi, [POINTER, Exactly(1), POINTER]), //  4
    (Addr, [FACTOR, RESULT, RESULT]),       //  5        result += factor
    (Addi, [OTHER, Exactly(1), OTHER]),     //  6      other += 1
    (Gtrr, [OTHER, NUMBER, TEST]),          //  7    } while other <= number
    (Addr, [TEST, POINTER, POINTER]),       //  8
    (Seti, [JumpTo(1), Any, POINTER]),      //  9
    (Addi, [FACTOR, Exactly(1), FACTOR]),   // 10    factor += 1
    (Gtrr, [FACTOR, NUMBER, TEST]),         // 11  } while factor <= number
    (Addr, [TEST, POINTER, POINTER]),       // 12
    (Seti, [JumpTo(0), Any, POINTER]),      // 13
];

/// Here each counter takes its step first, and a product that misses adds 0.
const SUM_BY_STEPPING_FIRST: &Pattern = &[
    (Addi, [FACTOR, Exactly(1), FACTOR]), //  0  do { factor += 1
    (Seti, [Exactly(0), Any, OTHER]),     //  1    other = 0
    (Addi, [OTHER, Exactly(1), OTHER]),   //  2    do { other += 1
    (Mulr, [FACTOR, OTHER, TEST]),        //  3
    (Eqrr, [TEST, NUMBER, TEST]),         //  4      if factor * other == number
    (Mulr, [TEST, FACTOR, TEST]),         //  5
    (Addr, [RESULT, TEST, RESULT]),       //  6        result += factor
    (Eqrr, [OTHER, NUMBER, TEST]),        //  7    } while other != number
    (Addr, [TEST, POINTER, POINTER]),     //  8
    (Seti, [JumpTo(2), Any, POINTER]),    //  9
    (Eqrr, [FACTOR, NUMBER, TEST]),       // 10  } while factor != number
    (Addr, [TEST, POINTER, POINTER]),     // 11
    (Seti, [JumpTo(0), Any, POINTER]),    // 12
];

const DIVISION: &Pattern = &[
    (Seti, [Exactly(0), Any, RESULT]),      // 0  result = 0
    (Addi, [RESULT, Exactly(1), TEST]),     // 1  while (result + 1) * divisor <= number
    (Muli, [TEST, Divisor, TEST]),          // 2
    (Gtrr, [TEST, NUMBER, TEST]),           // 3
    (Addr, [TEST, POINTER, POINTER]),       // 4
    (Addi, [POINTER, Exactly(1), POINTER]), // 5
    (Seti, [JumpTo(9), Any, POINTER]),      // 6
    (Addi, [RESULT, Exactly(1), RESULT]),   // 7    result += 1
    (Seti, [JumpTo(1), Any, POINTER]),      // 8
];

/// Here the test is doubled, so that one jump leaves the loop.
const DIVISION_WITH_ONE_JUMP_OUT: &Pattern = &[
    (Seti, [Exactly(0), Any, RESULT]),    // 0  result = 0
    (Muli, [RESULT, Divisor, TEST]),      // 1  while result * divisor + divisor <= number
    (Addi, [TEST, Divisor, TEST]),        // 2
    (Gtrr, [TEST, NUMBER, TEST]),         // 3
    (Muli, [TEST, Exactly(2), TEST]),     // 4
    (Addr, [TEST, POINTER, POINTER]),     // 5
    (Addi, [RESULT, Exactly(1), RESULT]), // 6    result += 1
    (Seti, [JumpTo(1), Any, POINTER]),    // 7
];

const LOOPS: [(&Pattern, Kind); 4] = [
    (SUM_OF_DIVISORS, Kind::SumOfDivisors { steps_first: false }),
    (SUM_BY_STEPPING_FIRST, Kind::SumOfDivisors { steps_first: true }),
    (DIVISION, Kind::Division { last_test: 1 }),
    (DIVISION_WITH_ONE_JUMP_OUT, Kind::Division { last_test: 2 }),
];

/// What is known of a loop from the instructions that have been matched so far.
#[derive(Clone, Copy)]
struct Cast {
    first_line: u64,
    /// The register of each role.
    registers: [Option<u64>; REGISTERS],
    /// 0 until one is met.
    divisor: u64,
}

impl Cast {
    fn with(mut self, slot: Slot, operand: u64) -> Option<Self> {
        let fits = match slot {
            Slot::Register(role) => {
                if !self.registers.contains(&Some(operand)) {
                    self.registers[role as usize].get_or_insert(operand);
                }
                self.registers[role as usize] == Some(operand)
            }
            Exactly(value) => operand == value,
            JumpTo(line) => operand.checked_add(1) == Some(self.first_line + line),
            Divisor => {
                if self.divisor == 0 {
                    self.divisor = operand;
                }
                operand > 0 && operand == self.divisor
            }
            Any => true,
        };
        fits.then_some(self)
    }

    fn matching(self, pattern: &Pattern, instructions: &[Instruction]) -> Option<Self> {
        let Some(&(opcode, slots)) = pattern.first() else { return Some(self) };
        let &Instruction { a, b, c, .. } = instructions.first().filter(|it| it.opcode == opcode)?;
        let in_order = |a, b| {
            let cast = self.with(slots[0], a)?.with(slots[1], b)?.with(slots[2], c as u64)?;
            cast.matching(&pattern[1..], &instructions[1..])
        };
        let may_swap = matches!(opcode, Addr | Mulr | Eqrr);
        in_order(a, b).or_else(|| if may_swap { in_order(b, a) } else { None })
    }
}

#[derive(Clone, Copy)]
enum Kind {
    SumOfDivisors { steps_first: bool },
    Division { last_test: u64 },
}

pub struct KnownLoop {
    pub lines: Range<usize>,
    kind: Kind,
    divisor: u64,
    /// The register of each role that it has.
    registers: [usize; REGISTERS],
}

impl KnownLoop {
    /// The loop that starts at this line.
    pub fn at(line: usize, instructions: &[Instruction], pointer: usize) -> Option<Self> {
        let blank = Cast { first_line: line as u64, registers: [None; REGISTERS], divisor: 0 };
        let cast = blank.with(POINTER, pointer as u64)?;
        LOOPS.into_iter().find_map(|(pattern, kind)| {
            let cast = cast.matching(pattern, &instructions[line..])?;
            Some(Self {
                lines: line..line + pattern.len(),
                kind,
                divisor: cast.divisor,
                registers: cast.registers.map(|register| register.unwrap_or(0) as usize),
            })
        })
    }

    fn register(&self, role: Role) -> usize {
        self.registers[role as usize]
    }

    /// The steps that skipping it takes, or `None` if it has to be run from these values.
    pub fn cost(&self, registers: &Registers) -> Option<u64> {
        let number = registers[self.register(Role::Number)];
        match self.kind {
            Kind::SumOfDivisors { steps_first } => {
                let factor = registers[self.register(Role::Factor)];
                let ends =
                    if steps_first { factor < number } else { (1..=number).contains(&factor) };
                ends.then(|| number.isqrt())
            }
            Kind::Division { .. } => Some(1),
        }
    }

    pub fn skip(&self, registers: &mut Registers) {
        let number = registers[self.register(Role::Number)];
        match self.kind {
            Kind::SumOfDivisors { steps_first } => {
                let factor = registers[self.register(Role::Factor)];
                let least = if steps_first { factor + 1 } else { factor };
                let end = if steps_first { number } else { number + 1 };
                registers[self.register(Role::Result)] += sum_of_divisors(number, least);
                registers[self.register(Role::Factor)] = end;
                registers[self.register(Role::Other)] = end;
                registers[self.register(Role::Test)] = 1;
            }
            Kind::Division { last_test } => {
                registers[self.register(Role::Result)] = number / self.divisor;
                registers[self.register(Role::Test)] = last_test;
            }
        }
        // Each goes on after its last line.
        registers[self.register(Role::Pointer)] = self.lines.end as u64 - 1;
    }
}

/// Those below `least` are left out.
fn sum_of_divisors(number: u64, least: u64) -> u64 {
    let mut sum = 0;
    // Divisors come in pairs, of which one is at most the square root.
    for small in (1..=number.isqrt()).filter(|&small| number.is_multiple_of(small)) {
        let large = number / small;
        if small >= least {
            sum += small;
        }
        if large >= least && large != small {
            sum += large;
        }
    }
    sum
}
