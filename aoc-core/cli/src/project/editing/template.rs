//! The source that a new day starts with.

use crate::date::Date;
use crate::suggest::Suggestion;

/// In characters. A longer type gets a name, rather than being written out in every signature.
const LONGEST_TYPE: usize = 24;
/// In characters. Rustfmt does not wrap the inside of a `parse!`.
const LONGEST_CALL: usize = 96;

pub(super) fn template(date: Date, reading: Option<&Suggestion>) -> String {
    let unread = ["lines(any)".to_owned()];
    let (arguments, rust_type) =
        reading.map_or((&unread[..], "Vec<&str>"), |found| (&found.arguments, &found.rust_type));
    let (Date { year, day }, call) = (date, call(arguments));
    let Types { alias, value, parameter } = Types::of(rust_type);
    let part = |part| {
        format!(
            r#"
#[day({day}, part = {part})]
// #[example(answer = 0)]
fn part{part}(_input: {parameter}) -> Result<i64> {{
    bail!("not solved yet")
}}
"#
        )
    };
    let parts: String = (1..=if date.is_last() { 1 } else { 2 }).map(part).collect();
    format!(
        r"//! <https://adventofcode.com/{year}/day/{day}>

use aoc_core::prelude::*;
{alias}
#[input]
fn read(text: &str) -> Result<{value}> {{
    {call}
}}
{parts}"
    )
}

fn call(arguments: &[String]) -> String {
    let one_line = format!("parse!(text, {})", arguments.join(", "));
    if one_line.len() <= LONGEST_CALL {
        return one_line;
    }
    format!("parse!(\n        text,\n        {},\n    )", arguments.join(",\n        "))
}

/// How the file writes the type of its input.
struct Types {
    /// A `type` item between line ends, or nothing.
    alias: String,
    value: String,
    parameter: String,
}

impl Types {
    fn of(rust_type: &str) -> Self {
        let item = rust_type.strip_prefix("Vec<").and_then(|rest| rest.strip_suffix('>'));
        let (full, name) = item.map_or((rust_type, "Input"), |item| (item, "Record"));
        let (alias, short) = if full.len() <= LONGEST_TYPE {
            (String::new(), full.to_owned())
        } else if full.contains('&') {
            let full = full.replace('&', "&'a ");
            (format!("\ntype {name}<'a> = {full};\n"), format!("{name}<'_>"))
        } else {
            (format!("\ntype {name} = {full};\n"), name.to_owned())
        };
        let (value, parameter) = match item {
            Some(_) => (format!("Vec<{short}>"), format!("&[{short}]")),
            None => (short.clone(), format!("&{}", short.trim_start_matches('&'))),
        };
        Self { alias, value, parameter }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suggest::suggest;

    #[track_caller]
    fn assert_has(input: &str, pieces: &[&str]) {
        let source = template(Date { year: 2030, day: 1 }, Some(&suggest(input)));
        for piece in pieces {
            assert!(source.contains(piece), "no {piece:?} in:\n{source}");
        }
    }

    #[test]
    fn a_short_type_is_written_out() {
        assert_has("1x2\n30x4", &["*;\n\n#[input]", "Result<Vec<(i64, i64)>>", ": &[(i64, i64)])"]);
        assert_has("word", &["Result<&str>", ": &str) -> Result<i64>"]);
    }

    #[test]
    fn a_long_type_is_written_once() {
        assert_has(
            "ab to cd at 3 by 4 in 5\nef to gh at 6 by 7 in 8",
            &[
                "type Record<'a> = (&'a str, &'a str, i64, i64, i64);",
                "Result<Vec<Record<'_>>>",
                ": &[Record<'_>])",
            ],
        );
        assert_has(
            "1-2\n30-41\n\n7\n8",
            &["type Input = (Vec<(i64, i64)>, Vec<i64>);", "Result<Input>", ": &Input)"],
        );
    }

    #[test]
    fn a_long_call_has_a_line_for_each_rule() {
        let rule = format!("item = {:?}", "-".repeat(LONGEST_CALL));
        assert_eq!(
            call(&["lines(item)".to_owned(), rule.clone()]),
            format!("parse!(\n        text,\n        lines(item),\n        {rule},\n    )")
        );
    }
}
