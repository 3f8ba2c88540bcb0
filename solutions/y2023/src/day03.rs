//! Gear Ratios: symbols are few, so start from each and read the numbers around it. A number is
//! known by the place of its first digit, and counts once however many symbols it touches.

mod reference;

use aoc_core::prelude::*;

#[input]
fn schematic(text: &str) -> Result<Grid<u8>> {
    // Any punctuation mark but the full stop is a symbol.
    parse!(text, grid(byte_of(r##"0-9.!"#$%&'()*+,/:;<=>?@[\]^_`{|}~-"##)))
}

#[day(3, answer = (205924, 5655978))]
#[example(answer = (392, 930))]
fn parts_and_gears(schematic: &Grid<u8>) -> (u128, u128) {
    let symbols = schematic.map(|&cell| cell != b'.' && !cell.is_ascii_digit());
    let mut is_counted = schematic.map(|_| false);
    let (mut parts, mut ratios) = (0, 0);
    let mut numbers = Vec::new();
    for symbol in symbols.find_all(true) {
        numbers.clear();
        for place in schematic.neighbours8(symbol).filter(|&at| schematic[at].is_ascii_digit()) {
            let (start, value) = number_at(schematic, place);
            if !numbers.contains(&(start, value)) {
                numbers.push((start, value));
            }
            if !std::mem::replace(&mut is_counted[start], true) {
                parts += u128::from(value);
            }
        }
        if let (b'*', &[(_, a), (_, b)]) = (schematic[symbol], &numbers[..]) {
            ratios += u128::from(a) * u128::from(b);
        }
    }
    (parts, ratios)
}

/// The start and the value of the number that has a digit at `place`.
fn number_at(schematic: &Grid<u8>, place: Point) -> (Point, u64) {
    let row = schematic.row(place.y as usize);
    let gap = row[..place.x as usize].iter().rposition(|cell| !cell.is_ascii_digit());
    let start = gap.map_or(0, |x| x + 1);
    let digits = row[start..].iter().take_while(|cell| cell.is_ascii_digit());
    let value = digits.fold(0, |value, digit| 10 * value + u64::from(digit - b'0'));
    (Point::new(start as i64, place.y), value)
}
