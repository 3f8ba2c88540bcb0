//! Text adventures. The rooms and items that people's programs look for have their usual names.

use aoc_common::intcode::assemble;
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// In the order of `Direction::ALL`.
const DOORS: [&str; 4] = ["north", "east", "south", "west"];
const SAFE: [&str; 8] =
    ["mitten", "brass bell", "pine cone", "ladle", "snow shovel", "walnut", "tin whistle", "scarf"];
/// With what each does: 1 ends the game, 2 never stops talking, and 3 keeps the droid from moving.
const HARMFUL: [(&str, i64); 5] = [
    ("infinite loop", 2),
    ("giant electromagnet", 3),
    ("molten lava", 1),
    ("photons", 1),
    ("escape pod", 1),
];

struct Item {
    name: &'static str,
    weight: i64,
    harm: i64,
}

/// The strings of the game, end to end.
#[derive(Default)]
struct Text(Vec<i64>);

impl Text {
    /// Adds a string, and says where it starts.
    fn add(&mut self, string: &str) -> i64 {
        let start = self.0.len() as i64;
        self.0.extend(string.bytes().chain([0]).map(i64::from));
        start
    }
}

#[generator(25, seed = 1)]
fn ship(rng: &mut Rng, scale: f64) -> String {
    // Each weight is another power of two, so only one load is right.
    let mut names = SAFE;
    rng.shuffle(&mut names);
    let safe = scaled(SAFE.len(), scale.sqrt(), 2).min(SAFE.len());
    let mut items: Vec<Item> =
        (0..safe).map(|bit| Item { name: names[bit], weight: 1 << bit, harm: 0 }).collect();
    rng.shuffle(&mut items);
    let right_load = items[..safe / 2].iter().map(|item| item.weight).sum();
    let mut harmful = HARMFUL;
    rng.shuffle(&mut harmful);
    items.extend(harmful.iter().take(scaled(5, scale.sqrt(), 1)).map(|&(name, harm)| Item {
        name,
        weight: 0,
        harm,
    }));

    let doors = deck_plan(rng, scaled(18, scale, items.len() + 1).min(900));
    let mut places: Vec<i64> = (1..doors.len() as i64 - 2).collect();
    rng.shuffle(&mut places);
    program(&doors, &items, &places[..items.len()], right_load, rng.range(1 << 20..1 << 31))
}

/// Where each door of each room leads, or -1. It is a tree on a grid, with two more rooms: the checkpoint and the floor.
fn deck_plan(rng: &mut Rng, rooms: usize) -> Vec<[i64; 4]> {
    let mut places = vec![Point::ORIGIN];
    let mut doors = vec![[-1; 4]];
    while places.len() < rooms + 2 {
        let from = rng.range(0..places.len().min(rooms));
        let door = rng.range(0..4);
        let way = Direction::ALL[door];
        let count = if places.len() == rooms { 2 } else { 1 };
        let new: Vec<Point> = (1..=count).map(|step| places[from] + way * step).collect();
        if new.iter().any(|place| places.contains(place)) {
            continue;
        }
        let mut last = from;
        for place in new {
            doors[last][door] = places.len() as i64;
            doors.push([-1; 4]);
            doors[places.len()][(door + 2) % 4] = last as i64;
            last = places.len();
            places.push(place);
        }
    }
    doors
}

fn describe(room: usize, doors: &[[i64; 4]]) -> String {
    let name = match doors.len() - room {
        1 => "Pressure-Sensitive Floor".to_owned(),
        2 => "Security Checkpoint".to_owned(),
        _ if room == 0 => "Hull Breach".to_owned(),
        _ => format!(
            "Cabin {}",
            [room / 676, room / 26 % 26, room % 26]
                .map(|letter| char::from(b'A' + letter as u8))
                .iter()
                .collect::<String>()
        ),
    };
    let list: String = (0..4)
        .filter(|&door| doors[room][door] >= 0)
        .map(|door| format!("- {}\n", DOORS[door]))
        .collect();
    format!("\n\n\n== {name} ==\nFrost covers the walls.\n\nDoors here lead:\n{list}")
}

fn program(
    doors: &[[i64; 4]],
    items: &[Item],
    places: &[i64],
    right_load: i64,
    password: u32,
) -> String {
    let mut text = Text::default();
    let rooms: Vec<i64> = (0..doors.len()).map(|room| text.add(&describe(room, doors))).collect();
    let names: Vec<i64> = items.iter().map(|item| text.add(item.name)).collect();
    let mut commands: Vec<i64> =
        DOORS.iter().chain(&["inv"]).map(|word| text.add(&format!("{word}\n"))).collect();
    for verb in ["take", "drop"] {
        commands.extend(items.iter().map(|item| text.add(&format!("{verb} {}\n", item.name))));
    }
    let welcome =
        text.add(&format!("\nYour weight is right. Get in by typing {password} on the keypad.\n"));
    assemble(
        include_str!("adventure.asm"),
        &[
            ("TEXT", &text.0),
            ("ROOMS", &rooms),
            ("DOORS", doors.as_flattened()),
            ("FLOOR", &[doors.len() as i64 - 1]),
            ("COMMANDS", &commands),
            ("COMMAND_COUNT", &[commands.len() as i64]),
            ("NAMES", &names),
            ("ITEM_COUNT", &[items.len() as i64]),
            ("PLACE", places),
            ("WEIGHT", &Vec::from_iter(items.iter().map(|item| item.weight))),
            ("HARM", &Vec::from_iter(items.iter().map(|item| item.harm))),
            ("RIGHT_LOAD", &[right_load]),
            ("WELCOME", &[welcome]),
            ("LINE", &[0; 61]),
        ],
    )
}

/// Four rooms in a ring, with the floor to the north of the last. The usual names mislead.
fn ring(right_load: i64) -> Unusual {
    let doors = [[3, 1, -1, -1], [2, -1, -1, 0], [-1, -1, 1, 3], [4, 2, 0, -1], [-1, -1, 3, -1]];
    let items = [
        Item { name: "photons", weight: 1, harm: 0 },
        Item { name: "mitten", weight: 0, harm: 2 },
        Item { name: "scarf", weight: 0, harm: 3 },
        Item { name: "walnut", weight: 2, harm: 0 },
    ];
    Unusual::new(program(&doors, &items, &[0, 1, 1, 2], right_load, 4321))
}

unusual_inputs!(
    25,
    [
        ring(0).gives(1, 4321),
        ring(1).gives(1, 4321),
        ring(3).gives(1, 4321),
        ring(4).refused(1, "right weight"),
        Unusual::new("99").refused(1, "no room"),
    ]
);
