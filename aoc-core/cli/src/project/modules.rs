//! Which `mod` lines a package has. They are found line by line, so that this works on a file that does not compile.

use std::path::{Path, PathBuf};

use crate::files::{read, shown};

pub(super) fn declares(source: &str, name: &str) -> bool {
    source.lines().any(|line| names(without_comment(line), name))
}

fn names(line: &str, module: &str) -> bool {
    let words = line.split([' ', '\t', ';', '{', ']', '/']).filter(|word| !word.is_empty());
    Vec::from_iter(words).windows(2).any(|pair| pair == ["mod", module])
}

fn without_comment(line: &str) -> &str {
    line.split("//").next().unwrap_or_default()
}

/// The place just after the brace of `mod NAME {`.
pub(super) fn opening_of(source: &str, name: &str) -> Option<usize> {
    let opening = format!("mod {name} {{");
    let mut start = 0;
    for line in source.split_inclusive('\n') {
        if let Some(place) = without_comment(line).find(&opening) {
            return Some(start + place + opening.len());
        }
        start += line.len();
    }
    None
}

fn text_of(file: &Path) -> String {
    read(file).ok().flatten().unwrap_or_default()
}

/// The file in the folder `source` that names the days: `lib.rs` if they are kept there, else `main.rs`.
pub(super) fn crate_root(source: &Path) -> PathBuf {
    let library = source.join("lib.rs");
    let program = source.join("main.rs");
    let text = text_of(&library);
    let has_days = ["mod y2", "mod day"].iter().any(|start| text.contains(start));
    if has_days || (library.exists() && !program.exists()) { library } else { program }
}

/// The file of the module that has this path below `src`, such as `src/y2025`, if it has one.
pub(super) fn file_of(module: &Path) -> Option<PathBuf> {
    [module.with_extension("rs"), module.join("mod.rs")].into_iter().find(|file| file.is_file())
}

/// Which line would bring `file`, below the folder `source`, into the build, and where it goes.
/// `None` if it has its lines, or has been left out on purpose: a line in a comment or under a `cfg` counts.
pub(super) fn missing_line(source: &Path, file: &Path) -> Option<String> {
    let module =
        if file.ends_with("mod.rs") { file.parent()?.into() } else { file.with_extension("") };
    let path = module.strip_prefix(source).ok()?;
    let path = Vec::from_iter(path.iter().map(|name| name.display().to_string()));
    if matches!(&path[..], [name] if name == "main" || name == "lib") {
        return None;
    }

    // From the crate's root down, for as long as each module names the next.
    let mut parent = crate_root(source);
    let mut text = ["main.rs", "lib.rs"].map(|root| text_of(&source.join(root))).join("\n");
    let mut place = "to".to_owned();
    let mut folder = source.to_owned();
    for (depth, name) in path.iter().enumerate() {
        if !text.lines().any(|line| names(line, name)) {
            let line = line_for(&folder, &path[depth..]);
            return Some(format!("add `{line}` {place} {}", shown(&parent)));
        }
        folder.push(name);
        if let Some(start) = opening_of(&text, name) {
            text = text[start..].split('}').next()?.to_owned();
            place = format!("inside `mod {name}` in");
        } else {
            parent = file_of(&folder).filter(|_| declares(&text, name))?;
            text = text_of(&parent);
            place = "to".to_owned();
        }
    }
    None
}

/// One line that declares the modules of `path`, down to the first that has a file in `folder`.
fn line_for(folder: &Path, path: &[String]) -> String {
    let module = folder.join(&path[0]);
    match file_of(&module).is_some() || path.len() == 1 {
        true => format!("mod {};", path[0]),
        false => format!("mod {} {{ {} }}", path[0], line_for(&module, &path[1..])),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::write_over;

    #[test]
    fn the_missing_line_is_the_one_that_would_do() {
        for (main, year, advice) in [
            ("main!();", None, Some("`mod y2030 { mod day02; }` to main.rs")),
            ("main!();", Some("mod day02;"), Some("`mod y2030;` to main.rs")),
            ("mod y2030;", Some("mod day01;"), Some("`mod day02;` to mod.rs")),
            ("mod y2030 {}\nmod y2031 { mod day02; }", None, Some("`mod y2030` in main.rs")),
            ("mod y2030 { mod day02; }", None, None),
            ("mod y2030;", Some("// mod day02;"), None),
            ("//mod y2030;", Some(""), None),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let at = |name| folder.path().join(name);
            write_over(&at("main.rs"), main.as_bytes()).unwrap();
            if let Some(year) = year {
                write_over(&at("y2030/mod.rs"), year.as_bytes()).unwrap();
            }
            let given = missing_line(folder.path(), &at("y2030/day02.rs"));
            assert_eq!(given.is_some(), advice.is_some(), "{main}: {given:?}");
            if let Some((given, advice)) = given.zip(advice) {
                let (line, file) = advice.rsplit_once(' ').unwrap();
                assert!(given.contains(line) && given.ends_with(file), "{given}");
            }
        }
    }
}
