//! Sizes for a `#[generator]`.

/// How many there are, at this scale, of what a real input has `real` of.
///
/// ```
/// assert_eq!(aoc_core::scaled(200, 0.1, 1), 20);
/// assert_eq!(aoc_core::scaled(200, 0.001, 3), 3);
/// ```
pub fn scaled(real: usize, scale: f64, at_least: usize) -> usize {
    ((real as f64 * scale).round() as usize).max(at_least)
}
