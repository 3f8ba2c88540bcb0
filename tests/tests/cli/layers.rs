//! The picture of the command line's folders in `docs/architecture.md` is the truth.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use tests::workspace;

/// Each module of the picture, with its row from the top.
fn rows() -> BTreeMap<String, usize> {
    let page = fs::read_to_string(workspace().join("docs/architecture.md")).unwrap();
    let table =
        page.split("| in `aoc-core/cli/src` |").nth(1).unwrap().split("\n\n").next().unwrap();
    let mut rows = BTreeMap::new();
    for (row, line) in table.lines().skip(2).enumerate() {
        let names = line.split('|').nth(1).unwrap().split('`').skip(1).step_by(2);
        rows.extend(names.map(|name| (name.replace('/', "").replace(".rs", ""), row)));
    }
    rows
}

fn source_in(path: &Path) -> String {
    match path.is_dir() {
        true => path.read_dir().unwrap().map(|entry| source_in(&entry.unwrap().path())).collect(),
        false => fs::read_to_string(path).unwrap(),
    }
}

/// The first name of each path that starts at the crate's root, as in `crate::a::b` and `crate::{a::b, c}`.
fn imports(source: &str) -> BTreeSet<&str> {
    let mut paths = Vec::new();
    for rest in source.split("crate::").skip(1) {
        match rest.strip_prefix('{') {
            Some(group) => paths.extend(group.split(';').next().unwrap().split(',')),
            None => paths.push(rest),
        }
    }
    let is_end = |symbol: char| !symbol.is_alphanumeric() && symbol != '_';
    paths.iter().filter_map(|path| path.trim_start().split(is_end).next()).collect()
}

#[test]
fn each_folder_is_in_the_picture_and_imports_only_from_the_rows_below() {
    let rows = rows();
    let mut modules = BTreeSet::new();
    for entry in workspace().join("aoc-core/cli/src").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().display().to_string();
        if module == "lib" {
            continue;
        }
        let row = rows.get(&module).unwrap_or_else(|| panic!("{module} is not in the picture"));
        for other in imports(&source_in(&path)) {
            let is_allowed = other == module || rows.get(other).is_none_or(|below| below > row);
            assert!(is_allowed, "{module} imports from {other}, which is not below it");
        }
        modules.insert(module);
    }
    assert_eq!(modules, rows.into_keys().collect());
}

/// If none were seen, any layers would pass.
#[test]
fn imports_are_seen_in_each_form() {
    let source = "use crate::a::b; use crate::{c::d,\n e}; fn f() { crate::g::h() }";
    assert_eq!(imports(source), BTreeSet::from(["a", "c", "e", "g"]));
}
