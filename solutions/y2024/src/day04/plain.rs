//! Read outward from each cell.

use aoc_core::prelude::*;

#[day(4, variant = "plain")]
fn words_and_crosses(text: &str) -> Result<(usize, usize)> {
    let letters = parse!(text, grid)?;
    let reads = |word: &str, start: Point, way: Compass| {
        word.bytes().zip(0..).all(|(letter, far)| letters.get(start + way * far) == Some(&letter))
    };
    let mut words = 0;
    let mut crosses = 0;
    for point in letters.points() {
        words += Compass::ALL.into_iter().filter(|&way| reads("XMAS", point, way)).count();
        let diagonals = Compass::ALL.into_iter().skip(1).step_by(2);
        let through_here = diagonals.filter(|&way| reads("MAS", point - way, way));
        if through_here.count() == 2 {
            crosses += 1;
        }
    }
    Ok((words, crosses))
}
