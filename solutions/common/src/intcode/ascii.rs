//! Talking to a program in lines of text.

use aoc_core::prelude::*;

use super::{Event, Machine};

/// All that a program says before it waits or halts.
pub struct Reply {
    pub text: String,
    /// The last output that is no ASCII character. This is how such programs report a result.
    pub number: Option<i64>,
    pub has_halted: bool,
}

impl Machine {
    /// Queues a line, and the line end after it.
    pub fn send_line(&mut self, line: &str) {
        self.inputs.extend(line.bytes().chain([b'\n']).map(i64::from));
    }

    /// Runs until the program waits or halts.
    pub fn reply(&mut self) -> Result<Reply> {
        let (outputs, stop) = self.outputs()?;
        let mut reply =
            Reply { text: String::new(), number: None, has_halted: stop == Event::Halted };
        for output in outputs {
            match u8::try_from(output) {
                Ok(byte) if byte.is_ascii() => reply.text.push(char::from(byte)),
                _ => reply.number = Some(output),
            }
        }
        Ok(reply)
    }
}
