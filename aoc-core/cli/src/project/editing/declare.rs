//! Adding `mod` lines. They are placed line by line, so that this works on a file that does not compile.

use super::{line_end, with_last_line};
use crate::project::modules::{declares, opening_of};

/// `source` with `mod NAME;` inside its `mod OUTER { .. }`. `None` if it has no such block.
pub(super) fn declare_inside(source: &str, outer: &str, name: &str) -> Option<String> {
    let (above, below) = source.split_at(opening_of(source, outer)?);
    let (inside, below) = below.split_at(below.find('}').unwrap_or(below.len()));
    if declares(inside, name) {
        return Some(source.to_owned());
    }
    let end = line_end(source);
    Some(format!("{above}{}{end}    mod {name};{end}{below}", inside.trim_end()))
}

/// `source` with `mod NAME;` in order among its other modules, or else at the end.
pub(super) fn declare(source: &str, name: &str) -> String {
    if declares(source, name) {
        return source.to_owned();
    }
    let (declaration, end) = (format!("mod {name};"), line_end(source));
    let lines = Vec::from_iter(source.split_inclusive('\n'));
    let modules =
        lines.iter().enumerate().filter_map(|(index, line)| Some((index, module_on(line)?)));
    let place = match (modules.clone().rfind(|&(_, other)| other < name), modules.min()) {
        (Some((previous, _)), _) => previous + 1,
        (None, Some((first, _))) => {
            // Attributes and documentation stay with the module below them.
            let is_attached = |line: &&&str| line.starts_with("#[") || line.starts_with("///");
            first - lines[..first].iter().rev().take_while(is_attached).count()
        }
        (None, None) if lines.last().is_none_or(|line| line.trim().is_empty()) => lines.len(),
        (None, None) => return with_last_line(source, &[end, &declaration].concat()),
    };
    match lines.split_at(place) {
        (_, []) => with_last_line(source, &declaration),
        (above, below) => [&above.concat(), &declaration, end, &below.concat()].concat(),
    }
}

fn module_on(line: &str) -> Option<&str> {
    let line =
        ["pub ", "pub(crate) "].iter().find_map(|start| line.strip_prefix(start)).unwrap_or(line);
    Some(line.strip_prefix("mod ")?.split_once(';')?.0).filter(|name| !name.contains('{'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_module_goes_into_a_block_once() {
        let source = declare_inside("mod y { mod a; }\nmain!();", "y", "b").unwrap();
        assert_eq!(source, "mod y { mod a;\n    mod b;\n}\nmain!();");
        assert_eq!(declare_inside(&source, "y", "b").unwrap(), source);
        assert_eq!(declare_inside("mod y;\n// mod y {", "y", "b"), None);
    }

    #[test]
    fn a_module_goes_in_order_and_only_once() {
        for (before, after) in [
            ("", "mod b;\n"),
            ("main!();", "main!();\n\nmod b;\n"),
            ("mod a;\r\npub mod c;\r\n", "mod a;\r\nmod b;\r\npub mod c;\r\n"),
            ("mod a; // first", "mod a; // first\nmod b;\n"),
            ("//! Doc\n\n#[cfg(test)]\nmod c;\n", "//! Doc\n\nmod b;\n#[cfg(test)]\nmod c;\n"),
            ("// mod b;\nmod bb;\n", "// mod b;\nmod b;\nmod bb;\n"),
            ("#[allow(unused)] pub mod b;", "#[allow(unused)] pub mod b;"),
        ] {
            assert_eq!(declare(before, "b"), after);
        }
    }
}
