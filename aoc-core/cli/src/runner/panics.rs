//! Panics as values.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::{Mutex, Once, OnceLock, PoisonError};

use super::backtrace;
use crate::stack::with_deep_stack;

pub(crate) struct Panic {
    /// With the place in the user's code.
    pub message: String,
    pub payload: Box<dyn Any + Send>,
}

/// `Some` while a panic would be caught. It then holds the first one on any thread, which the others follow from.
static FIRST: Mutex<Option<Option<String>>> = Mutex::new(None);

/// Is told of a solver's panic at once, since one that cannot unwind ends the process: every one under `panic = "abort"`,
/// a broken rule of unsafe code, or one in a `drop` during another.
pub(super) static WITNESS: OnceLock<fn(&str)> = OnceLock::new();

fn replace_first(state: Option<Option<String>>) -> Option<Option<String>> {
    std::mem::replace(&mut FIRST.lock().unwrap_or_else(PoisonError::into_inner), state)
}

/// The result of `work`, or its panic, which is then not printed.
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !keep(panic) {
                usual(panic);
            }
        }));
    });
    replace_first(Some(None));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let first = replace_first(None).flatten();
    result.map_err(|payload| Panic {
        message: first.unwrap_or_else(|| "panicked".to_owned()),
        payload,
    })
}

/// Whether the panic is sure to be reported. One on a thread of the user's own may never reach the solver.
fn keep(panic: &PanicHookInfo) -> bool {
    let mut state = FIRST.lock().unwrap_or_else(PoisonError::into_inner);
    let Some(first) = &mut *state else { return false };
    let message = first.get_or_insert_with(|| backtrace::describe(panic));
    let is_solver = std::thread::current().name() == Some(crate::stack::THREAD_NAME);
    if is_solver && let Some(tell) = WITNESS.get() {
        tell(message);
        return true;
    }
    let is_ours = !crate::registry::Registry::get().seasons.is_empty();
    (is_solver || is_ours) && cfg!(panic = "unwind")
}

/// Runs a user's function in this process, as solvers are run in theirs.
pub(crate) fn run_here<T: Send>(work: impl FnOnce() -> T + Send) -> crate::Result<T> {
    Ok(with_deep_stack(|| catch_panic(work))?.map_err(|panic| panic.message)?)
}
