//! Two loops whose outcome can be worked out without running them.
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

/// What is known of a loop from the instructions that have been matched so far.
#[derive(Clone, Copy)]
struct Cast {
    first_line: u64,
    /// The register of each role.
    registers: [Option<u64>; REGISTERS],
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
                self.divisor = operand;
                operand > 0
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
    SumOfDivisors,
    Division { divisor: u64 },
}

pub struct KnownLoop {
    pub lines: Range<usize>,
    kind: Kind,
    /// The register of each role that it has.
    registers: [usize; REGISTERS],
}

impl KnownLoop {
    /// The loop that starts at this line.
    pub fn at(line: usize, instructions: &[Instruction], pointer: usize) -> Option<Self> {
        let blank = Cast { first_line: line as u64, registers: [None; REGISTERS], divisor: 0 };
        let cast = blank.with(POINTER, pointer as u64)?;
        let known = |pattern: &Pattern, cast: Cast, kind| Self {
            lines: line..line + pattern.len(),
            kind,
            registers: cast.registers.map(|register| register.unwrap_or(0) as usize),
        };
        if let Some(cast) = cast.matching(SUM_OF_DIVISORS, &instructions[line..]) {
            return Some(known(SUM_OF_DIVISORS, cast, Kind::SumOfDivisors));
        }
        let cast = cast.matching(DIVISION, &instructions[line..])?;
        Some(known(DIVISION, cast, Kind::Division { divisor: cast.divisor }))
    }

    fn register(&self, role: Role) -> usize {
        self.registers[role as usize]
    }

    /// The steps that skipping it takes, or `None` if it has to be run from these values.
    pub fn cost(&self, registers: &Registers) -> Option<u64> {
        let number = registers[self.register(Role::Number)];
        match self.kind {
            Kind::SumOfDivisors => {
                let factor = registers[self.register(Role::Factor)];
                (1..=number).contains(&factor).then(|| number.isqrt())
            }
            Kind::Division { .. } => Some(1),
        }
    }

    pub fn skip(&self, registers: &mut Registers) {
        let number = registers[self.register(Role::Number)];
        match self.kind {
            Kind::SumOfDivisors => {
                let least = registers[self.register(Role::Factor)];
                registers[self.register(Role::Result)] += sum_of_divisors(number, least);
                registers[self.register(Role::Factor)] = number + 1;
                registers[self.register(Role::Other)] = number + 1;
            }
            Kind::Division { divisor } => registers[self.register(Role::Result)] = number / divisor,
        }
        // Both end on a test that holds, and go on after their last line.
        registers[self.register(Role::Test)] = 1;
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
