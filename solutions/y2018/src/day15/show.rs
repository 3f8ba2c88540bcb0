//! The battle of part 1, round by round.

use super::*;

#[show(15)]
fn battle(cave: &Grid<u8>) -> Result<Vec<Picture>> {
    Picture::record(150, |recorder| {
        let mut search = Search::new(cave);
        let mut battle = Battle::new(cave, USUAL_POWER);
        recorder.step(|| draw(&battle));
        while let Round::Full = battle.round(&mut search)? {
            recorder.step(|| draw(&battle));
        }
        recorder.step(|| draw(&battle));
        Ok(())
    })
}

fn draw(battle: &Battle) -> Picture {
    let mut colours = battle.cave.map(|&it| if it == OPEN { Colour::BLACK } else { Colour::GREY });
    for unit in battle.units.iter().filter(|unit| unit.hit_points > 0) {
        let is_elf = battle.cave.cells()[unit.square] == ELF;
        let colour = if is_elf { Colour::GREEN } else { Colour::RED };
        let wounds = 1.0 - f64::from(unit.hit_points) / f64::from(HIT_POINTS);
        colours.cells_mut()[unit.square] = colour.mix(Colour::BLACK, 0.7 * wounds);
    }
    Picture::grid(&colours, |&colour| colour)
        .caption(format!("After {} full rounds", battle.full_rounds))
        .key(Colour::GREEN, "elf")
        .key(Colour::RED, "goblin")
}
