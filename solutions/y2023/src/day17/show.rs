//! The best route of each crucible, which both keep off the costly middle.

use super::*;

#[show(17)]
fn routes(city: &Grid<u8>) -> Result<Picture> {
    limit(city.cells().len(), 250_000, "blocks in a picture")?;
    let losses = Gradient::between(Colour::BACKGROUND, Colour::hex(0xa8323e));
    let blocks = Picture::grid(city, |&loss| losses.at(f64::from(loss) / 9.0));
    let mut picture = blocks.key(losses, "a loss of 0 to 9");
    for (name, min, max, colour) in
        [("crucible", 1, 3, Colour::YELLOW), ("ultra crucible", 4, 10, Colour::BLUE)]
    {
        let routes = plain::routes(city, min, max);
        if let Some((route, loss)) = routes.path().zip(routes.cost()) {
            let route = route.into_iter().map(|crucible| crucible.block);
            picture = picture.path(route, colour).key(colour, format!("the {name} loses {loss}"));
        }
    }
    Ok(picture)
}
