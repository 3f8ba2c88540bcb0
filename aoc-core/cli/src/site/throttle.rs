//! Keeps requests apart, across all of the user's processes.

use std::time::Duration;

use super::calendar::real_now;
use super::folders;
use crate::Result;
use crate::storage::{lock, read_bytes, write_over};

/// Calls `request` once `gap` has passed since the last request ended.
pub(super) fn in_turn<T>(gap: Duration, request: impl FnOnce() -> T) -> Result<T> {
    if gap.is_zero() {
        return Ok(request());
    }
    let folder = folders::cache()?;
    let _turn = lock(&folder.join("request.lock"), || ())?;
    let path = folder.join("last-request");
    let last = String::from_utf8_lossy(&read_bytes(&path)?).parse().unwrap_or_default();
    // Measured backwards from now, so that a clock that was put back costs one gap and no more.
    std::thread::sleep(gap.saturating_sub(real_now().saturating_sub(Duration::from_millis(last))));

    let stamp = || write_over(&path, real_now().as_millis().to_string().as_bytes());
    // Before, in case this process is killed; and after, where a failure must not lose the reply.
    stamp()?;
    let reply = request();
    _ = stamp();
    Ok(reply)
}
