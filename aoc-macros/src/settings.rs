//! The `year` of `aoc.toml`, for a day that has no other.

use proc_macro2::TokenStream;
use quote::quote;

/// An expression for the year, if the package has such a setting.
///
/// The file has three plain keys, so one line of it is read without a TOML parser, which every user would have to build twice.
pub fn year() -> Option<TokenStream> {
    let package = std::env::var_os("CARGO_MANIFEST_DIR")?;
    let text = std::fs::read_to_string(std::path::Path::new(&package).join("aoc.toml")).ok()?;
    let year = text.trim_start_matches('\u{feff}').lines().find_map(year_on)?;
    // Naming the file makes cargo compile the day again when the setting changes.
    Some(quote!({
        let _ = ::core::include_bytes!(::core::concat!(::core::env!("CARGO_MANIFEST_DIR"), "/aoc.toml"));
        #year
    }))
}

fn year_on(line: &str) -> Option<u16> {
    let (key, value) = line.split('#').next()?.split_once('=')?;
    let is_year = key.trim().trim_matches(['"', '\'']) == "year";
    value.trim().replace('_', "").parse().ok().filter(|_| is_year)
}
