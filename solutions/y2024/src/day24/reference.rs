//! Crossed Wires: test the device on many sums, and try each swap that gets more bits right.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::{Device, Logic, Source};

/// A gate's inputs with its logic between them, and its output.
type Line = (String, String);

/// As in real inputs, each swap is among the five gates of one bit.
#[generator(24, seed = 1)]
fn device(rng: &mut Rng, scale: f64) -> String {
    // A wire's number has two digits.
    let bits = scaled(45, scale, 5).min(99);
    let (values, mut gates) = adder(rng, bits);
    let mut crossed = (1..bits).collect_vec();
    rng.shuffle(&mut crossed);
    for &bit in &crossed[..4] {
        // The last carry is itself a bit of `z`.
        let choices = if bit + 1 < bits { 4 } else { 3 };
        let (a, b) = [(0, 1), (2, 1), (2, 3), (2, 4)][rng.range(0..choices)];
        swap_outputs(&mut gates, 5 * bit - 3 + a, 5 * bit - 3 + b);
    }
    rng.shuffle(&mut gates);
    listing(&values, &gates)
}

/// The first values, and the gates of a sound adder from the lowest bit up.
fn adder(rng: &mut Rng, bits: usize) -> (String, Vec<Line>) {
    let value = |(letter, bit)| format!("{letter}{bit:02}: {}\n", rng.range(0..=1));
    let values = ['x', 'y'].into_iter().cartesian_product(0..bits).map(value).collect();
    let letters = vec!["bcdfghjkmnpqrstvw".chars(); 3].into_iter();
    let mut names = letters.multi_cartesian_product().map(String::from_iter).collect_vec();
    rng.shuffle(&mut names);

    let mut gates = Vec::new();
    let mut gate = |a: &str, logic: &str, b: &str, output: Option<usize>| {
        let (a, b) = if rng.chance(0.5) { (a, b) } else { (b, a) };
        let output = output.map_or(names[gates.len()].clone(), |bit| format!("z{bit:02}"));
        gates.push((format!("{a} {logic} {b}"), output.clone()));
        output
    };
    gate("x00", "XOR", "y00", Some(0));
    let mut carry = gate("x00", "AND", "y00", None);
    for bit in 1..bits {
        let (x, y) = (format!("x{bit:02}"), format!("y{bit:02}"));
        let (one, both) = (gate(&x, "XOR", &y, None), gate(&x, "AND", &y, None));
        gate(&one, "XOR", &carry, Some(bit));
        let carried = gate(&one, "AND", &carry, None);
        carry = gate(&both, "OR", &carried, (bit + 1 == bits).then_some(bits));
    }
    (values, gates)
}

fn swap_outputs(gates: &mut [Line], a: usize, b: usize) {
    (gates[a].1, gates[b].1) = (gates[b].1.clone(), gates[a].1.clone());
}

fn listing(values: &str, gates: &[Line]) -> String {
    format!(
        "{values}\n{}",
        gates.iter().map(|(gate, output)| format!("{gate} -> {output}\n")).join("")
    )
}

#[day(24, part = 2, variant = "plain", input = super)]
fn swapped_wires(device: &Device) -> Result<String> {
    let [x, y, z] = [device.bits('x')?, device.bits('y')?, device.bits('z')?];
    // Each wire carries 128 sums at once, one in each bit.
    let (mut rng, mut inputs) = (Rng::new(1), vec![None; device.sources.len()]);
    let mut random = || (0..128).fold(0, |bits, _| bits << 1 | u128::from(rng.chance(0.5)));
    let (mut sum, mut carry) = (Vec::new(), 0);
    for (&x, &y) in x.iter().zip(&y) {
        let (a, b) = (random(), random());
        (inputs[x], inputs[y]) = (Some(a), Some(b));
        sum.push(a ^ b ^ carry);
        carry = a & b | carry & (a | b);
    }
    sum.push(carry);

    let faults_begin = |sources: &[Source]| {
        let (mut signals, mut entered) = (inputs.clone(), vec![false; inputs.len()]);
        let is_wrong =
            |(&wire, &bit)| signal(wire, sources, &mut signals, &mut entered) != Some(bit);
        z.iter().zip(&sum).position(is_wrong)
    };
    let swapped =
        search(&mut device.sources.clone(), 4, &faults_begin).ok_or("no four swaps add")?;
    Ok(swapped.into_iter().map(|wire| device.names[wire]).sorted().join(","))
}

fn search(
    sources: &mut [Source],
    swaps: usize,
    faults_begin: &impl Fn(&[Source]) -> Option<usize>,
) -> Option<Vec<usize>> {
    let Some(before) = faults_begin(sources) else { return (swaps == 0).then(Vec::new) };
    let swaps = swaps.checked_sub(1)?;
    let gates = sources.iter().positions(|source| matches!(source, Source::Gate(..))).collect_vec();
    gates.into_iter().array_combinations().find_map(|[a, b]| {
        sources.swap(a, b);
        let is_better = faults_begin(sources).is_none_or(|after| after > before);
        let rest = if is_better { search(sources, swaps, faults_begin) } else { None };
        sources.swap(a, b);
        Some([rest?, vec![a, b]].concat()).filter(|wires| wires.iter().all_unique())
    })
}

fn signal(
    wire: usize,
    sources: &[Source],
    signals: &mut [Option<u128>],
    entered: &mut [bool],
) -> Option<u128> {
    if let Source::Gate(logic, a, b) = sources[wire]
        && !std::mem::replace(&mut entered[wire], true)
    {
        let (a, b) = (signal(a, sources, signals, entered)?, signal(b, sources, signals, entered)?);
        signals[wire] = Some(match logic {
            Logic::And => a & b,
            Logic::Or => a | b,
            Logic::Xor => a ^ b,
        });
    }
    signals[wire]
}

/// An adder of eight bits in which these gates have their outputs swapped, and the wires concerned.
fn crossed(swaps: &[[usize; 2]]) -> (Unusual, String) {
    let (values, mut gates) = adder(&mut Rng::new(1), 8);
    swaps.iter().for_each(|&[a, b]| swap_outputs(&mut gates, a, b));
    let wires = swaps.as_flattened().iter().map(|&gate| &gates[gate].1).sorted().join(",");
    (Unusual::new(listing(&values, &gates)), wires)
}

fn mended(swaps: &[[usize; 2]; 4]) -> Unusual {
    let (odd, wires) = crossed(swaps);
    odd.gives(2, wires)
}

unusual_inputs!(
    24,
    [
        // Like gates of different bits, and then both inputs of one gate.
        mended(&[[2, 12], [8, 23], [19, 29], [0, 36]]),
        mended(&[[7, 13], [6, 24], [27, 28], [34, 35]]),
        crossed(&[[2, 3]]).0.refused(2, "not four"),
        Unusual::new("x00: 1\n\nx00 OR x00 -> z00").gives(1, 1).refused(2, "no wire y00"),
        Unusual::new("x00: 1\n\nx00 OR z00 -> z00").refused(1, "loop"),
        Unusual::new("x00: 1\n\nx00 OR abc -> z00").refused(1, "not defined"),
    ]
);
