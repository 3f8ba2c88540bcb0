//! The machine's memory, which is all zeros beyond the program.
//!
//! Programs keep their data just past their end, so the low addresses are a `Vec` that grows. Far cells are in a
//! map, where a write at address one trillion costs one entry.

use std::collections::BTreeMap;

use aoc_core::limit;
use aoc_core::prelude::*;

/// The `Vec` grows no further than this.
const NEAR_CELLS: i64 = 1 << 15;
const MOST_FAR_CELLS: usize = 100_000;
/// An address above this is a mistake. Staying below it also keeps the pointer from overflowing.
const LAST_ADDRESS: i64 = 1 << 62;

#[derive(Clone)]
pub struct Memory {
    near: Vec<i64>,
    far: BTreeMap<i64, i64>,
}

impl Memory {
    pub fn new(program: &[i64]) -> Self {
        Self { near: program.to_vec(), far: BTreeMap::new() }
    }

    pub fn reload(&mut self, program: &[i64]) {
        program.clone_into(&mut self.near);
        self.far.clear();
    }

    #[inline(always)]
    pub fn get(&self, address: i64) -> Result<i64> {
        match self.near.get(index(address)) {
            Some(&value) => Ok(value),
            None => self.get_beyond(address),
        }
    }

    #[inline(always)]
    pub fn set(&mut self, address: i64, value: i64) -> Result<()> {
        match self.near.get_mut(index(address)) {
            Some(cell) => *cell = value,
            None => self.set_beyond(address, value)?,
        }
        Ok(())
    }

    #[cold]
    fn get_beyond(&self, address: i64) -> Result<i64> {
        check(address)?;
        Ok(self.far.get(&address).copied().unwrap_or(0))
    }

    #[cold]
    fn set_beyond(&mut self, address: i64, value: i64) -> Result<()> {
        check(address)?;
        if address < NEAR_CELLS {
            self.near.resize(index(address), 0);
            self.near.push(value);
        } else {
            self.far.insert(address, value);
        }
        limit(self.far.len(), MOST_FAR_CELLS, "cells far beyond the program")
    }
}

/// A negative address becomes an index past the end of any `Vec`, so the usual case needs only one test.
#[inline(always)]
fn index(address: i64) -> usize {
    usize::try_from(address.cast_unsigned()).unwrap_or(usize::MAX)
}

fn check(address: i64) -> Result<()> {
    ensure!(address >= 0, "the program uses the negative address {address}");
    limit(address, LAST_ADDRESS, "as an address")
}
