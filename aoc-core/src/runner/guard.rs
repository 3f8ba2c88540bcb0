//! Room for deep recursion, and panics as values.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::thread;

/// A million frames of a kilobyte each. Only the part that is used takes memory.
const STACK_BYTES: usize = if usize::BITS >= 64 { 1 << 30 } else { 1 << 28 };

/// Runs `work` on a thread with a deep stack. A panic passes through.
pub(crate) fn with_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> crate::Result<T> {
    thread::scope(|scope| {
        let builder = thread::Builder::new().name("solver".to_owned()).stack_size(STACK_BYTES);
        let thread = builder.spawn_scoped(scope, work).map_err(|error| {
            format!(
                "cannot reserve {} MB of address space for the solver's stack: {error}",
                STACK_BYTES >> 20
            )
        })?;
        Ok(thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
    })
}

thread_local! {
    /// Set while this thread is inside [`catch_panic`].
    static REPORT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// The result of `work`, or its panic's message and place, which is then not printed.
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            REPORT.with_borrow_mut(|report| match (report, panic.location()) {
                (Some(report), Some(place)) => {
                    *report = format!(
                        "panicked at {place}: {}",
                        panic.payload_as_str().unwrap_or("no message")
                    );
                }
                _ => usual(panic),
            });
        }));
    });
    REPORT.set(Some("one of the solver's threads panicked".to_owned()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let report = REPORT.take();
    result.map_err(|_| report.unwrap_or_default())
}

/// Runs a user's function in this process, as solvers are run in theirs.
pub(crate) fn guarded<T: Send>(work: impl FnOnce() -> T + Send) -> crate::Result<T> {
    Ok(with_deep_stack(|| catch_panic(work))??)
}
