//! Advent of Code 2025.

extern crate aoc_core_lib as aoc_core;

aoc_core::shipped::season!();
mod day01;
mod day02;
mod day03;
mod day04;
mod day05;
mod day06;
mod day07;
mod day08;
mod day09;
mod day10;
mod day11;
mod day12;
