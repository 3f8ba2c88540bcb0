//! Duet. The input is a program. In part 1, `snd` plays a sound and `rcv` recovers the last one, unless its
//! register is zero; we want the first that is recovered. In part 2 two copies run, `snd` sends a value to the
//! other one, and `rcv` waits for one. We want the number of values that program 1 sends.
//!
//! `aoc_common::tablet` runs a program up to its next `snd` or `rcv`, and leaves their meaning to us.
//!
//! Part 2 needs no threads. A program sees nothing of the other but the order of its values, so each can run in
//! turn for as long as it is able to. When one has ended, the other goes on. Both have stopped for good once a
//! whole round sends nothing.

mod inputs;

use std::collections::VecDeque;

use aoc_common::tablet::{self, Event, Instruction, Machine, Register};
use aoc_core::prelude::*;

const OPERATIONS: [&str; 7] = ["snd", "set", "add", "mul", "mod", "rcv", "jgz"];
const PROGRAM_ID: Register = Register::named(b'p');

#[input]
fn program(text: &str) -> Result<Vec<Instruction>> {
    tablet::parse(text, &OPERATIONS, b'z')
}

#[day(18, part = 1, answer = 5676)]
#[example(answer = 17)]
fn first_recovered(program: &[Instruction]) -> Result<i64> {
    let mut machine = Machine::new(program);
    let mut last_sound = None;
    loop {
        match machine.run()? {
            Event::Snd(sound) => last_sound = Some(sound),
            Event::Rcv(register) if machine[register] != 0 => break,
            Event::Rcv(_) => {}
            Event::End => bail!("the program ends before it recovers a sound"),
        }
    }
    Ok(last_sound.ok_or("the program recovers a sound before it has played one")?)
}

#[day(18, part = 2, answer = 5863)]
#[example(answer = 4)]
fn sent_by_program_1(program: &[Instruction]) -> Result<usize> {
    let mut zero = Player::new(program, 0);
    let mut one = Player::new(program, 1);
    let mut total = 0;
    loop {
        let sent_by_zero = zero.play(&mut one.inbox)?;
        let sent_by_one = one.play(&mut zero.inbox)?;
        total += sent_by_one;
        if sent_by_zero + sent_by_one == 0 {
            return Ok(total);
        }
    }
}

struct Player<'a> {
    machine: Machine<'a>,
    inbox: VecDeque<i64>,
    /// The register of a `rcv` that has no value yet.
    waiting: Option<Register>,
}

impl<'a> Player<'a> {
    fn new(program: &'a [Instruction], id: i64) -> Self {
        let mut machine = Machine::new(program);
        machine[PROGRAM_ID] = id;
        Self { machine, inbox: VecDeque::new(), waiting: None }
    }

    /// Runs until it ends or has to wait, and gives the number of values that it sent.
    fn play(&mut self, outbox: &mut VecDeque<i64>) -> Result<usize> {
        let mut sent = 0;
        loop {
            if let Some(register) = self.waiting {
                let Some(value) = self.inbox.pop_front() else { return Ok(sent) };
                self.machine[register] = value;
                self.waiting = None;
            }
            match self.machine.run()? {
                Event::Snd(value) => {
                    outbox.push_back(value);
                    sent += 1;
                }
                Event::Rcv(register) => self.waiting = Some(register),
                Event::End => return Ok(sent),
            }
        }
    }
}
