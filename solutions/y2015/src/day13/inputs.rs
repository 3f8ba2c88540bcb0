use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

const GUESTS: &str = "Ada Bram Cleo Dov Edda Finn Gus Hana Ivo Juno Kai Lena Milo Nia Otto Pia";

#[generator(13, seed = 1)]
fn feelings(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(8, scale.sqrt(), rng.range(3..=5));
    let guests = Vec::from_iter(GUESTS.split(' ').take(count));
    let mut text = String::new();
    for guest in &guests {
        for other in guests.iter().filter(|&other| other != guest) {
            let verb = *rng.pick(&["gain", "lose"]);
            text += &feeling(guest, &format!("{verb} {}", rng.range(1..100)), other);
        }
    }
    text
}

fn feeling(guest: &str, change: &str, other: &str) -> String {
    format!("{guest} would {change} happiness units by sitting next to {other}.\n")
}

unusual_inputs!(
    13,
    [
        Unusual::new(feeling("A", "lose 5", "B") + &feeling("B", "gain 2", "A"))
            .gives(1, -6)
            .gives(2, -3),
        Unusual::new(feeling("A", "lose 5", "B")).refused(1, "missing"),
        Unusual::new(feeling("A", "lose 5", "B").repeat(2)).refused(1, "already"),
    ]
);
