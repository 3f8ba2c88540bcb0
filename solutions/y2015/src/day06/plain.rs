//! Change every light.

use super::*;

#[day(6, variant = "plain")]
fn light_by_light(instructions: &[Instruction]) -> Result<(usize, u64)> {
    limit(instructions.len(), 1000, "instructions")?;
    let mut lights = vec![(false, 0_u64); SIDE * SIDE];
    for Instruction { action, columns, rows } in instructions {
        for y in rows.clone() {
            for (is_on, brightness) in &mut lights[y * SIDE..][columns.clone()] {
                match action {
                    Action::On => {
                        *is_on = true;
                        *brightness += 1;
                    }
                    Action::Off => {
                        *is_on = false;
                        *brightness = brightness.saturating_sub(1);
                    }
                    Action::Toggle => {
                        *is_on = !*is_on;
                        *brightness += 2;
                    }
                }
            }
        }
    }
    let lit = lights.iter().filter(|(is_on, _)| *is_on).count();
    Ok((lit, lights.iter().map(|(_, brightness)| brightness).sum()))
}
