//! The only place that prints. Results go to stdout and all else to stderr; colour and progress only to a terminal.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::registry::Values;
use crate::{Error, Result};

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const CAUTION: Style = AnsiColor::Yellow.on_default();

/// One line of results. It may hold styles, so any text from outside must be made [`printable`] first.
pub(crate) fn result(line: impl Display) -> Result<()> {
    clear_progress();
    written(writeln!(anstream::stdout().lock(), "{line}"))
}

/// Results that must arrive byte for byte.
pub(crate) fn raw(text: &str) -> Result<()> {
    clear_progress();
    written(io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()))
}

pub(crate) fn json(value: &impl serde::Serialize) -> Result<()> {
    raw(&(serde_json::to_string(value).map_err(Error::new)? + "\n"))
}

/// A reader that has left, as `head` does, is no failure.
fn written(result: io::Result<()>) -> Result<()> {
    match result {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new(format_args!("cannot write the results: {error}")))
        }
        _ => Ok(()),
    }
}

pub(crate) fn error(message: impl Display) {
    labelled(BAD, "error", message);
}

pub(crate) fn warning(message: impl Display) {
    labelled(CAUTION.bold(), "warning", message);
}

pub(crate) fn note(message: impl Display) {
    labelled(BOLD, "note", message);
}

/// A line of a build's, which has its own label and styles.
#[cfg(feature = "full")]
pub(crate) fn from_cargo(line: &str) {
    clear_progress();
    _ = writeln!(anstream::stderr().lock(), "{line}");
}

fn labelled(style: Style, label: &str, message: impl Display) {
    clear_progress();
    _ = writeln!(
        anstream::stderr().lock(),
        "{style}{label}:{style:#} {}",
        printable(&message.to_string())
    );
}

/// The columns of the terminal, or else of `COLUMNS`, or else a page's worth.
pub(crate) fn width() -> usize {
    let measured = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    measured.or_else(|| std::env::var("COLUMNS").ok()?.parse().ok()).unwrap_or(100)
}

/// The columns that the progress line takes, or 0.
static PROGRESS_WIDTH: AtomicUsize = AtomicUsize::new(0);

/// A short line that the next output replaces, even another program's. It needs no escape codes, which an old Windows
/// console would print.
pub(crate) fn progress(message: impl Display) {
    if io::stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb") {
        clear_progress();
        let line = printable(&message.to_string());
        _ = write!(anstream::stderr(), "{line}\r");
        PROGRESS_WIDTH.store(line.width(), Ordering::Relaxed);
    }
}

pub(crate) fn clear_progress() {
    if let width @ 1.. = PROGRESS_WIDTH.swap(0, Ordering::Relaxed) {
        _ = write!(anstream::stderr(), "{:width$}\r", "");
    }
}

/// Whether stdout is a terminal that can move its cursor. On Windows, asking turns that on.
pub(crate) fn can_animate() -> bool {
    io::stdout().is_terminal()
        && anstyle_query::term_supports_color()
        && anstyle_query::windows::enable_ansi_colors().unwrap_or(true)
}

/// Part of an animation. Its escape codes are kept even under `NO_COLOR`, as they move the cursor.
pub(crate) fn frame(text: &str) -> Result<()> {
    clear_progress();
    let mut stdout = anstream::AutoStream::always(io::stdout().lock());
    written(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()))
}

/// `text` with its control characters spelt out, but for line ends, so that it cannot command the terminal.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character.is_control() && character != '\n' {
            true => shown.extend(character.escape_default()),
            false => shown.push(character),
        }
    }
    shown
}

/// In bytes. A longer input is described, not printed.
pub(crate) const LONGEST_CASE: usize = 2000;

/// An input, set off from the lines round it.
pub(crate) fn quoted_case(text: &str) -> String {
    let text = match text.len() {
        ..=LONGEST_CASE => printable(text),
        bytes => format!("({}, {})", count(text.lines().count(), "line"), count(bytes, "byte")),
    };
    let indented =
        |line: &str| if line.is_empty() { "\n".to_owned() } else { format!("    {line}\n") };
    format!("\n{}", String::from_iter(text.lines().map(indented)))
}

/// Three figures and a unit.
pub(crate) fn duration(time: Duration) -> String {
    let nanoseconds = time.as_nanos() as f64;
    let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
    let Some((size, unit)) = units.into_iter().find(|(size, _)| nanoseconds >= size * 0.9995)
    else {
        return format!("{nanoseconds} ns");
    };
    let amount = nanoseconds / size;
    let decimals = usize::from(amount < 99.95) + usize::from(amount < 9.995);
    format!("{amount:.decimals$} {unit}")
}

/// "1 answer", "2 answers".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `text` as one word of a shell command that is shown for the user to run.
pub(crate) fn shell_word(text: &str) -> String {
    match cfg!(windows) {
        true => windows_word(text),
        false => {
            shlex::try_quote(text).map_or_else(|_| text.to_owned(), std::borrow::Cow::into_owned)
        }
    }
}

/// The flags that give a part these values, each after a space.
pub(crate) fn with_flags(values: &Values) -> String {
    values.iter().map(|(name, value)| format!(" --with {name}={}", shell_word(value))).collect()
}

/// For both cmd and PowerShell where one form serves both, and else for PowerShell.
fn windows_word(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || r"\/:._-+".contains(c);
    if !text.is_empty() && text.chars().all(is_plain) {
        text.to_owned()
    } else if !text.contains(['"', '$', '`', '%']) && !text.ends_with('\\') {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', "''"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let words = [r"sub\advent", r"C:\my days", "a&b", "", "it's $5"].map(windows_word);
        assert_eq!(words, [r"sub\advent", r#""C:\my days""#, r#""a&b""#, r#""""#, "'it''s $5'"]);
    }

    #[test]
    fn durations_have_three_figures() {
        let shown = [0, 999, 1_000, 12_340, 99_960, 999_600, 61_000_000_000]
            .map(|nanos| duration(Duration::from_nanos(nanos)));
        assert_eq!(shown, ["0 ns", "999 ns", "1.00 µs", "12.3 µs", "100 µs", "1.00 ms", "61.0 s"]);
    }
}
