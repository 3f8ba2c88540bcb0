//! The sixteen opcodes.

/// The last letters of a name say how the inputs A and B are read: `r` as a register, and `i` as an immediate value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opcode {
    Addr,
    Addi,
    Mulr,
    Muli,
    Banr,
    Bani,
    Borr,
    Bori,
    Setr,
    Seti,
    Gtir,
    Gtri,
    Gtrr,
    Eqir,
    Eqri,
    Eqrr,
}

use Opcode::*;

/// How an opcode reads one of its inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Register,
    Immediate,
    Ignored,
}

/// Why an instruction has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoSuchRegister,
    Overflow,
}

impl Opcode {
    pub const ALL: [Self; 16] = [
        Addr, Addi, Mulr, Muli, Banr, Bani, Borr, Bori, Setr, Seti, Gtir, Gtri, Gtrr, Eqir, Eqri,
        Eqrr,
    ];

    const NAMES: [&str; 16] = [
        "addr", "addi", "mulr", "muli", "banr", "bani", "borr", "bori", "setr", "seti", "gtir",
        "gtri", "gtrr", "eqir", "eqri", "eqrr",
    ];

    pub fn from_name(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|&known| known == name).map(|index| Self::ALL[index])
    }

    /// How it reads A and B.
    pub fn operands(self) -> [Operand; 2] {
        use Operand::*;
        match self {
            Addr | Mulr | Banr | Borr | Gtrr | Eqrr => [Register, Register],
            Addi | Muli | Bani | Bori | Gtri | Eqri => [Register, Immediate],
            Gtir | Eqir => [Immediate, Register],
            Setr => [Register, Ignored],
            Seti => [Immediate, Ignored],
        }
    }

    /// The value that it writes.
    #[inline(always)]
    pub(super) fn result(self, a: u64, b: u64, registers: &[u64]) -> Result<u64, Fault> {
        let read = |number: u64| {
            let register = usize::try_from(number).ok().and_then(|index| registers.get(index));
            register.copied().ok_or(Fault::NoSuchRegister)
        };
        Ok(match self {
            Addr => read(a)?.checked_add(read(b)?).ok_or(Fault::Overflow)?,
            Addi => read(a)?.checked_add(b).ok_or(Fault::Overflow)?,
            Mulr => read(a)?.checked_mul(read(b)?).ok_or(Fault::Overflow)?,
            Muli => read(a)?.checked_mul(b).ok_or(Fault::Overflow)?,
            Banr => read(a)? & read(b)?,
            Bani => read(a)? & b,
            Borr => read(a)? | read(b)?,
            Bori => read(a)? | b,
            Setr => read(a)?,
            Seti => a,
            Gtir => u64::from(a > read(b)?),
            Gtri => u64::from(read(a)? > b),
            Gtrr => u64::from(read(a)? > read(b)?),
            Eqir => u64::from(a == read(b)?),
            Eqri => u64::from(read(a)? == b),
            Eqrr => u64::from(read(a)? == read(b)?),
        })
    }
}
