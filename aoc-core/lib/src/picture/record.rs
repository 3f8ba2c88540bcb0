//! Frames taken from inside a solver's own loop.

use std::collections::VecDeque;

use super::Picture;
use crate::Result;

/// What [`Picture::record`] hands to a simulation, to be told of each step.
#[derive(Debug, Default)]
pub struct Recorder {
    steps: u64,
    /// The steps still to be drawn, in order.
    wanted: VecDeque<u64>,
    frames: Vec<Picture>,
}

impl Recorder {
    /// Counts a step of the simulation, and calls `draw` if that step is to be a frame.
    pub fn step(&mut self, draw: impl FnOnce() -> Picture) {
        if self.wanted.front() == Some(&self.steps) {
            self.wanted.pop_front();
            self.frames.push(draw());
        }
        self.steps += 1;
    }
}

impl Picture {
    /// An animation of at most `most_frames` steps of a simulation, evenly spaced from the first to the last.
    ///
    /// `simulate` runs twice, and must take the same steps each time: once to count them, and once to draw the chosen
    /// ones. So a million steps take no more drawing or memory than a hundred.
    ///
    /// ```
    /// # use aoc_core::prelude::*;
    /// // A solver passes `|_| {}` for `watch`, which compiles to nothing.
    /// fn fall(height: i64, mut watch: impl FnMut(Point)) {
    ///     for y in 0..height {
    ///         watch(Point::new(0, y));
    ///     }
    /// }
    ///
    /// let frames = Picture::record(50, |recorder| {
    ///     fall(10_000, |stone| recorder.step(|| Picture::new().mark(stone, Colour::RED)));
    ///     Ok(())
    /// })?;
    /// assert_eq!(frames.len(), 50);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of `simulate`. Whatever else it returns is dropped.
    #[doc(alias = "animate", alias = "frames")]
    pub fn record<T>(
        most_frames: usize,
        mut simulate: impl FnMut(&mut Recorder) -> Result<T>,
    ) -> Result<Vec<Self>> {
        let mut counter = Recorder::default();
        simulate(&mut counter)?;
        let wanted = evenly_spaced(counter.steps, most_frames as u64);
        let mut recorder = Recorder { wanted, ..Recorder::default() };
        simulate(&mut recorder)?;
        Ok(recorder.frames)
    }
}

/// At most `most` of the numbers below `steps`. The last is always among them, as it shows the outcome.
fn evenly_spaced(steps: u64, most: u64) -> VecDeque<u64> {
    match steps.min(most) {
        0 => VecDeque::new(),
        1 => VecDeque::from([steps - 1]),
        count => (0..count).map(|frame| frame * (steps - 1) / (count - 1)).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn_steps(steps: u32, most_frames: usize) -> Vec<u32> {
        let mut drawings = 0;
        let frames = Picture::record(most_frames, |recorder| {
            for step in 0..steps {
                recorder.step(|| {
                    drawings += 1;
                    Picture::new().caption(step)
                });
            }
            Ok(())
        });
        let frames = frames.unwrap();
        assert_eq!(drawings, frames.len());
        frames.iter().map(|frame| frame.scene.caption.parse().unwrap()).collect()
    }

    #[test]
    fn only_evenly_spaced_steps_are_drawn() {
        assert_eq!(drawn_steps(101, 5), [0, 25, 50, 75, 100]);
        assert_eq!(drawn_steps(5, 4), [0, 1, 2, 4]);
        assert_eq!(drawn_steps(3, usize::MAX), [0, 1, 2]);
        assert_eq!(drawn_steps(9, 1), [8]);
        assert!(drawn_steps(0, 5).is_empty() && drawn_steps(5, 0).is_empty());
    }

    #[test]
    fn the_error_of_a_simulation_is_passed_on() {
        let frames = Picture::record::<()>(5, |_| crate::bail!("no way out"));
        assert_eq!(frames.unwrap_err().message(), "no way out");
    }
}
