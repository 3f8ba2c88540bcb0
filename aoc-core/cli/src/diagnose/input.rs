//! The user's input, and the way in which its file was saved.

use std::fs;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use crate::Result;
use crate::date::Date;
use crate::files::{Project, cannot, clean, shown};

/// A case is saved as `DD-diagnosed.txt`.
pub(super) const SAVED_AS: &str = "diagnosed";
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A pipe that has not ended by then is taken to be one that nobody writes to.
const WAIT_FOR_PIPE: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub(crate) struct Input {
    /// What messages call it.
    pub name: String,
    /// With plain line ends, and none at its end.
    pub text: String,
    pub form: Form,
}

/// What a file has besides its text. A program sees this too, and may trip over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Form {
    has_byte_order_mark: bool,
    has_crlf: bool,
    final_line_ends: usize,
}

impl Form {
    pub const OF_SITE: Self =
        Self { has_byte_order_mark: false, has_crlf: false, final_line_ends: 1 };
    /// With no line end after the last line.
    pub const BARE: Self = Self { final_line_ends: 0, ..Self::OF_SITE };

    pub fn of(file: &str) -> Self {
        let ending = &file[file.trim_end_matches(['\r', '\n']).len()..];
        Self {
            has_byte_order_mark: file.starts_with(BYTE_ORDER_MARK),
            has_crlf: file.contains("\r\n"),
            final_line_ends: ending.matches('\n').count(),
        }
    }

    /// The form to try when a program does not cope with this one.
    pub fn other(self) -> Self {
        if self == Self::OF_SITE { Self::BARE } else { Self::OF_SITE }
    }

    /// The contents of a file that has `text` in this form.
    pub fn file(self, text: &str) -> String {
        let mark = if self.has_byte_order_mark { BYTE_ORDER_MARK } else { "" };
        let file = [mark, text, &"\n".repeat(self.final_line_ends)].concat();
        if self.has_crlf { file.replace('\n', "\r\n") } else { file }
    }
}

impl Input {
    /// `None` if it is blank.
    pub(super) fn of(name: String, bytes: &[u8]) -> Result<Option<Self>> {
        let form = Form::of(&String::from_utf8_lossy(bytes));
        Ok(clean(&name, bytes)?.map(|text| Self { name, text, form }))
    }

    /// Whether an earlier run has saved it, and so has shown its answer already.
    pub(super) fn is_saved_case(&self) -> bool {
        let name = Path::new(&self.name).file_name().unwrap_or_default();
        name.to_string_lossy().contains(&format!("-{SAVED_AS}"))
    }

    fn at(path: &Path) -> Result<Option<Self>> {
        Self::of(shown(path), &fs::read(path).map_err(|error| cannot("read", path, error))?)
    }

    fn on_stdin() -> Result<Option<Self>> {
        let mut bytes = Vec::new();
        io::stdin().read_to_end(&mut bytes)?;
        Self::of("standard input".to_owned(), &bytes)
    }

    /// The one that `--input` names.
    pub fn named(path: &Path) -> Result<Self> {
        let input = if path == Path::new("-") { Self::on_stdin()? } else { Self::at(path)? };
        Ok(input.ok_or_else(|| format!("{} is empty", shown(path)))?)
    }

    /// The one that the project keeps for the day.
    pub(super) fn personal(project: &Project, date: Date) -> Result<Option<Self>> {
        let elsewhere = project.settings.input_path(date).map(|path| project.root.join(path));
        let paths = std::iter::once(project.personal_path(date)).chain(elsewhere);
        paths.filter(|path| path.exists()).find_map(|path| Self::at(&path).transpose()).transpose()
    }

    /// What the shell has given to `aoc` in place of the user's program, as in `-- python3 day1.py < input.txt`.
    pub(super) fn redirected() -> Result<Option<Self>> {
        if io::stdin().is_terminal() {
            return Ok(None);
        }
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || sender.send(Self::on_stdin()));
        receiver.recv_timeout(WAIT_FOR_PIPE).unwrap_or(Ok(None))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_in_its_form_is_the_file_again() {
        for file in ["1\n2", "1\n2\n", "1\r\n\r\n2\r\n", "\u{feff} 1 \n2\n\n"] {
            let input = Input::of(String::new(), file.as_bytes()).unwrap().unwrap();
            assert_eq!(input.form.file(&input.text), file);
        }
    }
}
