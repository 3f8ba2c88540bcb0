//! The screen, whether or not it spells anything.

use super::*;

#[show(10, name = "screen")]
fn lit_screen(values: &[i128]) -> Result<Picture> {
    const DARK: Colour = Colour::hex(0x10261c);
    Ok(Picture::grid(&screen(values)?, |&lit| if lit { Colour::GREEN } else { DARK }))
}
