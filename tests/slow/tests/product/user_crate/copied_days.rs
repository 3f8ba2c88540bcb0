//! Each of our days, copied with its folder, compiles in a user's project that has the crates it names.

use std::fs;
use std::path::Path;

use tests::{UserCrate, workspace};

use crate::stock::data_files;

fn copy(path: &Path, project: &UserCrate, folder: &str) {
    let destination = format!("{folder}/{}", path.file_name().unwrap().display());
    match path.read_dir() {
        Ok(entries) => {
            entries.for_each(|entry| copy(&entry.unwrap().path(), project, &destination))
        }
        Err(_) => _ = project.write(&destination, fs::read(path).unwrap()),
    }
}

#[test]
fn each_day_stands_alone() {
    let project = UserCrate::new("copied-days", false);
    let mut library = String::from("#![deny(warnings)]\n");
    for season in workspace().join("solutions").read_dir().unwrap().map(Result::unwrap) {
        for day in (1..=25).map(|day| format!("day{day:02}")) {
            let source = season.path().join("src").join(&day);
            if !source.with_extension("rs").exists() {
                continue;
            }
            // In a module of its own, from which it can reach no other day.
            let module = format!("{}_{day}", season.file_name().display());
            library += &format!("mod {module} {{ mod {day}; }}\n");
            for path in [source.with_extension("rs"), source].iter().filter(|path| path.exists()) {
                copy(path, &project, &format!("src/{module}"));
            }
        }
    }
    let stock_inputs = data_files().iter().filter(|file| file.is_stock).count();
    assert_eq!(library.matches(" { mod day").count(), stock_inputs, "a day was left out");

    let crates = "fearless_simd indexmap itertools md5 num-integer num-modular pathfinding rayon rustc-hash smallvec";
    let mut dependencies =
        format!("[dependencies]\naoc-common.path = {:?}", workspace().join("solutions/common"));
    for name in crates.split(' ') {
        dependencies += &format!("\n{name} = '*'");
    }
    let manifest = fs::read_to_string(project.path().join("Cargo.toml")).unwrap();
    project.write("Cargo.toml", manifest.replace("[dependencies]", &dependencies));
    // It is checked only once, so the records for a second time would be wasted.
    let check = "check --profile test --config=profile.dev.package.copied-days.incremental=false";
    project.write("src/lib.rs", library).cargo(check).exits(0);
}
