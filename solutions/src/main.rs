//! The `aoc` command, with our solvers.

// The linker drops a season that the program does not name.
use y2015 as _;
use y2016 as _;
use y2017 as _;
use y2018 as _;
use y2019 as _;
use y2020 as _;
use y2021 as _;
use y2022 as _;
use y2023 as _;
use y2024 as _;
use y2025 as _;

aoc_core::main!(built_in = include!(concat!(env!("OUT_DIR"), "/data.rs")));
