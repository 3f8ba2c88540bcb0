//! Cells of a plane that is tiled with hexagons.

use super::arithmetic::arithmetic;
use crate::{Error, Result};

/// A hexagonal cell, or the vector between two, in axial coordinates.
///
/// Puzzles lay hexagons in one of two ways, which differ only in what the six steps are called:
///
/// | step | flat top | pointy top |
/// |---|---|---|
/// | `0,-1` | `n` | `nw` |
/// | `1,-1` | `ne` | `ne` |
/// | `1,0` | `se` | `e` |
/// | `0,1` | `s` | `se` |
/// | `-1,1` | `sw` | `sw` |
/// | `-1,0` | `nw` | `w` |
///
/// ```
/// use aoc_core::Hex;
///
/// let end: Hex = Hex::flat_top_steps("n,n,se,n")?.iter().sum();
/// assert_eq!((end, end.distance(Hex::ORIGIN)), (Hex::new(1, -3), 3));
///
/// let tile: Hex = Hex::pointy_top_steps("wnese")?.iter().sum();
/// assert_eq!(tile, Hex::ORIGIN);
/// assert!(tile.neighbours().contains(&Hex::new(-1, 1)));
/// # Ok::<(), aoc_core::Error>(())
/// ```
#[doc(alias = "hexagon")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hex {
    /// Grows to the right. Among flat tops it is the column.
    pub q: i64,
    /// Grows downward. Among pointy tops it is the row.
    pub r: i64,
}

arithmetic!(Hex { q, r });

impl Hex {
    /// The six steps to a neighbour, clockwise, as in the table above.
    pub const STEPS: [Self; 6] = [
        Self::new(0, -1),
        Self::new(1, -1),
        Self::new(1, 0),
        Self::new(0, 1),
        Self::new(-1, 1),
        Self::new(-1, 0),
    ];

    /// The six cells that share a side with this one, in the order of [`Self::STEPS`].
    #[doc(alias = "neighbors")]
    #[inline]
    pub fn neighbours(self) -> [Self; 6] {
        Self::STEPS.map(|step| self + step)
    }

    /// The fewest steps to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> i64 {
        // A step changes each of q, r and their sum by at most one.
        let Self { q, r } = self - other;
        q.abs().max(r.abs()).max((q + r).abs())
    }

    /// Reads a line of the steps `n`, `ne`, `se`, `s`, `sw` and `nw`. They may be run together, or all be parted by commas.
    ///
    /// # Errors
    /// At anything else.
    pub fn flat_top_steps(line: &str) -> Result<Vec<Self>> {
        read_steps(line, ["n", "ne", "se", "s", "sw", "nw"])
    }

    /// Reads a line of the steps `nw`, `ne`, `e`, `se`, `sw` and `w`. They may be run together, or all be parted by commas.
    ///
    /// # Errors
    /// At anything else.
    pub fn pointy_top_steps(line: &str) -> Result<Vec<Self>> {
        read_steps(line, ["nw", "ne", "e", "se", "sw", "w"])
    }
}

/// `names` are in the order of [`Hex::STEPS`].
fn read_steps(line: &str, names: [&str; 6]) -> Result<Vec<Hex>> {
    let mut steps = Vec::new();
    let mut rest = line.trim();
    let has_commas = line.contains(',');
    while !rest.is_empty() {
        let fitting = names.iter().zip(Hex::STEPS).filter(|(name, _)| rest.starts_with(**name));
        let Some((name, step)) = fitting.max_by_key(|(name, _)| name.len()) else {
            return Err(Error::at(rest, format!("expected a step: one of {}", names.join(", "))));
        };
        steps.push(step);
        let after = rest[name.len()..].trim_start_matches(' ');
        if has_commas && !after.is_empty() && !after.starts_with(',') {
            return Err(Error::at(rest, "expected one step between two commas"));
        }
        rest = after.strip_prefix(',').unwrap_or(after).trim_start_matches(' ');
    }
    Ok(steps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolkit::breadth_first;

    #[test]
    fn a_list_with_commas_has_one_step_in_each_place() {
        assert_eq!(Hex::flat_top_steps("n, se,s").unwrap(), Hex::flat_top_steps("nses").unwrap());
        assert!(Hex::flat_top_steps("n,sn,s").is_err() && Hex::flat_top_steps("n,,s").is_err());
    }

    #[test]
    fn distance_counts_the_steps_and_rings_grow_by_six() {
        let centre = Hex::new(2, -7);
        let search = breadth_first([centre], |cell| cell.neighbours());
        let mut rings = [0; 5];
        for (cell, steps) in search.take_while(|&(_, steps)| steps < 5) {
            assert_eq!(cell.distance(centre), steps as i64);
            rings[steps as usize] += 1;
        }
        assert_eq!(rings, [1, 6, 12, 18, 24]);
    }

    #[test]
    fn each_step_is_the_sum_of_the_two_beside_it_on_the_compass() {
        let flat = Hex::flat_top_steps("s, sw, nw, n, ne, se, s, sw\n").unwrap();
        let pointy = Hex::pointy_top_steps("eseswwnwneese").unwrap();
        for round in [flat, pointy] {
            assert_eq!(round.len(), 8);
            assert!(round.array_windows().all(|&[left, step, right]| left + right == step));
        }
    }

    #[test]
    fn a_step_of_the_other_layout_is_refused() {
        let error = Hex::flat_top_steps("n,e").unwrap_err();
        assert_eq!(error.message(), "expected a step: one of n, ne, se, s, sw, nw");
        assert!(Hex::pointy_top_steps("en").is_err());
        assert!(Hex::pointy_top_steps("e\nw").is_err());
    }
}
