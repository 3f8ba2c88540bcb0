//! Move all the data forward a cable at a time, and note which converters it has been through.

use std::collections::HashMap;

use aoc_core::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Packet<'a> {
    device: &'a str,
    met_dac: bool,
    met_fft: bool,
}

#[day(11, part = 1, variant = "plain", with(start = "you", needs_both = false))]
#[day(11, part = 2, variant = "plain", with(start = "svr", needs_both = true))]
fn paths(text: &str, start: &str, needs_both: bool) -> Result<u128> {
    let outputs: HashMap<&str, Vec<&str>> = parse!(text, lines("{}: { ...}") as _)?;
    let first = Packet { device: start, met_dac: false, met_fft: false };
    let mut moving = HashMap::from([(first, 1)]);
    let mut arrived = 0;
    // Without a loop, no path is longer than the list of devices.
    for _ in 0..outputs.len() + 2 {
        for (mut packet, paths) in std::mem::take(&mut moving) {
            packet.met_dac |= packet.device == "dac";
            packet.met_fft |= packet.device == "fft";
            let counts = !needs_both || (packet.met_dac && packet.met_fft);
            if packet.device == "out" && counts {
                arrived += paths;
            }
            for &device in outputs.get(packet.device).into_iter().flatten() {
                *moving.entry(Packet { device, ..packet }).or_default() += paths;
            }
        }
    }
    ensure!(moving.is_empty(), "data flows in a loop");
    Ok(arrived)
}
