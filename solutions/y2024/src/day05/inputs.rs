//! Rules that go round in a circle, and updates that they put in order.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};
use itertools::Itertools;

/// The pages stand in a circle, and each precedes the half of the circle that follows it.
#[generator(5, seed = 1)]
fn manual(rng: &mut Rng, scale: f64) -> String {
    let half = scaled(24, scale.sqrt(), 2);
    let count = 2 * half + 1;
    let mut pages = (11..100.max(2 * count)).collect_vec();
    rng.shuffle(&mut pages);
    let page_at = |place: usize| pages[place % count];

    let mut rules = Vec::new();
    for place in 0..count {
        for later in place + 1..=place + half {
            rules.push(format!("{}|{}\n", page_at(place), page_at(later)));
        }
    }
    rng.shuffle(&mut rules);

    let mut text = rules.concat() + "\n";
    for _ in 0..scaled(200, scale, 2) {
        // Within one half of the circle, the rules agree.
        let first = rng.range(0..count);
        let mut places = (first..=first + half).collect_vec();
        rng.shuffle(&mut places);
        let on_each_side = rng.range(1..=(half / 2).min(11));
        places.truncate(2 * on_each_side + 1);
        if rng.chance(0.5) {
            places.sort_unstable();
        }
        text += &places.into_iter().map(page_at).join(",");
        text.push('\n');
    }
    text
}

unusual_inputs!(
    5,
    [
        Unusual::new("1|3\n2|3\n3|4\n3|5\n\n5,4,3,2,1").gives(1, 0).gives(2, 3),
        Unusual::new("1|2\n\n2,1,3").gives(1, 0).refused(2, "leave the middle page"),
        Unusual::new("1|2\n2|3\n3|1\n\n1,2,3").gives(1, 0).refused(2, "contradict"),
        Unusual::new("1|2\n\n1,2").refused(1, "no middle page"),
        Unusual::new("1|2\n\n1,2,1").refused(1, "twice"),
        Unusual::new("1|2\n3|3\n\n1,2,3").refused(1, "before itself"),
        Unusual::new(format!("1|2\n\n{}", (0..=10_000).join(","))).refused(1, "limit"),
    ]
);
