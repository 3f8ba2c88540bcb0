//! Instructions, and the text of a program.

use aoc_core::prelude::*;

use super::loops::KnownLoop;
use super::{Fault, Opcode, Operand, REGISTERS};

/// It reads the inputs `a` and `b`, and writes register `c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    pub opcode: Opcode,
    pub a: u64,
    pub b: u64,
    pub c: usize,
}

impl Instruction {
    #[inline(always)]
    pub fn execute(&self, registers: &mut [u64]) -> Result<(), Fault> {
        let result = self.opcode.result(self.a, self.b, registers)?;
        *registers.get_mut(self.c).ok_or(Fault::NoSuchRegister)? = result;
        Ok(())
    }

    /// The registers that it reads or writes.
    pub fn registers(&self) -> impl Iterator<Item = u64> {
        let inputs = [self.a, self.b].into_iter().zip(self.opcode.operands());
        let read = inputs.filter(|&(_, operand)| operand == Operand::Register);
        read.map(|(number, _)| number).chain([self.c as u64])
    }
}

pub struct Program {
    /// The register that is bound to the instruction pointer.
    pub(super) pointer: usize,
    pub(super) instructions: Vec<Instruction>,
    /// For each line, the loop that starts there, if it is one that can be skipped.
    pub(super) loops: Vec<Option<KnownLoop>>,
}

impl Program {
    pub fn parse(text: &str) -> Result<Self> {
        let (pointer, instructions): (usize, Vec<Instruction>) = parse!(text,
        (binding, lines(instruction)),
        binding = "#ip {pointer:usize}" => {
            ensure!(pointer < REGISTERS, "there is no such register");
            pointer
        },
        instruction = "{name:letters} {a} {b} {c}" => {
            let opcode = Opcode::from_name(name).ok_or("there is no such opcode")?;
            let instruction = Instruction { opcode, a, b, c };
            let exists = |register| register < REGISTERS as u64;
            ensure!(instruction.registers().all(exists), "there is no such register");
            instruction
        })?;
        let loop_at = |line| KnownLoop::at(line, &instructions, pointer);
        let loops = (0..instructions.len()).map(loop_at).collect();
        Ok(Self { pointer, instructions, loops })
    }

    pub fn pointer(&self) -> usize {
        self.pointer
    }

    pub fn instructions(&self) -> &[Instruction] {
        &self.instructions
    }
}
