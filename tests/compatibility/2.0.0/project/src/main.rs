mod late;
mod y2025;

aoc_core::main!();
