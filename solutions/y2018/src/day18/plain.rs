//! Count each acre's neighbours one by one, and keep every minute until one comes back.

use aoc_core::{limit, prelude::*};

#[day(18, part = 1, variant = "plain", with(minutes = 10))]
#[day(18, part = 2, variant = "plain", with(minutes = 1_000_000_000))]
fn resource_value(text: &str, minutes: usize) -> Result<usize> {
    let area = parse!(text, grid(byte_of(".|#")))?.padded(1, b' ');
    let width = area.width();
    let mut history = vec![area.into_cells()];
    let mut wanted = minutes;
    while history.len() <= wanted {
        let now = &history[history.len() - 1];
        limit(history.len() * now.len(), 50_000_000, "acres")?;
        let next = Vec::from_iter((0..now.len()).map(|index| next_acre(now, index, width)));
        match history.iter().position(|earlier| *earlier == next) {
            Some(start) => wanted = start + (minutes - start) % (history.len() - start),
            None => history.push(next),
        }
    }
    let count = |kind| history[wanted].iter().filter(|&&acre| acre == kind).count();
    Ok(count(b'|') * count(b'#'))
}

fn next_acre(acres: &[u8], index: usize, width: usize) -> u8 {
    if acres[index] == b' ' {
        return b' ';
    }
    let above = index - width;
    let below = index + width;
    let mut trees = 0;
    let mut lumberyards = 0;
    for &near in &[above - 1, above, above + 1, index - 1, index + 1, below - 1, below, below + 1] {
        match acres[near] {
            b'|' => trees += 1,
            b'#' => lumberyards += 1,
            _ => {}
        }
    }
    match acres[index] {
        b'.' if trees >= 3 => b'|',
        b'|' if lumberyards >= 3 => b'#',
        b'#' if trees == 0 || lumberyards == 0 => b'.',
        unchanged => unchanged,
    }
}
