//! What makes the machine fast, without changing what it does.
//!
//! Taking an instruction's digits apart costs more than carrying it out. But there are only 98 proper instructions, so
//! each gets its own copy of `execute`, in which the number is a constant and the compiler does that work beforehand.

use aoc_core::prelude::*;

use super::{Event, Machine};

impl Machine {
    /// The same as `self.execute(code)`.
    #[inline(always)]
    pub(super) fn dispatch(&mut self, code: i64) -> Result<Option<Event>> {
        macro_rules! with_copies_for {
            ($($known:literal)*) => {
                match code {
                    $($known => self.execute($known),)*
                    _ => self.execute(code),
                }
            };
        }
        with_copies_for! {
            1 101 201 1001 1101 1201 2001 2101 2201 20001 20101 20201 21001 21101 21201 22001 22101 22201
            2 102 202 1002 1102 1202 2002 2102 2202 20002 20102 20202 21002 21102 21202 22002 22102 22202
            7 107 207 1007 1107 1207 2007 2107 2207 20007 20107 20207 21007 21107 21207 22007 22107 22207
            8 108 208 1008 1108 1208 2008 2108 2208 20008 20108 20208 21008 21108 21208 22008 22108 22208
            5 105 205 1005 1105 1205 2005 2105 2205 6 106 206 1006 1106 1206 2006 2106 2206
            3 203 4 104 204 9 109 209
        }
    }
}
