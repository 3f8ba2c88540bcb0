//! Panics as values.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::stack::with_deep_stack;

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
