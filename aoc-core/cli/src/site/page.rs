//! A page's HTML as blocks of text. Some pages have mismatched tags, so this follows the tags and builds no tree.

use std::convert::Infallible;

use html5gum::{Readable, StringReader, Token, Tokenizer};

#[derive(Default)]
pub(crate) struct Page {
    /// What the articles hold. Each is one part of the puzzle, or a verdict.
    pub blocks: Vec<Block>,
    /// How many parts of a puzzle are visible.
    pub parts: usize,
    /// The accepted answers.
    pub answers: [Option<String>; 2],
    pub is_logged_out: bool,
    /// Whether it says that both stars are won. A season's last day then has only one answer.
    pub(super) is_complete: bool,
    /// The text of `<main>` outside the articles.
    pub(super) rest: Vec<Block>,
}

pub(crate) struct Block {
    pub kind: BlockKind,
    pub spans: Vec<Span>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum BlockKind {
    #[default]
    Paragraph,
    Heading,
    /// In so many lists.
    Item(usize),
    Example,
}

pub(crate) struct Span {
    pub text: String,
    pub is_emphasised: bool,
    pub is_code: bool,
}

impl Block {
    /// As it was written, white space included.
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }

    /// With white space collapsed.
    pub(super) fn words(&self) -> String {
        Vec::from_iter(self.text().split_whitespace()).join(" ")
    }
}

impl Page {
    pub(super) fn parse(html: &str) -> Self {
        let mut reader = Reader::default();
        for Ok(token) in Tokenizer::new(NotInlined(html.to_reader())) {
            match token {
                Token::StartTag(tag) => {
                    let class = tag.attributes.get(&b"class"[..]);
                    let is_part = class.is_some_and(|class| text(class).contains("day-desc"));
                    reader.tag(&text(&tag.name), true);
                    reader.page.parts += usize::from(is_part);
                }
                Token::EndTag(tag) => reader.tag(&text(&tag.name), false),
                Token::String(bytes) => reader.text(text(&bytes)),
                _ => {}
            }
        }
        reader.start(BlockKind::Paragraph);
        reader.page
    }

    pub fn examples(&self) -> Vec<String> {
        self.blocks
            .iter()
            .filter(|block| block.kind == BlockKind::Example)
            .map(Block::text)
            .collect()
    }

    pub fn answer(&self, part: u8) -> Option<&str> {
        self.answers[usize::from(part) - 1].as_deref()
    }
}

/// html5gum inlines its own reader into every state of the tokeniser, which doubles the time that takes to compile.
struct NotInlined<'a>(StringReader<'a>);

impl html5gum::Reader for NotInlined<'_> {
    type Error = Infallible;

    #[inline(never)]
    fn read_byte(&mut self) -> Result<Option<u8>, Infallible> {
        self.0.read_byte()
    }

    #[inline(never)]
    fn try_read_string(&mut self, text: &[u8], exact_case: bool) -> Result<bool, Infallible> {
        self.0.try_read_string(text, exact_case)
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

#[derive(Default)]
struct Reader {
    page: Page,
    kind: BlockKind,
    spans: Vec<Span>,
    in_article: bool,
    is_hidden: bool,
    is_emphasised: bool,
    is_code: bool,
    lists: usize,
}

impl Reader {
    fn tag(&mut self, name: &str, opens: bool) {
        let between =
            if self.lists > 0 { BlockKind::Item(self.lists) } else { BlockKind::Paragraph };
        match name {
            "em" | "b" | "strong" => self.is_emphasised = opens,
            "code" => self.is_code = opens,
            "script" | "style" | "title" => self.is_hidden = opens,
            "br" => self.text("\n".to_owned()),
            "h2" if opens => self.start(BlockKind::Heading),
            "pre" if opens => self.start(BlockKind::Example),
            "h2" | "pre" | "p" | "li" | "div" => self.start(between),
            "ul" | "ol" => {
                self.start(between);
                self.lists = if opens { self.lists + 1 } else { self.lists.saturating_sub(1) };
            }
            "article" | "main" => {
                self.start(BlockKind::Paragraph);
                (self.in_article, self.lists) = (opens && name == "article", 0);
                if opens && name == "main" {
                    self.page.rest.clear();
                }
            }
            _ => {}
        }
    }

    fn text(&mut self, text: String) {
        if !self.is_hidden {
            self.spans.push(Span {
                text,
                is_emphasised: self.is_emphasised,
                is_code: self.is_code,
            });
        }
    }

    /// Ends the block so far, and with it any style that was left open.
    fn start(&mut self, kind: BlockKind) {
        let spans = std::mem::take(&mut self.spans);
        let block = Block { kind: std::mem::replace(&mut self.kind, kind), spans };
        (self.is_emphasised, self.is_code) = (false, false);
        let words = block.words();
        if words.is_empty() {
            return;
        }
        self.page.is_logged_out |= words.contains("To play, please identify yourself");
        if self.in_article {
            return self.page.blocks.push(block);
        }
        self.page.is_complete |= words.starts_with("Both parts of this puzzle are complete");
        // An answer follows the article of its part.
        if let (true, parts @ 1..=2) =
            (words.starts_with("Your puzzle answer was"), self.page.parts)
        {
            let code =
                block.spans.iter().filter(|span| span.is_code).map(|span| span.text.as_str());
            self.page.answers[parts - 1] =
                Some(String::from_iter(code)).filter(|code| !code.is_empty());
        }
        self.page.rest.push(block);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mismatched_tags_lose_nothing() {
        let page = Page::parse(
            "<main><article class='day-desc'><h2>Bells</h2><p>One <code><em>two</code></em> <em>three\
             <ul><li>four</ul></span><pre><code> a &lt;<em>b</em>\r\n\n☃&#39;\n</code></pre>\
             <p>Your puzzle answer was <code>no</code>.</article>\
             <p>Your puzzle answer was <code>x&amp;y</code>.</p></main>",
        );
        let kinds = Vec::from_iter(page.blocks.iter().map(|block| block.kind));
        use BlockKind::*;
        assert_eq!(kinds, [Heading, Paragraph, Item(1), Example, Paragraph]);
        assert!(!page.blocks[2].spans[0].is_emphasised);
        assert_eq!(page.examples(), [" a <b\n\n☃'\n"]);
        assert_eq!((page.parts, page.answer(1), page.answer(2)), (1, Some("x&y"), None));
    }
}
