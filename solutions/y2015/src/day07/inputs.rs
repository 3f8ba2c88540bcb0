use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// Like a real one, the circuit scrambles `b` in rounds, and each round reads the last one's wire several times.
#[generator(7, seed = 1)]
fn circuit(rng: &mut Rng, scale: f64) -> String {
    let size = scaled(339, scale, rng.range(3..=8));
    let mut lines = vec![format!("{} -> b", rng.range(1..=u16::MAX))];
    let mut latest = String::from("b");
    while lines.len() + 1 < size {
        let has_room = lines.len() + 7 < size;
        let mut add = |gate: String| {
            // `a` and `b` are taken.
            let wire = wire_name(lines.len() + 1);
            lines.push(format!("{gate} -> {wire}"));
            wire
        };
        let shift = rng.pick(&["LSHIFT", "RSHIFT"]);
        let shifted = format!("{latest} {shift} {}", rng.pick(&[1, 2, 3, 5, 15]));
        let gate = if has_room {
            // These gates make an exclusive or, which keeps the signal from fading to 0.
            let other = add(if rng.chance(0.1) { format!("1 AND {latest}") } else { shifted });
            let either = add(format!("{latest} OR {other}"));
            let both = add(format!("{latest} AND {other}"));
            let not_both = add(format!("NOT {both}"));
            format!("{either} AND {not_both}")
        } else if size > 20 {
            format!("NOT {latest}")
        } else {
            match rng.range(0..5) {
                0 => shifted,
                1 => format!("{latest} OR b"),
                2 => format!("1 AND {latest}"),
                3 => format!("b AND {latest}"),
                _ => format!("NOT {latest}"),
            }
        };
        latest = add(gate);
    }
    lines.push(format!("{latest} -> a"));
    rng.shuffle(&mut lines);
    lines.join("\n") + "\n"
}

/// Counts `a` to `z`, then `aa`, `ab` and so on.
fn wire_name(number: usize) -> String {
    let mut name = if number < 26 { String::new() } else { wire_name(number / 26 - 1) };
    name.push(char::from(b'a' + (number % 26) as u8));
    name
}

unusual_inputs!(
    7,
    [
        Unusual::new("9 -> b\nb LSHIFT 16 -> a").gives(1, 0),
        Unusual::new("3 OR 4 -> b\nb LSHIFT 1 -> a").gives(1, 14).gives(2, 28),
        Unusual::new("NOT 1 -> a").gives(1, 65534).refused(2, "b"),
        Unusual::new("a -> b\nNOT b -> a").refused(1, "loop"),
        Unusual::new("1 -> a\n2 -> a").refused(1, "a"),
    ]
);
