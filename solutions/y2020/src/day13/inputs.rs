use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// Distinct primes: two large and up to seven small. With more, the time would pass 64 bits, so a
/// larger input has only a longer list.
#[generator(13, seed = 1)]
fn timetable(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(9, scale.sqrt(), rng.range(2..=4)).min(9);
    let mut ids = vec![13, 17, 19, 23, 29, 37, 41];
    rng.shuffle(&mut ids);
    ids.truncate(count - count / 4);
    let is_prime = |number: &i64| (2..*number).all(|divisor| number % divisor != 0);
    let mut large = Vec::from_iter((300..1000).filter(is_prime));
    rng.shuffle(&mut large);
    ids.extend(&large[..count / 4]);

    let arrival = loop {
        let arrival: i64 = rng.range(1_000_000..1_010_000);
        let waits = ids.iter().map(|&id| (-arrival).rem_euclid(id));
        if waits.chain([0]).all_unique() {
            break arrival;
        }
    };
    let length = scaled(80, scale, count + rng.range(0..=4_usize));
    loop {
        rng.shuffle(&mut ids);
        let mut list = Vec::from_iter(ids.iter().copied().map(Some));
        list.resize(length, None);
        // A bus stands at each end.
        list.swap(1, length - 1);
        rng.shuffle(&mut list[1..length - 1]);
        // In real lists, only the first bus leaves at the very time that part 2 asks for.
        if (1..).zip(&list[1..]).all(|(offset, id)| id.is_none_or(|id| offset % id != 0)) {
            let list = list.iter().map(|id| id.map_or("x".to_owned(), |id| id.to_string()));
            return format!("{arrival}\n{}\n", Vec::from_iter(list).join(","));
        }
    }
}

unusual_inputs!(
    13,
    [
        Unusual::new("12\nx,x,4,x,6").gives(1, 0).gives(2, 2),
        Unusual::new("11\n4,6").refused(1, "more than one").refused(2, "never"),
        Unusual::new("5\n7").gives(1, 14).gives(2, 0),
        Unusual::new("5\nx").refused(1, "no bus"),
        Unusual::new("5\n0").refused(1, "positive"),
    ]
);
