//! Lists the files of `data/` for `main.rs` to build in, so that an installed `aoc` runs anywhere.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data");
    let mut entries = Vec::new();
    for year in fs::read_dir("data")? {
        let year = year?;
        if year.path().is_dir() {
            for file in fs::read_dir(year.path())? {
                let name =
                    format!("{}/{}", year.file_name().display(), file?.file_name().display());
                if name.ends_with(".txt") {
                    entries.push(format!(r#"({name:?}, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", {name:?})))"#));
                }
            }
        }
    }
    entries.sort();
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("data.rs"), format!("&[{}]", entries.join(",\n")))
}
