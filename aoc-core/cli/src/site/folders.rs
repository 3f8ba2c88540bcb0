//! The user's own folders, outside any project.

use std::path::PathBuf;

use etcetera::BaseStrategy;

use crate::{Error, Result};

/// Not `aoc`, which other tools use.
const NAME: &str = "aoc-core";

pub(super) fn settings() -> Result<PathBuf> {
    Ok(etcetera::choose_base_strategy().map_err(Error::new)?.config_dir().join(NAME))
}

pub(super) fn cache() -> Result<PathBuf> {
    Ok(etcetera::choose_base_strategy().map_err(Error::new)?.cache_dir().join(NAME))
}

/// The home folder, and the platform's own folder for settings, which is not ours on macOS.
pub(super) fn of_other_tools() -> Result<(PathBuf, PathBuf)> {
    let native = etcetera::base_strategy::choose_native_strategy().map_err(Error::new)?;
    let settings = if cfg!(target_os = "macos") { native.data_dir() } else { native.config_dir() };
    Ok((native.home_dir().to_owned(), settings))
}
