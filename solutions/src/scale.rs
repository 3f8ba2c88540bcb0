//! Sizes for generators.

/// How many to make at this scale, of something that a real input has `real_count` of.
pub fn scaled(real_count: usize, scale: f64, at_least: usize) -> usize {
    ((real_count as f64 * scale).round() as usize).max(at_least)
}
