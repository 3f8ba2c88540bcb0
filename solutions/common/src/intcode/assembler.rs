//! Turns a readable program into Intcode, for the generators.
//!
//! ```text
//!     read count              # a variable is any name that is written to
//!     while count > 0
//!         count = count - 1
//!         write PRIMES[count] # a table that the generator gives
//!     end
//!     halt
//! ```
//!
//! | statement | does |
//! |---|---|
//! | `x = a`, `x = a + b` | also with `-`, `*`, `<` and `==` |
//! | `read x`, `write a`, `print "text\n"`, `halt` | input and output |
//! | `if a < b`, `else`, `while a < b`, `end` | also with `>`, `<=`, `>=`, `==` and `!=` |
//! | `name:`, `goto name`, `jump_if a to`, `jump_unless a to` | a label, and jumps |
//! | `base a` | moves the relative base |
//! | `call name`, `return` | subroutines, which need `base &stack` first |
//! | `data a b ..` | those numbers as they are |
//!
//! | operand | is |
//! |---|---|
//! | `-12`, `'A'` | that number |
//! | `name`, `&name` | the cell with that name, and its address |
//! | `name[a]` | the cell `a` further on. The code works out the address, and writes it into its own next instruction. |
//! | `@2` | the cell 2 past the relative base |
//!
//! The label `memory` is address 0, and `stack` is the first address after the program.

use std::collections::BTreeMap;

const ADD: i64 = 1;
const MULTIPLY: i64 = 2;
const READ: i64 = 3;
const WRITE: i64 = 4;
const JUMP_IF: i64 = 5;
const JUMP_UNLESS: i64 = 6;
const LESS: i64 = 7;
const EQUAL: i64 = 8;
const BASE: i64 = 9;
const HALT: i64 = 99;

/// The text of a puzzle input: the program, and after it the named tables. A constant is a table of one cell.
///
/// # Panics
/// If the source has a mistake.
pub fn assemble(source: &str, tables: &[(&str, &[i64])]) -> String {
    let mut assembler = Assembler::default();
    assembler.label("memory");
    for line in source.lines() {
        assembler.line(line.trim());
    }
    assert!(assembler.blocks.is_empty(), "an `end` is missing");
    for &(name, values) in tables {
        assembler.label(name);
        assembler.cells.extend(values.iter().map(|&value| Cell::Number(value)));
    }
    assembler.link().join(",") + "\n"
}

enum Cell {
    Number(i64),
    AddressOf(String),
}

/// An `if`, `else` or `while` that waits for its `end`.
struct Block {
    /// The label to put at the end.
    exit: String,
    /// The label that a loop goes back to.
    again: Option<String>,
}

#[derive(Default)]
struct Assembler {
    cells: Vec<Cell>,
    labels: BTreeMap<String, usize>,
    variables: Vec<String>,
    blocks: Vec<Block>,
}

impl Assembler {
    fn line(&mut self, line: &str) {
        if let Some(quoted) = line.strip_prefix("print ") {
            for byte in quoted.trim_matches('"').replace("\\n", "\n").bytes() {
                self.emit(WRITE, &[&byte.to_string()]);
            }
        } else {
            let words: Vec<&str> =
                line.split_whitespace().take_while(|&word| word != "#").collect();
            self.statement(&words);
        }
    }

    fn statement(&mut self, words: &[&str]) {
        match *words {
            [] => {}
            [name] if name.ends_with(':') => self.label(name.trim_end_matches(':')),
            [to, "=", a] => self.store(ADD, &[a, "0", to]),
            [to, "=", a, "+", b] => self.store(ADD, &[a, b, to]),
            [to, "=", a, "*", b] => self.store(MULTIPLY, &[a, b, to]),
            [to, "=", a, "<", b] => self.store(LESS, &[a, b, to]),
            [to, "=", a, "==", b] => self.store(EQUAL, &[a, b, to]),
            [to, "=", a, "-", b] => {
                self.store(MULTIPLY, &[b, "-1", "_scratch"]);
                self.store(ADD, &[a, "_scratch", to]);
            }
            ["read", to] => self.store(READ, &[to]),
            ["write", a] => self.emit(WRITE, &[a]),
            ["base", a] => self.emit(BASE, &[a]),
            ["halt"] => self.emit(HALT, &[]),
            ["jump_if", a, to] => self.emit(JUMP_IF, &[a, to]),
            ["jump_unless", a, to] => self.emit(JUMP_UNLESS, &[a, to]),
            ["goto", name] => self.goto(name),
            ["if", a, comparison, b] => self.open_block(a, comparison, b, None),
            ["while", a, comparison, b] => {
                let again = self.new_label("again");
                self.label(&again);
                self.open_block(a, comparison, b, Some(again));
            }
            ["else"] => {
                let exit = self.new_label("else");
                self.goto(&exit);
                self.close_block();
                self.blocks.push(Block { exit, again: None });
            }
            ["end"] => self.close_block(),
            ["call", name] => {
                let back = self.new_label("back");
                self.emit(ADD, &[&format!("&{back}"), "0", "@0"]);
                self.emit(BASE, &["1"]);
                self.goto(name);
                self.label(&back);
            }
            ["return"] => {
                self.emit(BASE, &["-1"]);
                self.emit(JUMP_UNLESS, &["0", "@0"]);
            }
            ["data", ref values @ ..] => {
                self.cells.extend(values.iter().map(|word| operand(word).1))
            }
            _ => panic!("`{}` is no statement", words.join(" ")),
        }
    }

    /// Emits a jump past the block, for when the comparison fails.
    fn open_block(&mut self, a: &str, comparison: &str, b: &str, again: Option<String>) {
        let (test, left, right, skip) = match comparison {
            "<" => (LESS, a, b, JUMP_UNLESS),
            ">" => (LESS, b, a, JUMP_UNLESS),
            ">=" => (LESS, a, b, JUMP_IF),
            "<=" => (LESS, b, a, JUMP_IF),
            "==" => (EQUAL, a, b, JUMP_UNLESS),
            "!=" => (EQUAL, a, b, JUMP_IF),
            _ => panic!("`{comparison}` is no comparison"),
        };
        let exit = self.new_label("exit");
        self.store(test, &[left, right, "_scratch"]);
        self.emit(skip, &["_scratch", &format!("&{exit}")]);
        self.blocks.push(Block { exit, again });
    }

    fn close_block(&mut self) {
        let block = self.blocks.pop().expect("no block is open");
        if let Some(again) = block.again {
            self.goto(&again);
        }
        self.label(&block.exit);
    }

    fn goto(&mut self, name: &str) {
        self.emit(JUMP_IF, &["1", &format!("&{name}")]);
    }

    /// A name that no other statement has made.
    fn new_label(&self, purpose: &str) -> String {
        format!("_{purpose}{}", self.cells.len())
    }

    fn label(&mut self, name: &str) {
        let earlier = self.labels.insert(name.to_owned(), self.cells.len());
        assert!(earlier.is_none(), "`{name}` is defined twice");
    }

    /// Emits an instruction that writes to its last operand.
    fn store(&mut self, opcode: i64, operands: &[&str]) {
        let target = operands[operands.len() - 1];
        if !target.contains(['@', '[']) {
            self.variables.push(target.to_owned());
        }
        self.emit(opcode, operands);
    }

    fn emit(&mut self, opcode: i64, operands: &[&str]) {
        // An operand such as `table[index]` needs an addition first, which fills in its parameter.
        let additions = operands.iter().filter(|word| word.contains('[')).count();
        let start = self.cells.len() + 4 * additions;
        let mut code = opcode;
        let mut parameters = Vec::new();
        for (place, word) in (1..).zip(operands) {
            if let Some((table, index)) = word.trim_end_matches(']').split_once('[') {
                let parameter = format!("_parameter{start}_{place}");
                self.labels.insert(parameter.clone(), start + place as usize);
                self.emit(ADD, &[&format!("&{table}"), index, &parameter]);
                parameters.push(Cell::Number(0));
            } else {
                let (mode, parameter) = operand(word);
                code += mode * 10_i64.pow(place + 1);
                parameters.push(parameter);
            }
        }
        self.cells.push(Cell::Number(code));
        self.cells.extend(parameters);
    }

    /// Gives each variable a cell, and then each name its address.
    fn link(mut self) -> Vec<String> {
        for name in std::mem::take(&mut self.variables) {
            if !self.labels.contains_key(&name) {
                self.label(&name);
                self.cells.push(Cell::Number(0));
            }
        }
        self.label("stack");
        let spell = |cell: &Cell| match cell {
            Cell::Number(number) => number.to_string(),
            Cell::AddressOf(name) => match self.labels.get(name) {
                Some(address) => address.to_string(),
                None => panic!("`{name}` is not defined"),
            },
        };
        self.cells.iter().map(spell).collect()
    }
}

/// The mode and the parameter that a word stands for.
fn operand(word: &str) -> (i64, Cell) {
    if let Ok(number) = word.parse() {
        (1, Cell::Number(number))
    } else if let [b'\'', character, b'\''] = *word.as_bytes() {
        (1, Cell::Number(character.into()))
    } else if let Some(name) = word.strip_prefix('&') {
        (1, Cell::AddressOf(name.to_owned()))
    } else if let Some(offset) = word.strip_prefix('@') {
        (2, Cell::Number(offset.parse().expect("a number follows `@`")))
    } else {
        (0, Cell::AddressOf(word.to_owned()))
    }
}
