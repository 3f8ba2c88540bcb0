//! Adders with crossed wires.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};
use itertools::Itertools;

/// A wire's number has two digits.
const MOST_BITS: usize = 99;

// The five gates of each bit but the lowest, in the order in which they are made.
const FIRST_SUM: usize = 0;
const FIRST_CARRY: usize = 1;
const SECOND_SUM: usize = 2;
const SECOND_CARRY: usize = 3;
const OR: usize = 4;

/// A real input has one swap of each of these kinds, each within one bit.
const USUAL_SWAPS: [[usize; 2]; 4] = [
    [FIRST_SUM, FIRST_CARRY],
    [SECOND_SUM, FIRST_CARRY],
    [SECOND_SUM, SECOND_CARRY],
    [SECOND_SUM, OR],
];

struct Gate {
    /// The inputs, with the logic between them.
    inputs: String,
    output: String,
}

struct Circuit {
    /// The lines that give `x` and `y`.
    values: String,
    gates: Vec<Gate>,
    /// Names for the outputs that are not bits of `z`.
    names: Vec<String>,
}

#[generator(24, seed = 1)]
fn device(rng: &mut Rng, scale: f64) -> String {
    let bits = scaled(45, scale, 6).min(MOST_BITS);
    let mut circuit = Circuit::adder(rng, bits);
    // Real swaps keep apart, and away from both ends.
    let gap = bits / 20;
    let mut crossed = (1 + 2 * gap..bits - 1 - gap).step_by(1 + gap).collect_vec();
    rng.shuffle(&mut crossed);
    for (bit, swap) in crossed.into_iter().zip(USUAL_SWAPS) {
        circuit.swap_outputs(swap.map(|role| gate(bit, role)));
    }
    rng.shuffle(&mut circuit.gates);
    circuit.listing()
}

/// The place of a gate in a new adder, where the two of bit 0 come first.
fn gate(bit: usize, role: usize) -> usize {
    2 + 5 * (bit - 1) + role
}

impl Circuit {
    fn adder(rng: &mut Rng, bits: usize) -> Self {
        let mut values = String::new();
        for (letter, bit) in ['x', 'y'].into_iter().cartesian_product(0..bits) {
            values += &format!("{letter}{bit:02}: {}\n", rng.range(0..=1));
        }
        let letters = vec!["bcdfghjkmnpqrstvw".chars(); 3].into_iter();
        let mut names = letters.multi_cartesian_product().map(String::from_iter).collect_vec();
        rng.shuffle(&mut names);

        let mut adder = Self { values, gates: Vec::new(), names };
        adder.add(rng, "XOR", ["x00", "y00"], Some(0));
        let mut carry = adder.add(rng, "AND", ["x00", "y00"], None);
        for bit in 1..bits {
            let x = format!("x{bit:02}");
            let y = format!("y{bit:02}");
            let first_sum = adder.add(rng, "XOR", [&x, &y], None);
            let first_carry = adder.add(rng, "AND", [&x, &y], None);
            adder.add(rng, "XOR", [&first_sum, &carry], Some(bit));
            let second_carry = adder.add(rng, "AND", [&first_sum, &carry], None);
            let top_bit = if bit + 1 == bits { Some(bits) } else { None };
            carry = adder.add(rng, "OR", [&first_carry, &second_carry], top_bit);
        }
        adder
    }

    /// Adds a gate, and returns the name of its output: this bit of `z`, or else a new name.
    fn add(&mut self, rng: &mut Rng, logic: &str, [a, b]: [&str; 2], z: Option<usize>) -> String {
        let inputs =
            if rng.chance(0.5) { format!("{a} {logic} {b}") } else { format!("{b} {logic} {a}") };
        let output = match z {
            Some(bit) => format!("z{bit:02}"),
            None => self.names[self.gates.len()].clone(),
        };
        self.gates.push(Gate { inputs, output: output.clone() });
        output
    }

    fn swap_outputs(&mut self, [a, b]: [usize; 2]) {
        let from_a = self.gates[a].output.clone();
        self.gates[a].output = std::mem::replace(&mut self.gates[b].output, from_a);
    }

    fn listing(&self) -> String {
        let lines = self.gates.iter().map(|gate| format!("{} -> {}", gate.inputs, gate.output));
        format!("{}\n{}\n", self.values, lines.format("\n"))
    }
}

/// An adder of eight bits in which these gates have their outputs swapped.
fn crossed(swaps: &[[usize; 2]]) -> Circuit {
    let mut circuit = Circuit::adder(&mut Rng::new(1), 8);
    for &swap in swaps {
        circuit.swap_outputs(swap);
    }
    circuit
}

fn mended(swaps: &[[usize; 2]; 4]) -> Unusual {
    let circuit = crossed(swaps);
    let wires = swaps.as_flattened().iter().map(|&gate| &circuit.gates[gate].output);
    Unusual::new(circuit.listing()).gives(2, wires.sorted().join(","))
}

fn refused(swaps: &[[usize; 2]], words: &str) -> Unusual {
    Unusual::new(crossed(swaps).listing()).refused(2, words)
}

/// Bits 2 and 5 have the inputs of their second half adders swapped. Swapping the outputs of those
/// half adders mends that just as well as swapping the inputs back.
fn two_repairs() -> Unusual {
    let swaps = [
        [gate(2, FIRST_SUM), gate(5, FIRST_SUM)],
        [gate(1, OR), gate(4, OR)],
        [gate(3, FIRST_SUM), gate(3, FIRST_CARRY)],
        [gate(7, SECOND_SUM), gate(7, SECOND_CARRY)],
    ];
    refused(&swaps, "several sets of swaps")
}

unusual_inputs!(
    24,
    [
        // The gates are given by their places, as from `gate`. First like gates of different bits
        // are swapped, and then both inputs of one gate.
        mended(&[[2, 12], [8, 23], [19, 29], [0, 36]]),
        mended(&[[7, 13], [6, 24], [27, 28], [34, 35]]),
        two_repairs(),
        refused(&[[2, 3]], "not four"),
        refused(&[[2, 3], [7, 8], [12, 13], [17, 18], [22, 23]], "no four swaps"),
        Unusual::new("x00: 1\n\nx00 OR x00 -> z00").gives(1, 1).refused(2, "no wire y00"),
        Unusual::new("x00: 1\n\nx00 OR z00 -> z00").refused(1, "loop"),
        Unusual::new("x00: 1\n\nx00 OR abc -> z00").refused(1, "not defined"),
    ]
);
