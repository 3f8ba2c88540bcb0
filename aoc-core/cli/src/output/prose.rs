//! A puzzle's page, laid out for the terminal.

use anstyle::{AnsiColor, Style};
use textwrap::{Options, WordSplitter};

use crate::output::terminal::{BOLD, DIM, GOOD, PLAIN, printable};
use crate::site::page::{Block, BlockKind, Page, Span};

const CODE: Style = AnsiColor::Cyan.on_default();

pub(crate) fn render(page: &Page, width: usize) -> String {
    let mut examples = 0;
    let blocks = page.blocks.iter().map(|block| match block.kind {
        BlockKind::Heading => wrapped(block, BOLD, "", width),
        BlockKind::Paragraph => wrapped(block, PLAIN, "", width),
        BlockKind::Item(depth) => wrapped(block, PLAIN, &("  ".repeat(depth.min(8)) + "- "), width),
        BlockKind::Example => {
            examples += 1;
            format!("{DIM}[example {examples}]{DIM:#}\n{}", verbatim(block))
        }
    });
    let answers = (1..=2).filter_map(|part| {
        Some(format!(
            "{GOOD}Your answer to part {part} was {}{GOOD:#}",
            printable(page.answer(part)?)
        ))
    });
    Vec::from_iter(blocks.chain(answers)).join("\n\n")
}

/// Neither wrapped nor indented, so that it can be copied.
fn verbatim(block: &Block) -> String {
    let last = block.spans.len() - 1;
    let spans = block.spans.iter().enumerate().map(|(index, span)| {
        let text = if index == last { span.text.trim_end_matches('\n') } else { &span.text };
        let style = style_of(span, CODE);
        format!("{style}{}{style:#}", printable(text))
    });
    spans.collect()
}

/// `marker` starts the first line, and the others are indented to match.
fn wrapped(block: &Block, base: Style, marker: &str, width: usize) -> String {
    let indent = " ".repeat(marker.len());
    let options = Options::new(width).initial_indent(marker).subsequent_indent(&indent);
    let options = options.break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(&words(block, base).join(" "), options)
}

/// Each word with its styles, which may change within it.
fn words(block: &Block, base: Style) -> Vec<String> {
    let mut text = String::new();
    for span in &block.spans {
        let style = style_of(span, base);
        let styled = |piece| match piece {
            "" => String::new(),
            piece => format!("{style}{}{style:#}", printable(piece)),
        };
        text += &Vec::from_iter(span.text.split([' ', '\t', '\n']).map(styled)).join(" ");
    }
    text.split_ascii_whitespace().map(str::to_owned).collect()
}

fn style_of(span: &Span, base: Style) -> Style {
    let style = if span.is_code { CODE } else { base };
    if span.is_emphasised { style.bold() } else { style }
}
