use aoc_core::{Unusual, scaled, unusual_inputs};

use super::*;

const ELEMENTS: [&str; 12] = [
    "barium",
    "cesium",
    "francium",
    "gallium",
    "krypton",
    "neptunium",
    "radon",
    "samarium",
    "technetium",
    "vanadium",
    "xenon",
    "yttrium",
];

/// As in real inputs, the top floor is empty, and there is a whole pair on the first.
#[generator(11, seed = 1)]
fn facility(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(5, scale.cbrt(), rng.range(2..=3)).min(ELEMENTS.len());
    let mut elements = ELEMENTS;
    rng.shuffle(&mut elements);
    loop {
        let mut pairs = vec![Pair { generator: 0, chip: 0 }];
        while pairs.len() < count {
            let generator = rng.range(0..FLOORS - 1);
            let chip = if rng.chance(0.5) { generator } else { rng.range(1..FLOORS - 1) };
            pairs.push(Pair { generator, chip });
        }
        // A real first floor has at least four items.
        let floors = pairs.iter().flat_map(|pair| [pair.generator, pair.chip]);
        if scale >= 1.0 && floors.filter(|&floor| floor == 0).count() < 4 {
            continue;
        }
        // Two more generators on the first floor are safe, as no chip is alone there.
        let Ok(moves) = fewest_moves(&pairs, 0) else { continue };
        // In a real facility, they and their chips take 24 more moves.
        if scale < 1.0 || fewest_moves(&pairs, 2).ok().is_none_or(|more| more == moves + 24) {
            return (0..FLOORS).map(|floor| describe(rng, floor, &pairs, &elements)).collect();
        }
    }
}

fn describe(rng: &mut Rng, floor: usize, pairs: &[Pair], elements: &[&str]) -> String {
    let mut items = Vec::new();
    for (pair, element) in pairs.iter().zip(elements) {
        if pair.generator == floor {
            items.push(format!("a {element} generator"));
        }
        if pair.chip == floor {
            items.push(format!("a {element}-compatible microchip"));
        }
    }
    rng.shuffle(&mut items);
    let list = match &items[..] {
        [] => "nothing relevant".to_owned(),
        [_] | [_, _] => items.join(" and "),
        [others @ .., last] => format!("{}, and {last}", others.join(", ")),
    };
    format!("The {} floor contains {list}.\n", ORDINALS[floor])
}

fn floors(contents: [&str; FLOORS]) -> Unusual {
    let line = |(ordinal, items)| format!("The {ordinal} floor contains {items}.\n");
    Unusual::new(ORDINALS.into_iter().zip(contents).map(line).collect::<String>())
}

const NOTHING: &str = "nothing relevant";
const PAIR: &str = "an iron generator and an iron-compatible microchip";

unusual_inputs!(
    11,
    [
        floors([PAIR, NOTHING, NOTHING, NOTHING]).gives(1, 3).gives(2, 27),
        floors([NOTHING, NOTHING, NOTHING, PAIR]).gives(1, 0),
        floors([NOTHING, PAIR, NOTHING, NOTHING]).refused(1, "no safe moves"),
        floors(["a tin-compatible microchip", "a tin generator", NOTHING, NOTHING])
            .gives(1, 3)
            .refused(2, "fried"),
        floors([PAIR, PAIR, NOTHING, NOTHING]).refused(1, "twice"),
        floors([PAIR, "a tin generator", NOTHING, NOTHING]).refused(1, "no chip"),
    ]
);
