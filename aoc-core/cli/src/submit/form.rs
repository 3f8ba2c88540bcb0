//! Answers whose very form shows that they are wrong, such as `40.0` and `Some(40)`.
//!
//! Every number that a puzzle has asked for is whole, and the site takes it as bare digits.

use crate::date::Date;

/// Their answers are coordinates, which can look like a number with a thousands separator.
const COORDINATES: [Date; 2] = [Date { year: 2018, day: 11 }, Date { year: 2018, day: 13 }];

/// What programs print when they have no value.
const NO_VALUES: [&str; 10] =
    ["none", "null", "nil", "undefined", "nan", "inf", "-inf", "infinity", "true", "false"];

/// What some languages write after a number's digits.
const SUFFIXES: [&str; 12] =
    ["n", "L", "u8", "u16", "u32", "u64", "u128", "usize", "i32", "i64", "i128", "isize"];

/// Why no puzzle would take this answer. `has_commas` is whether an example's answer has some.
pub(super) fn fault(answer: &str, date: Date, has_commas: bool) -> Option<String> {
    let may_be_list = has_commas || COORDINATES.contains(&date);
    let cause = if is_wrapped(answer) || has_label(answer) {
        "the site takes the bare answer, with nothing round it"
    } else if is_written_number(answer) || (is_in_thousands(answer) && !may_be_list) {
        "the site takes a whole number, as bare digits"
    } else if NO_VALUES.contains(&answer.to_lowercase().as_str()) {
        "it is what a program prints when it has no answer"
    } else {
        return None;
    };
    Some(match whole_number_in(answer) {
        Some(number) => format!("{cause} (did you mean {number}?)"),
        None => cause.to_owned(),
    })
}

fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// `1,234,567`.
fn is_in_thousands(text: &str) -> bool {
    let Some((first, rest)) = text.split_once(',') else { return false };
    let is_group = |group: &str| group.len() == 3 && is_integer(group);
    is_integer(first) && first.trim_start_matches('-').len() <= 3 && rest.split(',').all(is_group)
}

/// `Some(40)`, `[40]` or `"abc"`.
fn is_wrapped(text: &str) -> bool {
    let is_quoted =
        ['"', '\''].iter().any(|&quote| text.starts_with(quote) && text.ends_with(quote));
    is_quoted || (text.contains(['(', '[', '{']) && text.ends_with([')', ']', '}']))
}

/// `Part 1: 40`.
fn has_label(text: &str) -> bool {
    text.rsplit_once([':', ' ']).is_some_and(|(_, last_word)| is_integer(last_word))
}

/// A number as a language writes it: `40.0`, `1_000`, `+40`, `40n` or `4e10`.
fn is_written_number(text: &str) -> bool {
    let is_numeric = |symbol: char| symbol.is_ascii_digit() || "+-._,'eE".contains(symbol);
    let has_marks = text.contains(['+', '.', '_', '\'']) || text.ends_with(',');
    if has_marks && text.chars().all(is_numeric) {
        return true;
    }
    let has_suffix = SUFFIXES.iter().any(|end| text.strip_suffix(end).is_some_and(is_integer));
    let is_power = |(factor, exponent): (&str, &str)| {
        factor.len() == 1 && is_integer(factor) && exponent.len() <= 2 && is_integer(exponent)
    };
    has_suffix || text.split_once('e').is_some_and(is_power)
}

/// The number that a wrapper, separators or a fraction of zeros stand round.
fn whole_number_in(text: &str) -> Option<String> {
    let inner = text.rsplit('(').next()?.trim_matches(|symbol| "()[]{}\"'+".contains(symbol));
    let (whole, fraction) = inner.split_once('.').unwrap_or((inner, ""));
    let grouped = whole.replace(['_', ' '], ",");
    let number = if is_in_thousands(&grouped) { grouped.replace(',', "") } else { grouped };
    // A float of more digits has been rounded, and `1.000` may be a thousand.
    let is_exact =
        !inner.contains('.') || (number.len() <= 15 && ["", "0", "00"].contains(&fraction));
    (is_integer(&number) && is_exact).then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    const DATE: Date = Date { year: 2022, day: 6 };

    #[test]
    fn a_dressed_number_is_refused_and_named() {
        for answer in
            ["40.0", "40.", "Some(40)", "Ok(Some(40))", "np.int64(40)", "[40]", "'40'", "+40"]
        {
            assert!(fault(answer, DATE, false).unwrap().ends_with("mean 40?)"), "{answer}");
        }
        for answer in ["1,234", "1_234", "1 234", "1,234.0"] {
            assert!(fault(answer, DATE, false).unwrap().ends_with("mean 1234?)"), "{answer}");
        }
        for answer in [
            "40.5",
            "1.000",
            "(1, 11)",
            "None",
            "Part 1: 40",
            "\"abc\"",
            "40n",
            "1e21",
            "1e+21",
            "90071992547409930.0",
        ] {
            assert!(!fault(answer, DATE, false).unwrap().contains("mean"), "{answer}");
        }
    }

    #[test]
    fn every_form_of_real_answers_passes() {
        for answer in [
            "-7", "007", "QWERTYUI", "2=-01", "12,5", "4,0,3,1", "ab,cd", "1234e567", "5E73",
            "a & b",
        ] {
            assert_eq!(fault(answer, DATE, false), None);
        }
        assert_eq!(fault("21,130", COORDINATES[1], false), None);
        assert_eq!(fault("21,130", DATE, true), None);
    }
}
