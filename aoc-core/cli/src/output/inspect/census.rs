//! What a text holds, in one line.

use crate::output::terminal::count;

/// "3 lines, 2 sections, up to 12 wide; 5 numbers from -4 to 90".
pub(super) fn describe(text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let sections =
        lines.split(|line| line.trim().is_empty()).filter(|section| !section.is_empty()).count();
    let widths = || lines.iter().map(|line| line.chars().count());
    let (narrowest, widest) = (widths().min().unwrap_or(0), widths().max().unwrap_or(0));
    let width = format!("{}{widest} wide", if narrowest == widest { "" } else { "up to " });
    format!(
        "{}, {}, {width}; {}",
        count(lines.len(), "line"),
        count(sections, "section"),
        numbers(text)
    )
}

fn numbers(text: &str) -> String {
    // A longer run of digits is a row of a grid or a code, and would fit no integer type.
    let values: Vec<i128> = integers(text)
        .filter(|digits| digits.len() <= 21)
        .filter_map(|digits| digits.parse().ok())
        .collect();
    match values.iter().min().zip(values.iter().max()) {
        Some((least, most)) => format!("{} from {least} to {most}", count(values.len(), "number")),
        None if text.contains(|c: char| c.is_ascii_digit()) => "long runs of digits".to_owned(),
        None => "no numbers".to_owned(),
    }
}

/// Each run of digits, with the minus before it unless that follows a value.
fn integers(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    runs.map(|run| {
        let start = run.as_ptr().addr() - text.as_ptr().addr();
        let before_sign = text[..start].strip_suffix('-');
        let is_signed = before_sign.is_some_and(|before| !before.ends_with(char::is_alphanumeric));
        &text[start - usize::from(is_signed)..start + run.len()]
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_minus_after_a_value_is_no_sign() {
        assert_eq!(
            super::describe("3-70 x=-4\n \n\nR90"),
            "4 lines, 2 sections, up to 9 wide; 4 numbers from -4 to 90"
        );
    }
}
