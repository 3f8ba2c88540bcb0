//! A shape as `parse!` source, with the Rust type that it reads.

use std::collections::BTreeSet;

use super::Suggestion;
use super::shape::{Block, Fields, Leaf, Nesting, Piece};

const UNIT: &str = "()";
/// A recursive type needs a definition, for which a pattern has no place. This one loses nothing.
const NESTED: &str = "Vec<Result<i64, char>>";

struct Code {
    pattern: String,
    rust_type: String,
}

impl Code {
    fn new(pattern: impl Into<String>, rust_type: impl Into<String>) -> Self {
        Self { pattern: pattern.into(), rust_type: rust_type.into() }
    }

    fn repeated(self, function: &str) -> Self {
        Self::new(format!("{function}({})", self.pattern), format!("Vec<{}>", self.rust_type))
    }
}

impl Leaf {
    fn code(self) -> Code {
        match self {
            Self::Number => Code::new("i64", "i64"),
            Self::Digit => Code::new("digit", "u8"),
            Self::Direction => Code::new("Direction", "Direction"),
            Self::Char => Code::new("char", "char"),
            Self::Word => Code::new("word", "&str"),
            Self::Symbols => Code::new("any", "&str"),
        }
    }
}

pub(super) fn render(block: &Block) -> Suggestion {
    let mut writer = Writer { rules: Vec::new(), is_structured: true };
    let Code { pattern, rust_type } = writer.block(block);
    let rules = writer.rules.iter().map(|(name, pattern)| format!("{name} = {pattern}"));
    Suggestion {
        arguments: [pattern].into_iter().chain(rules).collect(),
        rust_type,
        is_structured: writer.is_structured,
    }
}

struct Writer {
    rules: Vec<(String, String)>,
    is_structured: bool,
}

impl Writer {
    fn block(&mut self, block: &Block) -> Code {
        match block {
            Block::Line(template) => self.pattern(template),
            Block::Lines(template) => self.pattern(template).repeated("lines"),
            Block::Grid => Code::new("grid", "Grid<u8>"),
            Block::DigitGrid => Code::new("grid(digit)", "Grid<u8>"),
            Block::Drawing => Code::new("drawing", "Grid<u8>"),
            Block::Sections(section) => self.block(section).repeated("sections"),
            Block::FieldSections(fields) => {
                map(*fields, r#"one_of(" ", "\n")"#).repeated("sections")
            }
            Block::FieldLines(fields) => map(*fields, r#"" ""#).repeated("lines"),
            Block::Stack(blocks) => {
                let (patterns, mut types): (Vec<_>, Vec<_>) = blocks
                    .iter()
                    .map(|block| self.block(block))
                    .map(|code| (code.pattern, code.rust_type))
                    .unzip();
                types.retain(|rust_type| rust_type != UNIT);
                Code::new(tuple(&patterns), tuple(&types))
            }
            Block::Unknown => {
                self.is_structured = false;
                Leaf::Symbols.code().repeated("lines")
            }
        }
    }

    /// The shortest way to write a template: without quotes if it is one thing.
    fn pattern(&mut self, template: &[Piece]) -> Code {
        if let Some(code) = built_in(template) {
            return code;
        }
        match template {
            [Piece::List { item, separator }] if separator.is_empty() => {
                self.pattern(item).repeated("many")
            }
            [Piece::List { item, separator }]
                if !matches!(item[..], [Piece::Hole(_) | Piece::Marks(_)])
                    || !fits_in_hole(separator) =>
            {
                let item = self.pattern(item);
                Code::new(
                    format!("{}, {:?}", item.pattern, escape_braces(separator)),
                    item.rust_type,
                )
                .repeated("list")
            }
            [Piece::Marks(class)] => Code::new(format!("word_of({class:?})"), "&str"),
            [Piece::OneOf(forms)] => one_of(forms),
            [Piece::Nested(nesting)] => self.nested(nesting),
            [Piece::NumberOr(leaf)] => {
                let Code { pattern, rust_type } = leaf.code();
                let pattern =
                    format!(r#"one_of("{{n:i64}}" => Ok(n), "{{other:{pattern}}}" => Err(other))"#);
                Code::new(pattern, format!("Result<i64, {rust_type}>"))
            }
            pieces => {
                let (mut text, mut types) = (String::new(), Vec::new());
                for piece in pieces {
                    match piece {
                        Piece::Text(constant) => text += &escape_braces(constant),
                        _ => {
                            let hole = self.hole(piece);
                            text += &format!("{{:{}}}", hole.pattern);
                            types.push(hole.rust_type);
                        }
                    }
                }
                Code::new(format!("{text:?}"), tuple(&types))
            }
        }
    }

    /// What follows the colon in a hole.
    fn hole(&mut self, piece: &Piece) -> Code {
        match piece {
            Piece::List { item, separator } if fits_in_hole(separator) => {
                let Code { pattern, rust_type } = self.name(item, "item");
                Code::new(format!("{pattern}{separator}..."), format!("Vec<{rust_type}>"))
            }
            Piece::Optional(template) | Piece::Clause(template) => {
                let stem = if matches!(piece, Piece::Clause(_)) { "clause" } else { "rest" };
                let Code { pattern, rust_type } = self.name(template, stem);
                Code::new(format!("{pattern}?"), format!("Option<{rust_type}>"))
            }
            Piece::List { .. } => self.name(std::slice::from_ref(piece), "items"),
            _ => self.name(std::slice::from_ref(piece), "value"),
        }
    }

    /// A built-in, or a rule made for the template and called after `stem`.
    fn name(&mut self, template: &[Piece], stem: &str) -> Code {
        if let [Piece::Marks(class)] = template {
            return Code::new(format!("[{class}]+"), "&str");
        }
        if let Some(code) = built_in(template) {
            return code;
        }
        let code = self.pattern(template);
        if let [Piece::Nested(_)] = template {
            return code;
        }
        if let Some((name, _)) = self.rules.iter().find(|(_, pattern)| *pattern == code.pattern) {
            return Code::new(name, code.rust_type);
        }
        let name = self.new_name(stem);
        self.rules.push((name.clone(), code.pattern));
        Code::new(name, code.rust_type)
    }

    fn new_name(&self, stem: &str) -> String {
        let has_stem = |name: &str| name.split(|c: char| !c.is_alphabetic()).next() == Some(stem);
        match self.rules.iter().filter(|(name, _)| has_stem(name)).count() {
            0 => stem.to_owned(),
            earlier => format!("{stem}{}", earlier + 1),
        }
    }

    /// Makes a rule that gives the numbers, brackets and other characters in their order.
    fn nested(&mut self, nesting: &Nesting) -> Code {
        let (name, separator) = (self.new_name("nested"), &nesting.separator);
        let number = nesting.has_numbers.then(|| r#""{n:i64}" => vec![Ok(n)]"#.to_owned());
        let other = nesting.has_chars.then(|| r#""{c:char}" => vec![Err(c)]"#.to_owned());
        let groups = nesting.brackets.iter().map(|(open, close)| {
            let [before, after] = [open, close].map(|bracket| escape_braces(&bracket.to_string()));
            format!(
                "\"{before}{{inside:{name}{separator}...}}{after}\" \
                 => [vec![Err({open:?})], inside.concat(), vec![Err({close:?})]].concat()"
            )
        });
        let arms = Vec::from_iter(number.into_iter().chain(other).chain(groups));
        let pattern = if let [only] = &arms[..] {
            only.clone()
        } else {
            format!("one_of({})", arms.join(", "))
        };
        self.rules.push((format!("{name}: {NESTED}"), pattern));
        Code::new(name, NESTED)
    }
}

/// The built-in that reads the whole template, if there is one.
fn built_in(template: &[Piece]) -> Option<Code> {
    let is_coordinates = template.iter().enumerate().all(|(place, piece)| match piece {
        Piece::Hole(Leaf::Number) => place % 2 == 0,
        Piece::Text(text) => place % 2 == 1 && text == ",",
        _ => false,
    });
    match template {
        [Piece::Hole(leaf)] => Some(leaf.code()),
        [_, _, _] if is_coordinates => Some(Code::new("Point", "Point")),
        [_, _, _, _, _] if is_coordinates => Some(Code::new("Point3", "Point3")),
        _ => None,
    }
}

/// The type has its whole path, so that the pattern needs no `use`.
fn map(Fields { joiner, value }: Fields, separator: &str) -> Code {
    const MAP: &str = "std::collections::BTreeMap";
    let Code { pattern, rust_type } = value.code();
    Code::new(
        format!(r#"list("{{:word}}{joiner}{{:{pattern}}}", {separator}) as {MAP}"#),
        format!("{MAP}<&str, {rust_type}>"),
    )
}

/// With no enum to name, each form gives its number and then its holes, gathered by type.
fn one_of(forms: &[Vec<Piece>]) -> Code {
    let mut templates = Vec::new();
    let mut holes: Vec<Vec<(String, String)>> = Vec::new();
    for form in forms {
        let (mut text, mut named) = (String::new(), Vec::new());
        for piece in form {
            match piece {
                Piece::Hole(leaf) => {
                    let (Code { pattern, rust_type }, name) = (leaf.code(), hole_name(named.len()));
                    text += &format!("{{{name}:{pattern}}}");
                    named.push((name, rust_type));
                }
                Piece::Marks(class) => {
                    let name = hole_name(named.len());
                    text += &format!("{{{name}:[{class}]+}}");
                    named.push((name, "&str".to_owned()));
                }
                Piece::Text(constant) => text += &escape_braces(constant),
                _ => {}
            }
        }
        templates.push(text);
        holes.push(named);
    }

    let mut types = vec!["i32".to_owned()];
    let mut values: Vec<Vec<String>> =
        (0..forms.len()).map(|number| vec![number.to_string()]).collect();
    for wanted in BTreeSet::from_iter(holes.iter().flatten().map(|(_, rust_type)| rust_type)) {
        let names = holes.iter().map(|named| {
            Vec::from_iter(
                named.iter().filter(|hole| hole.1 == *wanted).map(|hole| hole.0.as_str()),
            )
        });
        let (rust_type, gathered) = gather(wanted, &Vec::from_iter(names));
        types.push(rust_type);
        values.iter_mut().zip(gathered).for_each(|(fields, field)| fields.push(field));
    }
    let arms = templates
        .iter()
        .zip(&values)
        .map(|(template, fields)| format!("{template:?} => {}", tuple(fields)));
    Code::new(format!("one_of({})", Vec::from_iter(arms).join(", ")), tuple(&types))
}

/// One type that holds each form's `names`, and the expression for each.
fn gather(rust_type: &str, names: &[Vec<&str>]) -> (String, Vec<String>) {
    let each = |write: fn(&[&str]) -> String| names.iter().map(|names| write(names)).collect();
    if names.iter().all(|names| names.len() == 1) {
        (rust_type.to_owned(), each(|names| names.concat()))
    } else if names.iter().all(|names| names.len() <= 1) {
        (
            format!("Option<{rust_type}>"),
            each(|names| names.first().map_or("None".to_owned(), |name| format!("Some({name})"))),
        )
    } else {
        (format!("Vec<{rust_type}>"), each(|names| format!("vec![{}]", names.join(", "))))
    }
}

fn hole_name(index: usize) -> String {
    ('a'..='z').nth(index).map_or_else(|| format!("z{index}"), String::from)
}

/// One item stands for itself.
fn tuple(items: &[String]) -> String {
    if let [only] = items { only.clone() } else { format!("({})", items.join(", ")) }
}

fn fits_in_hole(separator: &str) -> bool {
    !separator.starts_with([':', '?', '\'']) && !separator.contains('.') && separator.is_ascii()
}

fn escape_braces(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}
