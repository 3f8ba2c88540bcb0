//! Where in the user's own code a panic began.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::fmt::Write;
use std::panic::PanicHookInfo;
use std::path::Path;

/// "panicked at src/day01.rs:9:5: message", and the backtrace if `RUST_BACKTRACE` asks for one.
pub(super) fn describe(panic: &PanicHookInfo) -> String {
    let message = panic.payload_as_str().unwrap_or("no message");
    let Some(location) = panic.location() else { return format!("panicked: {message}") };
    // Cargo gives the compiler the workspace's own files by relative paths, and all others by absolute ones.
    let is_own = Path::new(location.file()).is_relative() && !is_standard_library(location.file());
    let own_line =
        (!is_own).then(|| innermost_own_line(&Backtrace::force_capture().to_string())).flatten();
    let mut text =
        format!("panicked at {}: {message}", own_line.unwrap_or_else(|| location.to_string()));
    let backtrace = Backtrace::capture();
    if backtrace.status() == BacktraceStatus::Captured {
        _ = write!(text, "\nstack backtrace:\n{}", solver_frames(&backtrace.to_string()));
    }
    text
}

fn is_standard_library(file: &str) -> bool {
    file.starts_with("/rustc/") || file.starts_with("library")
}

/// Each frame is a line with its function, then one that starts with "at" if its place is known.
fn innermost_own_line(backtrace: &str) -> Option<String> {
    let mut places =
        solver_frames(backtrace).lines().filter_map(|line| line.trim_start().strip_prefix("at "));
    let origins = Vec::from_iter(crate::registry::Registry::get().origins());
    places.find_map(|place| {
        // A place below the current folder is shown from there.
        let place = std::path::absolute(place).ok()?;
        origins.iter().find_map(|origin| {
            let package = Path::new(origin.package);
            let workspace =
                package.ancestors().find(|folder| folder.join(origin.file).starts_with(package))?;
            Some(
                place
                    .starts_with(package)
                    .then(|| place.strip_prefix(workspace))?
                    .ok()?
                    .display()
                    .to_string(),
            )
        })
    })
}

/// Without the frames of the panic's own machinery above, and of the runner below.
fn solver_frames(backtrace: &str) -> &str {
    let start_of_line = |text: &str, at: usize| text[..at].rfind('\n').map_or(0, |end| end + 1);
    let start = backtrace.find("rust_begin_unwind").map_or(0, |at| start_of_line(backtrace, at));
    let frames = &backtrace[start..];
    let end = frames.find("aoc_core_cli::").map_or(frames.len(), |at| start_of_line(frames, at));
    frames[..end].trim_end()
}
