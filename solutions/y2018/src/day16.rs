//! Chronal Classification. A device has sixteen opcodes, but their numbers are unknown. Each sample shows four registers
//! before and after an instruction. Part 1 counts the samples that three or more opcodes could explain. Part 2 works out
//! the numbers, and gives register 0 after the program that follows the samples.
//!
//! An opcode does not explain a sample if it would use a register that does not exist. For each number, keep the opcodes
//! that explain all its samples. Then give out the opcodes, always to the number with the fewest left. In real inputs
//! that is never more than one. Where there is a choice, each is tried, and all must lead to the same result.

mod inputs;

use aoc_common::device::{Fault, Instruction, Opcode};
use aoc_core::{limit, prelude::*, set_bits};

const OPCODES: usize = Opcode::ALL.len();
const MOST_STEPS: usize = 30_000_000;

type Registers = [u64; 4];
/// A set of opcodes, with a bit for each place in `Opcode::ALL`.
type Opcodes = u64;
const ANY_OPCODE: Opcodes = (1 << OPCODES) - 1;

/// An instruction whose opcode is only a number.
#[derive(Clone, Copy)]
struct Code {
    number: usize,
    a: u64,
    b: u64,
    c: usize,
}

impl Code {
    fn execute(self, opcode: Opcode, registers: &mut Registers) -> Result<(), Fault> {
        Instruction { opcode, a: self.a, b: self.b, c: self.c }.execute(registers)
    }

    /// The opcodes that would turn `before` into `after`.
    fn explanations(self, before: Registers, after: Registers) -> Opcodes {
        let mut opcodes = 0;
        for (bit, opcode) in Opcode::ALL.into_iter().enumerate() {
            let mut registers = before;
            if self.execute(opcode, &mut registers).is_ok() && registers == after {
                opcodes |= 1 << bit;
            }
        }
        opcodes
    }
}

struct Sample {
    number: usize,
    explanations: Opcodes,
}

struct Manual {
    samples: Vec<Sample>,
    program: Vec<Code>,
}

#[input]
fn manual(text: &str) -> Result<Manual> {
    let (samples, program) = parse!(text, (sections(sample), lines(code)),
    sample = "Before: {before:registers}\n{code:code}\nAfter: {after:registers}" => {
        Sample { number: code.number, explanations: code.explanations(before, after) }
    },
    registers: Registers = "[{:u64, ... as [u64; 4]}]",
    code: Code = "{number:usize} {a} {b} {c:usize}" => {
        ensure!(number < OPCODES, "the opcodes are numbered from 0 to 15");
        ensure!(c < 4, "there is no such register to write");
        Code { number, a, b, c }
    })?;
    Ok(Manual { samples, program })
}

#[day(16, part = 1, answer = 648)]
#[example(answer = 24)]
fn vague_samples(manual: &Manual) -> usize {
    manual.samples.iter().filter(|sample| sample.explanations.count_ones() >= 3).count()
}

struct Search<'a> {
    program: &'a [Code],
    candidates: [Opcodes; OPCODES],
    meanings: [Opcode; OPCODES],
    result: Option<u64>,
    steps: usize,
}

impl Search<'_> {
    /// Tries every way to give `free` opcodes to the `numbers`.
    fn give_out(&mut self, numbers: u64, free: Opcodes) -> Result<()> {
        self.steps += OPCODES;
        limit(self.steps, MOST_STEPS, "steps in trying numberings")?;
        let choices = |number: usize| self.candidates[number] & free;
        let Some(number) = set_bits(numbers).min_by_key(|&it| choices(it).count_ones()) else {
            return self.run();
        };
        for bit in set_bits(choices(number)) {
            self.meanings[number] = Opcode::ALL[bit];
            self.give_out(numbers & !(1 << number), free & !(1 << bit))?;
        }
        Ok(())
    }

    fn run(&mut self) -> Result<()> {
        self.steps += self.program.len();
        let mut registers = [0; 4];
        for code in self.program {
            match code.execute(self.meanings[code.number], &mut registers) {
                Ok(()) => {}
                // This numbering is not the one that the program was written for.
                Err(Fault::NoSuchRegister) => return Ok(()),
                Err(Fault::Overflow) => return Err(Error::over_limit("a register passes 64 bits")),
            }
        }
        let first = *self.result.get_or_insert(registers[0]);
        ensure!(first == registers[0], "the samples allow several numberings, with other results");
        Ok(())
    }
}

#[day(16, part = 2, answer = 292)]
#[example(answer = 9)]
fn result(manual: &Manual) -> Result<u64> {
    // A number that appears nowhere can have any opcode that is left over, so it is left out.
    let mut numbers = manual.program.iter().fold(0, |numbers, code| numbers | 1 << code.number);
    let mut candidates = [ANY_OPCODE; OPCODES];
    for sample in &manual.samples {
        numbers |= 1 << sample.number;
        candidates[sample.number] &= sample.explanations;
    }
    let program = &manual.program;
    let mut search = Search { program, candidates, meanings: Opcode::ALL, result: None, steps: 0 };
    search.give_out(numbers, ANY_OPCODE)?;
    Ok(search.result.ok_or("no numbering of the opcodes fits the samples and the program")?)
}
