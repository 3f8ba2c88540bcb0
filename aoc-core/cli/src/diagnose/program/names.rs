//! What the name of a file says about it.

use std::ffi::OsStr;
use std::path::Path;

/// Source code, and what lies beside it. Some referees would take any text for an input.
const NOT_INPUTS: &str = "a asm awk bash bat bqn c cc cjs class clj cljs cmake cmd config cpp cr cs csproj cts cxx d dart dll \
    dylib edn el elm erl ex exe exs f90 fs fsproj fsx gif go gradle groovy h hi hpp hs html ini ipynb jar java jl jpg js jsx \
    kt kts lisp lock lua m md mjs ml mod mts nim nix o odin pas pdb php pl pm png properties ps1 py pyc r raku rb rkt rs sbt \
    scala scm sh sln so sql sum svg swift tcl toml ts tsx v vb xml yaml yml zig zsh";
const OF_TOOLS: &str = "makefile justfile license cmakelists.txt cmakecache.txt requirements.txt package.json \
    package-lock.json tsconfig.json deno.json";
const BUILD_FOLDERS: &str = ".git target build obj bin _build .build dist-newstyle .stack-work .gradle .zig-cache __pycache__";

pub(super) fn may_be_input(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && !is_among(path.extension(), NOT_INPUTS) && !is_among(path.file_name(), OF_TOOLS)
}

pub(super) fn is_named_as_input(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    may_be_input(path) && (name.contains("input") || is_among(path.extension(), "txt in dat data"))
}

pub(super) fn is_build_folder(name: &OsStr) -> bool {
    is_among(Some(name), BUILD_FOLDERS)
}

/// What may be paths in a word of a command, such as `--input=day1.txt` or `./day1 < in`, or in a message.
pub(super) fn paths_in(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|c: char| c.is_whitespace() || "=<>|;&'\"`(),".contains(c));
    std::iter::once(text)
        .chain(parts.map(|part| part.trim_end_matches(':')))
        .filter(|it| !it.is_empty())
}

fn is_among(name: Option<&OsStr>, list: &str) -> bool {
    name.is_some_and(|name| list.split_whitespace().any(|listed| name.eq_ignore_ascii_case(listed)))
}
