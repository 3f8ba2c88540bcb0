//! The modules and their wires, with numbers in place of names.

use std::ops::Range;

use aoc_core::Names;
use aoc_core::prelude::*;
use itertools::Itertools;

/// The wire from the button to the broadcaster.
pub const BUTTON_WIRE: usize = 0;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    FlipFlop,
    Conjunction,
    /// The broadcaster, or a module that has no line of its own and so no wires.
    Plain,
}

#[derive(Clone)]
pub struct Module {
    pub kind: Kind,
    /// The wires that leave it.
    pub wires: Range<usize>,
}

pub struct Circuit {
    pub modules: Vec<Module>,
    /// For each wire, the module that it leads to.
    pub receivers: Vec<usize>,
    pub broadcaster: usize,
    pub rx: Option<usize>,
}

impl Circuit {
    pub fn read(text: &str) -> Result<Self> {
        let lines = parse!(text, lines("{:module} -> {:word, ...+}"),
            module = one_of(
                "%{name:word}" => (Kind::FlipFlop, name),
                "&{name:word}" => (Kind::Conjunction, name),
                "broadcaster" => (Kind::Plain, "broadcaster")))?;
        let mut names = Names::defined(lines.iter().map(|&((_, name), _)| name))?;
        let broadcaster = lines.iter().position(|&((kind, _), _)| kind == Kind::Plain);
        let broadcaster = broadcaster.ok_or("there is no broadcaster")?;

        let mut modules = Vec::new();
        // The button's wire is the first.
        let mut receivers = vec![broadcaster];
        for ((kind, _), destinations) in lines {
            if let Some(repeat) = destinations.iter().duplicates().next() {
                return Err(Error::at(repeat, "this destination is listed twice"));
            }
            let first_wire = receivers.len();
            receivers.extend(destinations.into_iter().map(|name| names.number(name)));
            modules.push(Module { kind, wires: first_wire..receivers.len() });
        }
        modules.resize(names.len(), Module { kind: Kind::Plain, wires: 0..0 });
        Ok(Self { modules, receivers, broadcaster, rx: names.get("rx") })
    }

    pub fn destinations(&self, module: usize) -> &[usize] {
        &self.receivers[self.modules[module].wires.clone()]
    }
}
