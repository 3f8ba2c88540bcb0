//! Replies that are kept in the user's cache folder, apart for each site and token.

use std::path::PathBuf;
use std::time::Duration;

use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};

use super::{calendar, folders};
use crate::storage::write_private;
use crate::{Error, Result};

pub(super) struct Cache {
    /// Stands for the site and the token, and gives neither away.
    pub account: String,
    pub folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    /// In seconds since 1970.
    fetched: u64,
    body: String,
}

impl Cache {
    pub fn new(base_url: &str, secret: &str) -> Result<Self> {
        let hash = digest(&SHA256, format!("{base_url} {secret}").as_bytes());
        let account: String = hash.as_ref()[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        Ok(Self { folder: folders::cache()?.join(&account), account })
    }

    /// The body and its age. A damaged entry is a missing one.
    pub fn get(&self, name: &str) -> Option<(String, Duration)> {
        let entry: Entry = serde_json::from_slice(&std::fs::read(self.path(name)).ok()?).ok()?;
        Some((entry.body, calendar::now().checked_sub(Duration::from_secs(entry.fetched))?))
    }

    pub fn put(&self, name: &str, body: String) -> Result<()> {
        let entry = Entry { fetched: calendar::now().as_secs(), body };
        write_private(&self.path(name), &serde_json::to_vec(&entry).map_err(Error::new)?)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.json"))
    }
}
