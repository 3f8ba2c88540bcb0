//! The finished picture, turned so that the monsters swim upright.

use super::*;

#[show(20)]
fn monsters(tiles: &[Tile]) -> Result<Picture> {
    for layout in jigsaw::layouts(tiles)? {
        let image = image(tiles, &layout);
        let cells = monster_cells(&image);
        if !cells.is_empty() {
            let wave = Colour::BLUE.mix(Colour::BACKGROUND, 0.5);
            let sea = Picture::grid(&image, |&cell| if cell { wave } else { Colour::BACKGROUND });
            return Ok(sea
                .points(cells, Colour::YELLOW)
                .key(Colour::YELLOW, "sea monster")
                .key(wave, "rough water"));
        }
    }
    bail!("there is no picture with sea monsters")
}
