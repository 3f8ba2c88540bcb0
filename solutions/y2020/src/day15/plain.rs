//! One bare table of the turn in which each number was last spoken.

use super::*;

#[day(15, part = 1, variant = "plain", with(turns = 2020))]
#[day(15, part = 2, variant = "plain", with(turns = 30_000_000))]
#[ignore = "takes seconds unoptimised"]
fn with_a_table(start: &[u32], turns: u32) -> Result<u32> {
    ensure!(turns > 0, "there is no turn 0");
    limit(turns, MOST_TURNS, "turns")?;
    let highest = start.iter().fold(turns, |highest, &number| highest.max(number));
    limit(highest, MOST_TURNS, "for a starting number")?;
    let mut last_turns = vec![0; highest as usize + 1];
    let mut number = 0;
    let mut age = 0;
    for turn in 1..=turns {
        number = start.get(turn as usize - 1).copied().unwrap_or(age);
        let last = last_turns[number as usize];
        age = if last == 0 { 0 } else { turn - last };
        last_turns[number as usize] = turn;
    }
    Ok(number)
}
