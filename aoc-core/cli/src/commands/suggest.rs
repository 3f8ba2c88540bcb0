//! A suggested pattern, for `aoc inspect`.

use std::io;

use crate::Result;
use crate::commands::inspect::heading;
use crate::output::terminal;
use crate::suggest::suggest;

/// For a project's own program: suggest a pattern for the text on standard input
#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long)]
    bare: bool,
}

pub(super) fn run(args: &Args) -> Result<()> {
    print_suggestion(&io::read_to_string(io::stdin())?, args.bare)
}

pub(crate) fn print_suggestion(text: &str, bare: bool) -> Result<()> {
    let suggestion = suggest(text);
    if bare {
        terminal::result(suggestion.pattern())?;
    } else {
        heading("suggested", "no #[input] reads this yet, but this pattern would")?;
        terminal::result(format_args!(
            "let parsed: {} = parse!(text, {})?;",
            suggestion.rust_type,
            suggestion.pattern()
        ))?;
    }
    if !suggestion.is_structured {
        terminal::note("found no structure in some lines, so `lines(any)` reads them as they are");
    }
    Ok(())
}
