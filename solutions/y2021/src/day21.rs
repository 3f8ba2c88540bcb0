//! Dirac Dice: the players never affect each other, so play each alone and count, turn by turn, the
//! universes in which they have just won or are still playing. To win a turn, the other must be playing.

mod reference;

use aoc_core::prelude::*;

const SPACES: usize = 10;
const GOAL: usize = 21;
/// Each sum of three rolls of the Dirac die, and in how many universes it comes up.
const ROLLS: [(usize, u64); 7] = [(3, 1), (4, 3), (5, 6), (6, 7), (7, 6), (8, 3), (9, 1)];

/// The spaces are numbered from 0 here, so a space scores one more than its number.
#[input]
fn starts(text: &str) -> Result<[usize; 2]> {
    parse!(text, "Player 1 starting position: {a:space}\nPlayer 2 starting position: {b:space}" => [a, b],
    space = "{number:usize}" => {
        ensure!((1..=SPACES).contains(&number), "the spaces are 1 to {SPACES}");
        number - 1
    })
}

#[day(21, part = 1, answer = 671580)]
#[example(answer = 678468)]
fn practice_game(starts: &[usize; 2]) -> usize {
    let (mut spaces, mut scores, mut rolls) = (*starts, [0, 0], 0);
    while scores[1] < 1000 {
        // The die starts again after 100, which is a whole number of laps.
        let space = (spaces[0] + 3 * rolls + 6) % SPACES;
        (spaces, scores) = ([spaces[1], space], [scores[1], scores[0] + space + 1]);
        rolls += 3;
    }
    scores[0] * rolls
}

#[day(21, part = 2, answer = 912857726749764)]
#[example(answer = 131180774190079)]
fn most_wins(starts: &[usize; 2]) -> u64 {
    let [first, second] = starts.map(turns);
    let wins = |player: &[Turn], other: &[Turn]| -> u64 {
        player.iter().zip(other).map(|(player, other)| player.won * other.playing).sum()
    };
    wins(&first[1..], &second).max(wins(&second, &first))
}

/// A player's universes after some number of turns.
struct Turn {
    won: u64,
    playing: u64,
}

fn turns(start: usize) -> Vec<Turn> {
    let mut universes = [[0; SPACES]; GOAL];
    universes[0][start] = 1;
    let mut turns = vec![Turn { won: 0, playing: 1 }];
    while let Some(&Turn { playing: before @ 1.., .. }) = turns.last() {
        let mut won = 0;
        // Scores only rise, so from the top down no universe moves twice.
        for score in (0..GOAL).rev() {
            let counts = std::mem::take(&mut universes[score]).into_iter().enumerate();
            for (space, count) in counts.filter(|&(_, count)| count > 0) {
                for (roll, ways) in ROLLS {
                    let space = (space + roll) % SPACES;
                    match universes.get_mut(score + space + 1) {
                        Some(spaces) => spaces[space] += count * ways,
                        None => won += count * ways,
                    }
                }
            }
        }
        turns.push(Turn { won, playing: 27 * before - won });
    }
    turns
}
