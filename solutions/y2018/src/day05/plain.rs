//! Take each letter out of the whole polymer, and let that react from the start.

use aoc_core::prelude::*;

#[day(5, part = 2, variant = "plain")]
fn shortest(text: &str) -> Result<usize> {
    let polymer = parse!(text, letters)?;
    let mut shortest = polymer.len();
    for letter in 'a'..='z' {
        let mut left: Vec<u8> = Vec::new();
        for unit in polymer.replace([letter, letter.to_ascii_uppercase()], "").bytes() {
            left.push(unit);
            if let [.., a, b] = left[..]
                && a != b
                && a.eq_ignore_ascii_case(&b)
            {
                left.truncate(left.len() - 2);
            }
        }
        shortest = shortest.min(left.len());
    }
    Ok(shortest)
}
