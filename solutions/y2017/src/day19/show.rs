//! The packet's way through the tubes.

use super::*;

#[show(19)]
fn tubes(diagram: &Grid<u8>) -> Result<Picture> {
    let route = route(diagram)?;
    let mut picture = Picture::new().points(route.iter().copied(), Gradient::VIRIDIS);
    for &at in route.iter().filter(|&&at| diagram[at].is_ascii_uppercase()) {
        picture = picture.label(at, char::from(diagram[at]).to_string(), Colour::WHITE);
    }
    Ok(picture.caption(format!("{} steps", route.len())).key(Gradient::VIRIDIS, "first to last"))
}
