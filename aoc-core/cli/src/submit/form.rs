//! Answers whose very form shows that they are wrong, such as `40.0` and `Some(40)`.
//!
//! Every puzzle so far has an answer of letters, digits, `-`, `=` and `,`.

use crate::date::Date;

/// Their answers are coordinates, which can look like a number with a thousands separator.
const COORDINATES: [Date; 2] = [Date { year: 2018, day: 11 }, Date { year: 2018, day: 13 }];

/// What programs print when they have no value.
const NO_VALUES: [&str; 12] = [
    "None",
    "null",
    "nil",
    "undefined",
    "NaN",
    "nan",
    "inf",
    "-inf",
    "Infinity",
    "-Infinity",
    "True",
    "False",
];

/// What some languages write after a number's digits.
const SUFFIXES: [&str; 12] =
    ["n", "L", "u8", "u16", "u32", "u64", "u128", "usize", "i32", "i64", "i128", "isize"];

/// Why no puzzle would take this answer. `has_commas` is whether an example's answer has some.
pub(super) fn fault(answer: &str, date: Date, has_commas: bool) -> Option<String> {
    let is_usual = |symbol: char| symbol.is_ascii_alphanumeric() || "-=,".contains(symbol);
    let may_be_list = has_commas || COORDINATES.contains(&date);
    let cause = if let Some(symbol) = answer.chars().find(|&symbol| !is_usual(symbol)) {
        format!("no puzzle has {symbol:?} in its answer")
    } else if is_in_thousands(answer) && !may_be_list {
        "the site takes a number without separators".to_owned()
    } else if NO_VALUES.contains(&answer) || ["true", "false"].contains(&answer) {
        "it is no answer to a puzzle".to_owned()
    } else if is_literal(answer) || answer.ends_with(',') {
        "the site takes a number as bare digits".to_owned()
    } else {
        return None;
    };
    Some(match whole_number_in(answer) {
        Some(number) => format!("{cause} (did you mean {number}?)"),
        None => cause,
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

/// `40n`, `40u64` or `4e10`.
fn is_literal(text: &str) -> bool {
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
        for answer in
            ["40.5", "1.000", "(1, 11)", "None", "40n", "1e21", "1e+21", "90071992547409930.0"]
        {
            assert!(!fault(answer, DATE, false).unwrap().contains("mean"), "{answer}");
        }
    }

    #[test]
    fn every_form_of_real_answers_passes() {
        for answer in
            ["-7", "007", "QWERTYUI", "2=-01", "12,5", "4,0,3,1", "ab,cd", "1234e567", "5E73"]
        {
            assert_eq!(fault(answer, DATE, false), None);
        }
        assert_eq!(fault("21,130", COORDINATES[1], false), None);
        assert_eq!(fault("21,130", DATE, true), None);
    }
}
