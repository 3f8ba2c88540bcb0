//! The animation of part 2.

use super::*;

#[show(18, with(steps = 100))]
fn yard(lights: &Grid<u8>, steps: usize) -> impl Iterator<Item = Picture> {
    let mut lights = lights.clone();
    (0..=steps).map(move |done| {
        light_corners(&mut lights);
        let picture =
            Picture::grid(
                &lights,
                |&light| if light == ON { Colour::YELLOW } else { Colour::BLACK },
            )
            .caption(format!("Step {done}: {} lights are on", lights.count(ON)));
        step(&mut lights);
        picture
    })
}
