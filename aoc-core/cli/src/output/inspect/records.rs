//! The records in a value's `Debug` text, which is all that can be had of a type that only the user knows.

#[derive(Debug, PartialEq)]
pub(super) struct Group<'a> {
    /// `None` for the value as a whole.
    pub field: Option<String>,
    pub records: Vec<&'a str>,
}

/// A collection's items; or for a tuple or struct that holds collections, each field's.
pub(super) fn groups(debug: &str) -> Vec<Group<'_>> {
    let group =
        |field, value| Group { field, records: items(value).unwrap_or_else(|| vec![value]) };
    let fields = match (debug.find(['(', '{']), items(debug)) {
        (Some(open), None) if debug.ends_with([')', '}']) && !debug.starts_with('"') => {
            split(&debug[open + 1..debug.len() - 1])
        }
        _ => Vec::new(),
    };
    let named = fields.iter().enumerate().map(|(index, field)| {
        match field.split_once(": ").filter(|_| debug.ends_with('}')) {
            Some((name, value)) => (name.to_owned(), value),
            None => (index.to_string(), *field),
        }
    });
    let named: Vec<(String, &str)> = named.collect();
    match &named[..] {
        [(_, only)] => groups(only),
        _ if named.iter().any(|(_, value)| items(value).is_some()) => {
            named.into_iter().map(|(name, value)| group(Some(name), value)).collect()
        }
        _ => vec![group(None, debug)],
    }
}

/// Of a list, a set or a map.
fn items(debug: &str) -> Option<Vec<&str>> {
    debug.strip_prefix(['[', '{'])?.strip_suffix([']', '}']).map(split)
}

/// At the commas that are in no bracket, string or character.
fn split(list: &str) -> Vec<&str> {
    let (mut depth, mut quote, mut is_escaped) = (0_usize, None, false);
    let is_divider = |character| {
        match (quote, character) {
            _ if is_escaped => is_escaped = false,
            (Some(_), '\\') => is_escaped = true,
            (Some(open), _) if open == character => quote = None,
            (None, '"' | '\'') => quote = Some(character),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth = depth.saturating_sub(1),
            (None, ',') => return depth == 0,
            _ => {}
        }
        false
    };
    list.split(is_divider).map(str::trim).filter(|item| !item.is_empty()).collect()
}

/// `Vec<Valve>` for `alloc::vec::Vec<my::day16::Valve<'_>>`.
pub(super) fn short_type(full: &str) -> String {
    let paths = full.split_inclusive(|character: char| {
        !character.is_alphanumeric() && !"_:".contains(character)
    });
    paths.filter_map(|path| path.rsplit("::").next()).collect::<String>().replace("<'_>", "")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(debug: &str) -> Vec<(String, Vec<&str>)> {
        groups(debug)
            .into_iter()
            .map(|group| (group.field.unwrap_or_default(), group.records))
            .collect()
    }

    #[test]
    fn commas_in_brackets_and_quotes_divide_nothing() {
        assert_eq!(
            shown(r#"[(1, ','), "a\", [", 'x']"#),
            [(String::new(), vec!["(1, ',')", r#""a\", [""#, "'x'"])]
        );
    }

    #[test]
    fn fields_are_opened_only_if_they_hold_collections() {
        assert_eq!(
            shown("Game { size: 5, rows: [1, 2] }"),
            [("size".into(), vec!["5"]), ("rows".into(), vec!["1", "2"])]
        );
        assert_eq!(shown("Totals([7, 8])"), [(String::new(), vec!["7", "8"])]);
        assert_eq!(shown("Point { x: 1, y: 2 }"), [(String::new(), vec!["Point { x: 1, y: 2 }"])]);
    }

    #[test]
    fn a_type_loses_its_paths() {
        assert_eq!(short_type("(alloc::vec::Vec<a::b::Valve<'_>>, &str)"), "(Vec<Valve>, &str)");
    }
}
