//! The room as it settles, from the corners inward.

use super::*;

#[show(11, name = "adjacent", with(rules = ADJACENT))]
#[show(11, name = "in_sight", with(rules = IN_SIGHT))]
fn rounds(layout: &Grid<u8>, rules: Rules) -> Result<Vec<Picture>> {
    let draw = |is_occupied: &[bool]| {
        let people = layout.points().filter(|&at| is_occupied[layout.index_of(at)]);
        Picture::grid(layout, |&cell| if cell == FLOOR { Colour::BACKGROUND } else { Colour::GREY })
            .points(people, Colour::ORANGE)
            .key(Colour::ORANGE, "occupied")
            .key(Colour::GREY, "empty")
    };
    // Every other round, as the unsettled seats would flash.
    Picture::record(200, |recorder| {
        let mut is_shown = false;
        settle(layout, rules, &mut |is_occupied| {
            is_shown = !is_shown;
            if is_shown {
                recorder.step(|| draw(is_occupied));
            }
        })
    })
}
