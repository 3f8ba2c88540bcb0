//! Category Six: fifty computers send each other packets. Find the first that goes to address 255, and then the first
//! that the NAT there uses twice in a row to wake the idle network.
//!
//! The computers take turns, and each runs until it has to wait. One with no packets is given a -1.

use aoc_common::intcode::{self, Event, Machine};
use aoc_core::limit;
use aoc_core::prelude::*;

mod inputs;

const COMPUTERS: usize = 50;
const NAT: i64 = 255;
const NO_PACKET: i64 = -1;
/// A computer may look for packets a few times before it sends one, so one quiet round does not make the network idle.
const IDLE_ROUNDS: usize = 3;
/// Without a packet for the NAT, nothing can end the wait but this.
const MOST_QUIET_ROUNDS: usize = 10_000;
const MOST_PACKETS: usize = 1_000_000;
const MOST_CELLS: usize = 200_000;

#[derive(Clone, Copy)]
struct Packet {
    x: i64,
    y: i64,
}

#[input]
fn program(text: &str) -> Result<Vec<i64>> {
    let program = intcode::parse(text)?;
    limit(program.len(), MOST_CELLS, "numbers")?;
    Ok(program)
}

struct Network {
    computers: Vec<Machine>,
    has_mail: [bool; COMPUTERS],
    /// All that has been sent to the NAT.
    to_nat: Vec<Packet>,
    packets: usize,
    quiet_rounds: usize,
}

impl Network {
    fn boot(program: &[i64]) -> Self {
        let mut computers = vec![Machine::new(program); COMPUTERS];
        for (address, computer) in (0..).zip(&mut computers) {
            computer.send(address);
        }
        Self {
            computers,
            has_mail: [false; COMPUTERS],
            to_nat: Vec::new(),
            packets: 0,
            quiet_rounds: 0,
        }
    }

    fn deliver(&mut self, address: i64, packet: Packet) -> Result<()> {
        self.quiet_rounds = 0;
        self.packets += 1;
        if address == NAT {
            self.to_nat.push(packet);
        } else {
            ensure!(
                (0..COMPUTERS as i64).contains(&address),
                "a packet goes to {address}, where there is no computer"
            );
            let address = address as usize;
            self.computers[address].send(packet.x);
            self.computers[address].send(packet.y);
            self.has_mail[address] = true;
        }
        limit(self.packets, MOST_PACKETS, "packets")
    }

    /// Gives each computer a turn.
    fn round(&mut self) -> Result<()> {
        self.quiet_rounds += 1;
        let mut steps = 0;
        for sender in 0..COMPUTERS {
            if !std::mem::take(&mut self.has_mail[sender]) {
                self.computers[sender].send(NO_PACKET);
            }
            while let Event::Output(address) = self.computers[sender].run()? {
                let x = self.computers[sender].output()?;
                let y = self.computers[sender].output()?;
                self.deliver(address, Packet { x, y })?;
            }
            steps += self.computers[sender].steps();
            limit(steps, intcode::MOST_STEPS / 5, "steps of the network")?;
        }
        limit(self.quiet_rounds, MOST_QUIET_ROUNDS, "quiet rounds with nothing sent to 255")
    }
}

#[day(23, part = 1, answer = 16231)]
#[example(answer = 10984)]
fn first_to_nat(program: &[i64]) -> Result<i64> {
    let mut network = Network::boot(program);
    while network.to_nat.is_empty() {
        network.round()?;
    }
    Ok(network.to_nat[0].y)
}

#[day(23, part = 2, answer = 29299)]
#[example(answer = 11035)]
fn first_repeat(program: &[i64]) -> Result<i64> {
    let mut network = Network::boot(program);
    let mut last_y = None;
    loop {
        network.round()?;
        if network.quiet_rounds >= IDLE_ROUNDS
            && let Some(&packet) = network.to_nat.last()
        {
            if last_y == Some(packet.y) {
                return Ok(packet.y);
            }
            last_y = Some(packet.y);
            network.deliver(0, packet)?;
        }
    }
}
