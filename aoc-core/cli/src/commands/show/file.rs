//! `aoc show --out`.

use std::fs::File;
use std::io::{ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{last_frame, limited};
use crate::commands::context::{Exit, Failure};
use crate::commands::errands::encode;
use crate::drawing::sheet::{Canvas, Sheet, typeset};
use crate::files::{cannot, shown};
use crate::output::terminal;
use crate::picture::Scene;
use crate::registry::ShowOutput;
use crate::storage::write_over;
use crate::{Result, ensure};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Format {
    Png,
    Gif,
}

pub(super) struct ImageFile {
    path: PathBuf,
    format: Format,
}

impl ImageFile {
    /// A file that is new, or that holds an image of the kind that its name says.
    pub fn new(path: &Path) -> Exit<Self> {
        let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") => Format::Png,
            Some("gif") => Format::Gif,
            _ => return Err(Failure::usage("--out takes a file whose name ends in .png or .gif")),
        };
        let file = Self { path: path.to_owned(), format };
        file.check_replaceable()?;
        Ok(file)
    }

    fn check_replaceable(&self) -> Result<()> {
        let (kind, signature): (_, &[u8]) = match self.format {
            Format::Png => ("PNG", b"\x89PNG"),
            Format::Gif => ("GIF", b"GIF8"),
        };
        let is_file = match self.path.metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            found => found.map_err(|error| cannot("write", &self.path, error))?.is_file(),
        };
        let mut start = Vec::new();
        if is_file {
            let read = File::open(&self.path).and_then(|file| file.take(4).read_to_end(&mut start));
            read.map_err(|error| cannot("read", &self.path, error))?;
        }
        let is_image = is_file && (start.is_empty() || start == signature);
        ensure!(is_image, "{} exists and is not a {kind}, so it was left alone", shown(&self.path));
        Ok(())
    }

    pub fn save(
        &self,
        output: ShowOutput,
        size: Option<usize>,
        each_frame: Duration,
    ) -> Result<()> {
        // It has no name, so an animation that fails or is stopped halfway leaves nothing behind.
        let mut draft = tempfile::tempfile().map_err(|error| cannot("write", &self.path, error))?;
        let still =
            |picture: Scene| Sheet::of(&picture, size).map(|sheet| sheet.draw_smooth(&picture));
        let alone =
            |canvas: Canvas| encode(self.format, canvas, std::iter::empty(), each_frame, &draft);
        match output {
            ShowOutput::Text(text) => alone(typeset(&text)?)?,
            ShowOutput::Still(picture) => alone(still(*picture)?)?,
            ShowOutput::Frames(frames) if self.format == Format::Png => {
                alone(still(last_frame(frames)?)?)?
            }
            ShowOutput::Frames(frames) => {
                let (first, rest) = limited(frames)?;
                let sheet = Sheet::of(&first, size)?;
                let rest = rest.zip(2..).map(|(frame, number)| {
                    terminal::progress(format_args!("frame {number}"));
                    Ok(sheet.draw(&frame?))
                });
                encode(self.format, sheet.draw(&first), rest, each_frame, &draft)?;
            }
        }
        draft.rewind()?;
        self.check_replaceable()?;
        write_over(&self.path, draft)?;
        terminal::note(format_args!("wrote {}", shown(&self.path)));
        Ok(())
    }
}
