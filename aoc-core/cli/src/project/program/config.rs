//! `[env]` in cargo's configuration, for the commands that build nothing.
//!
//! No other table is looked at, so that a key of a newer cargo does no harm. That rules out the crate cargo-config2,
//! which refuses `build.jobs = "default"`, and does not follow `include`.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, Value};

use crate::Result;
use crate::files::{cannot, read};
use crate::project::environment::Variables;

struct Setting {
    value: OsString,
    is_forced: bool,
}

/// The variables that `cargo run` in `folder` would add to this process's, or change.
pub(crate) fn variables(folder: &Path) -> Result<Variables> {
    let mut settings = BTreeMap::new();
    let mut seen = Vec::new();
    files(folder).iter().try_for_each(|file| gather(file, &mut settings, &mut seen))?;
    settings.retain(|name, new| {
        std::env::var_os(name).is_none_or(|old| new.is_forced && old != new.value)
    });
    Ok(settings.into_iter().map(|(name, setting)| (name.into(), setting.value)).collect())
}

/// The files that cargo reads in `folder`, or would if they were there. The first counts most.
pub(crate) fn files(folder: &Path) -> Vec<PathBuf> {
    let usual_home = || Some(std::env::home_dir()?.join(".cargo"));
    let home = std::env::var_os("CARGO_HOME").map(PathBuf::from).or_else(usual_home);
    let folders = folder.ancestors().map(|folder| folder.join(".cargo")).chain(home);
    let file_in = |folder: PathBuf| match folder.join("config") {
        old_name if old_name.is_file() => old_name,
        _ => folder.join("config.toml"),
    };
    folders.map(file_in).collect()
}

/// Adds the settings of `file`, and of those that it includes, for the names that have none yet.
fn gather(
    file: &Path,
    settings: &mut BTreeMap<String, Setting>,
    seen: &mut Vec<PathBuf>,
) -> Result<()> {
    let Some(real) = file.canonicalize().ok().filter(|real| !seen.contains(real)) else {
        return Ok(());
    };
    seen.push(real);
    let text = read(file)?.unwrap_or_default();
    // The parser's own error would quote a line, which may hold a token.
    let config: DocumentMut = text.parse().map_err(|_| cannot("read", file, "it is not TOML"))?;
    let base = file.ancestors().nth(2).unwrap_or(file);
    let entries = config.get("env").and_then(Item::as_table_like);
    for (name, item) in entries.into_iter().flat_map(|table| table.iter()) {
        let is = |key| item.get(key).and_then(Item::as_bool) == Some(true);
        let Some(text) = item.get("value").unwrap_or(item).as_str() else { continue };
        let value = if is("relative") { base.join(text).into() } else { text.into() };
        settings.entry(name.to_owned()).or_insert(Setting { value, is_forced: is("force") });
    }
    let included = config.get("include").and_then(Item::as_array).into_iter().flatten();
    let paths = Vec::from_iter(included.filter_map(included_path));
    paths.iter().rev().try_for_each(|path| gather(&file.with_file_name(path), settings, seen))
}

/// `"other.toml"`, or `{ path = "other.toml" }`.
fn included_path(entry: &Value) -> Option<&str> {
    entry.as_inline_table().and_then(|table| table.get("path")).unwrap_or(entry).as_str()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::write_new;

    #[test]
    fn the_nearest_setting_counts_and_only_a_forced_one_replaces_a_variable() {
        let outer = tempfile::tempdir().unwrap();
        let inner = outer.path().join("inner");
        for (folder, name, text) in [
            (outer.path(), "config", "env = { T_FAR = 'far', T_NEAR = 'far', PATH = 'unforced' }"),
            (
                &inner,
                "more.toml",
                "include = ['config.toml']\nenv = { T_MORE = 'm', T_NEAR = 'm' }",
            ),
            (
                &inner,
                "config.toml",
                "include = [{ path = 'more.toml' }]\nbuild.jobs = 'default'\n[env]\nT_NEAR = 'near'\n\
                 T_PATH = { value = 'in', relative = true }\n\
                 CARGO_PKG_NAME = { value = 'forced', force = true }",
            ),
        ] {
            write_new(&folder.join(".cargo").join(name), text.as_bytes()).unwrap();
        }
        let found = variables(&inner).unwrap().into_iter();
        let found =
            BTreeMap::from_iter(found.map(|(name, value)| (name.into_string().unwrap(), value)));
        let names = ["T_FAR", "T_NEAR", "T_MORE", "CARGO_PKG_NAME"];
        assert_eq!(names.map(|name| &found[name]), ["far", "near", "m", "forced"]);
        assert_eq!(found["T_PATH"], inner.join("in"));
        assert!(!found.contains_key("PATH"));
    }
}
