//! Whether a repetition would run on into the lines after it. `parse!` never gives an item back.

use super::shape::{Block, Leaf, Piece};
use super::token::{BLANKS, is_word};

/// False only if `block` is sure not to read something that starts with `line`.
pub(super) fn may_start(block: &Block, line: &str) -> bool {
    match block {
        Block::Line(template) | Block::Lines(template) => {
            template.iter().all(|piece| finds_what_it_needs(piece, line))
                && line.chars().all(|c| BLANKS.contains(&c) || allows(template, c))
        }
        Block::DigitGrid => line.chars().all(|c| c.is_ascii_digit()),
        Block::Stack(blocks) => may_start(&blocks[0], line),
        Block::Sections(section) => may_start(section, line),
        Block::Grid
        | Block::Drawing
        | Block::FieldSections(_)
        | Block::FieldLines(_)
        | Block::Unknown => true,
    }
}

fn finds_what_it_needs(piece: &Piece, line: &str) -> bool {
    match piece {
        Piece::Text(text) => text.split(BLANKS).all(|word| line.contains(word)),
        Piece::Hole(Leaf::Number | Leaf::Digit) => line.contains(|c: char| c.is_ascii_digit()),
        _ => true,
    }
}

/// Whether some piece could read the character.
fn allows(template: &[Piece], character: char) -> bool {
    template.iter().any(|piece| match piece {
        Piece::Text(text) => text.contains(character),
        Piece::Hole(Leaf::Number) => character.is_ascii_digit() || "+-".contains(character),
        Piece::Hole(Leaf::Digit) => character.is_ascii_digit(),
        Piece::Hole(Leaf::Direction) => "UDLR^v<>NSWE".contains(character),
        Piece::Hole(Leaf::Word) => is_word(character),
        Piece::List { item, separator } => separator.contains(character) || allows(item, character),
        Piece::Marks(class) => class.contains(character),
        Piece::Optional(template) | Piece::Clause(template) => allows(template, character),
        Piece::OneOf(forms) => forms.iter().any(|form| allows(form, character)),
        Piece::Hole(Leaf::Char | Leaf::Symbols) | Piece::NumberOr(_) | Piece::Nested(_) => true,
    })
}
