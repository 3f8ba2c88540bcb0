//! The instructions, and how they are read.

use aoc_core::prelude::*;

/// The values of `a`, `b`, `c` and `d`.
pub type Registers = [i64; 4];

#[derive(Clone, Copy, PartialEq)]
pub enum Operand {
    Number(i64),
    Register(usize),
}

impl Operand {
    pub fn value(self, registers: &Registers) -> i64 {
        match self {
            Self::Number(number) => number,
            Self::Register(register) => registers[register],
        }
    }
}

/// One that would write to a number does nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Instruction {
    Copy { from: Operand, to: Operand },
    Increase(Operand),
    Decrease(Operand),
    JumpUnlessZero { test: Operand, offset: Operand },
    Toggle(Operand),
    Out(Operand),
}

impl Instruction {
    /// What a `tgl` makes of it.
    pub fn toggled(self) -> Self {
        match self {
            Self::Increase(x) => Self::Decrease(x),
            Self::Decrease(x) | Self::Toggle(x) | Self::Out(x) => Self::Increase(x),
            Self::JumpUnlessZero { test, offset } => Self::Copy { from: test, to: offset },
            Self::Copy { from, to } => Self::JumpUnlessZero { test: from, offset: to },
        }
    }

    /// Whether the register's value makes a difference to anything but that register.
    pub fn depends_on(self, register: usize) -> bool {
        let register = Operand::Register(register);
        match self {
            Self::Increase(_) | Self::Decrease(_) => false,
            Self::Copy { from: x, .. } | Self::Out(x) => x == register,
            Self::JumpUnlessZero { test, offset } => test == register || offset == register,
            // It may turn any instruction into one that does.
            Self::Toggle(_) => true,
        }
    }
}

/// A program in assembunny.
#[derive(Clone)]
pub struct Program(pub(super) Vec<Instruction>);

impl Program {
    /// Reads a program. Of `tgl` and `out`, it may use only those that are among the `extras`.
    pub fn parse(text: &str, extras: &[&str]) -> Result<Self> {
        let instructions = parse!(
            text,
            lines(one_of(
                "cpy {from:operand} {to:operand}" => Instruction::Copy { from, to },
                "inc {x:operand}" => Instruction::Increase(x),
                "dec {x:operand}" => Instruction::Decrease(x),
                "jnz {test:operand} {offset:operand}" => Instruction::JumpUnlessZero { test, offset },
                "{name:'tgl'|'out'} {x:operand}" => {
                    ensure!(extras.contains(&name), "this day's computer has no `{name}`");
                    if name == "tgl" { Instruction::Toggle(x) } else { Instruction::Out(x) }
                },
            )),
            operand = one_of(
                "{number}" => Operand::Number(number),
                "{name:[a-d]}" => Operand::Register(usize::from(name - b'a')),
            )
        )?;
        Ok(Self(instructions))
    }
}
