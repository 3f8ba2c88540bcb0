//! Every link in the manual leads somewhere, and so does every mention of one of its pages in the source.

use std::fs;
use std::path::{Path, PathBuf};

use tests::workspace;

/// The files of the checkout that may point to a page. What earlier releases left is never edited.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let skipped = [".git", ".venv", "target", "data", "inputs", "images", "compatibility"];
        if skipped.iter().any(|name| path.ends_with(name)) {
            continue;
        }
        match path.is_dir() {
            true => files.extend(files_in(&path)),
            false => files.push(path),
        }
    }
    files
}

/// A page without its code blocks.
fn prose(page: &str) -> String {
    page.split("```").step_by(2).collect()
}

/// As GitHub makes it of a heading.
fn anchor(heading: &str) -> String {
    let mut anchor = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    anchor.retain(|symbol| symbol.is_alphanumeric() || "-_".contains(symbol));
    anchor
}

/// The targets of a page's links and images, other than those on the web.
fn links(page: &str) -> Vec<String> {
    let prose = prose(page);
    let mut targets = Vec::new();
    for (opening, closing) in [("](", ')'), ("src=\"", '"')] {
        let found = prose.split(opening).skip(1).filter_map(|rest| rest.split(closing).next());
        targets.extend(found.filter(|target| !target.contains("://")).map(str::to_owned));
    }
    targets
}

/// The words of a source file that name a page by its path from the root.
fn mentions(source: &str) -> Vec<String> {
    let is_in_path = |symbol: char| symbol.is_alphanumeric() || "/.#-_".contains(symbol);
    let words = source.split(|symbol| !is_in_path(symbol));
    let paths = words.filter(|word| word.starts_with("docs/") && word.contains(".md"));
    paths.map(|path| path.trim_end_matches('.').to_owned()).collect()
}

/// `link` starts at `folder`. With no path, it is to a heading of `page`.
fn resolves(link: &str, folder: &Path, page: &Path) -> bool {
    let (path, wanted) = link.split_once('#').unwrap_or((link, ""));
    let target = if path.is_empty() { page.to_owned() } else { folder.join(path) };
    if wanted.is_empty() {
        return target.exists();
    }
    let text = prose(&fs::read_to_string(target).unwrap_or_default());
    text.lines().any(|line| line.starts_with('#') && anchor(line) == wanted)
}

#[test]
fn every_link_and_every_mention_of_a_page_resolves() {
    let mut checked = 0;
    let mut broken = Vec::new();
    for file in files_in(workspace()) {
        let Ok(text) = fs::read_to_string(&file) else { continue };
        let (found, folder) = match file.extension().is_some_and(|it| it == "md") {
            true => (links(&text), file.parent().unwrap()),
            false => (mentions(&text), workspace()),
        };
        checked += found.len();
        let dead = found.iter().filter(|link| !resolves(link, folder, &file));
        broken.extend(dead.map(|link| format!("{}: {link}", file.display())));
    }
    assert!(broken.is_empty(), "these lead nowhere:\n{}", broken.join("\n"));
    assert!(checked > 100, "only {checked} links were seen");
}

#[test]
fn a_missing_file_or_heading_is_noticed() {
    let page = "[a](README.md#adding-a-day) [b](README.md#gone) <img src=\"gone.png\"> [c](#gone)";
    let readme = workspace().join("README.md");
    let verdicts = links(page).into_iter().map(|link| resolves(&link, workspace(), &readme));
    assert_eq!(Vec::from_iter(verdicts), [true, false, false, false]);
    assert_eq!(mentions("// See `docs/parse.md#rules`."), ["docs/parse.md#rules"]);
}
