//! `aoc show` on stdout: in colour and in motion on a terminal, and in plain characters anywhere else.

use std::io;
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use terminal_size::{Height, Width, terminal_size_of};
use unicode_width::UnicodeWidthStr;

use crate::drawing::characters::{self, Palette};
use crate::drawing::frames::last_frame;
use crate::output::terminal::{self, printable};
use crate::picture::Scene;
use crate::registry::ShowOutput;
use crate::{Error, Result};

/// In a pipe, a picture of up to this many columns and lines keeps a character for each cell.
const PIPED_WHOLE: [usize; 2] = [200, 200];
/// A larger one is scaled to this.
const PIPED_ROOM: [usize; 2] = [100, 50];
/// Wider than any screen. It bounds the memory that `--size` can ask for.
const MAX_COLUMNS: usize = 2000;
/// For the note after the picture, and the next prompt.
const SPARE_LINES: usize = 2;

/// Switch to the terminal's second screen and hide the cursor, and the reverse.
const ENTER: &str = "\x1b[?1049h\x1b[?25l";
const LEAVE: &str = "\x1b[0m\x1b[?25h\x1b[?1049l";
const HOME: &str = "\x1b[H";
const ERASE_LINE_END: &str = "\x1b[K";
const ERASE_BELOW: &str = "\x1b[J";

pub(crate) fn show(output: ShowOutput, columns: Option<usize>, each_frame: Duration) -> Result<()> {
    crate::ensure!(
        columns.is_none_or(|columns| columns <= MAX_COLUMNS),
        "without --out, --size has a limit of {MAX_COLUMNS} columns"
    );
    let picture = match output {
        ShowOutput::Text(text) => return terminal::result(printable(text.trim_end_matches('\n'))),
        ShowOutput::Still(picture) => *picture,
        ShowOutput::Frames(frames) if terminal::can_animate() => play(frames, columns, each_frame)?,
        ShowOutput::Frames(frames) => {
            let last = last_frame(frames)?;
            say_it_is_the_last_frame();
            last
        }
    };
    terminal::result(lines(&picture, columns, false).join("\n"))
}

/// Gives the last frame, to be left on the usual screen.
fn play(
    frames: &mut dyn Iterator<Item = Result<Scene>>,
    columns: Option<usize>,
    each_frame: Duration,
) -> Result<Scene> {
    let mut picture = frames.next().ok_or("the animation has no frames")??;
    let _screen = SecondScreen::enter()?;
    loop {
        let due = Instant::now() + each_frame;
        // Erased first: after a line that fills the screen's width, erasing would take its last character.
        let lines = lines(&picture, columns, true).join(&format!("\n{ERASE_LINE_END}"));
        terminal::frame(&format!("{HOME}{ERASE_LINE_END}{lines}\n{ERASE_BELOW}"))?;
        let Some(next) = frames.next() else { return Ok(picture) };
        picture = next?;
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
    }
}

/// The usual screen comes back however the animation ends: by itself, by an error, a panic or Ctrl-C.
struct SecondScreen;

impl SecondScreen {
    fn enter() -> Result<Self> {
        let interrupt = || {
            // ParsedInput to the end, so that no frame is drawn on the usual screen.
            let _stdout = io::stdout().lock();
            _ = terminal::frame(LEAVE);
            std::process::exit(130);
        };
        ctrlc::set_handler(interrupt).map_err(Error::new)?;
        terminal::frame(ENTER).map(|()| Self)
    }
}

impl Drop for SecondScreen {
    fn drop(&mut self) {
        _ = terminal::frame(LEAVE);
    }
}

/// The picture, its caption and its keys. Asked for `columns`, a still may be taller than the terminal.
fn lines(picture: &Scene, columns: Option<usize>, is_moving: bool) -> Vec<String> {
    let (caption, keys_width) = characters::words(picture);
    let caption = printable(caption);
    let fitting = terminal_size_of(io::stdout()).map(|(Width(width), Height(height))| {
        let widths = caption.lines().map(|line| line.width().max(1)).chain([keys_width]);
        let below: usize = widths.map(|columns| columns.div_ceil(width.into())).sum();
        [width.into(), usize::from(height).saturating_sub(below + SPARE_LINES).max(1)]
    });
    let room = match (columns, fitting) {
        (Some(columns), Some([width, height])) if is_moving => Some([columns.min(width), height]),
        (Some(columns), _) => Some([columns, MAX_COLUMNS]),
        (None, fitting) => fitting,
    };
    let (whole, room) = (room.unwrap_or(PIPED_WHOLE), room.unwrap_or(PIPED_ROOM));
    let (mut lines, keys) = match AutoStream::choice(&io::stdout()) {
        ColorChoice::Never => characters::plain(picture, whole, room),
        _ if anstyle_query::truecolor() => characters::coloured(picture, room, Palette::Millions),
        _ => characters::coloured(picture, room, Palette::Xterm),
    };
    lines.extend(caption.lines().map(str::to_owned));
    let keys: Vec<String> =
        keys.iter().map(|key| format!("{} {}", key.swatch, printable(&key.meaning))).collect();
    lines.extend((!keys.is_empty()).then(|| keys.join("   ")));
    lines
}

pub(crate) fn say_it_is_the_last_frame() {
    terminal::note(
        "this is the last frame of an animation; a terminal, or `--out FILE.gif`, shows them all",
    );
}
