//! The cache of aocd, the downloader from which many programs in Python get their input.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::offline::NO_ONES_TOKEN;
use crate::date::Date;
use crate::diagnose::input::Input;

const ACCOUNT: &str = "scratch.account.0";

/// The user's own, unless the cache has none, or those of several accounts.
pub(super) fn cached_input(date: Date) -> Option<Input> {
    let named = std::env::var_os("AOCD_DIR").map(PathBuf::from);
    let cache = named.or_else(|| Some(std::env::home_dir()?.join(".config/aocd")))?;
    let files = fs::read_dir(cache).ok()?.flatten().map(|account| account.path().join(name(date)));
    match &Vec::from_iter(files.filter(|file| file.is_file()))[..] {
        [only] => Input::named(only).ok(),
        _ => None,
    }
}

/// Gives `command` a cache of its own, beside `input`. Reading from it counts as reading `input`.
pub(super) fn offer(command: &mut Command, date: Date, input: &Path) -> io::Result<()> {
    let cache = input.with_file_name("aocd");
    _ = fs::remove_dir_all(&cache);
    command.env("AOCD_DIR", &cache).env("AOCD_CONFIG_DIR", &cache);
    fs::create_dir_all(cache.join(ACCOUNT))?;
    fs::write(cache.join("token2id.json"), format!(r#"{{"{NO_ONES_TOKEN}": "{ACCOUNT}"}}"#))?;
    fs::hard_link(input, cache.join(ACCOUNT).join(name(date)))
}

fn name(Date { year, day }: Date) -> String {
    format!("{year}_{day:02}_input.txt")
}
