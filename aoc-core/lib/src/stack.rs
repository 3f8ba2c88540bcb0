//! Room for deep recursion.

use std::{panic, thread};

/// A million frames of a kilobyte each. Only the part that is used takes memory.
const STACK_BYTES: usize = if usize::BITS >= 64 { 1 << 30 } else { 1 << 28 };

pub const THREAD_NAME: &str = "solver";

/// Runs `work` on a thread with a deep stack. A panic passes through.
pub fn with_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> crate::Result<T> {
    thread::scope(|scope| {
        let builder = thread::Builder::new().name(THREAD_NAME.to_owned()).stack_size(STACK_BYTES);
        let thread = builder.spawn_scoped(scope, work).map_err(|error| {
            format!(
                "cannot reserve {} MB of address space for the solver's stack: {error}",
                STACK_BYTES >> 20
            )
        })?;
        Ok(thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
    })
}
