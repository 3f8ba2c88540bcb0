//! Dirac Dice: two players take turns to roll a die three times, move that far round a track of ten
//! spaces, and score the space that they land on. In part 1 the die counts from 1 to 100, and the goal
//! is 1000. In part 2 each roll splits the universe in three, for 1, 2 and 3, and the goal is 21. In
//! how many universes does the more successful player win?
//!
//! Universes with the same space and score act alike, so count them. And the players never affect each
//! other, so play each alone. For each number of turns, that gives the ways in which a player has just
//! won, and the ways in which they are still playing. Any way of one goes with any way of the other:
//!
//! ```text
//! player 1 wins on turn n:   (1 wins on turn n) times (2 is playing after turn n - 1)
//! player 2 wins on turn n:   (2 wins on turn n) times (1 is playing after turn n)
//! ```

mod inputs;
mod plain;

use aoc_core::prelude::*;

const SPACES: usize = 10;
const PRACTICE_GOAL: usize = 1000;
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

/// The loser's score times the number of rolls.
#[day(21, part = 1, answer = 671580)]
#[example(answer = 678468)]
fn practice_game(starts: &[usize; 2]) -> usize {
    let mut spaces = *starts;
    let mut scores = [0, 0];
    let mut rolls = 0;
    let mut player = 0;
    loop {
        for _ in 0..3 {
            let die = rolls % 100 + 1;
            spaces[player] = (spaces[player] + die) % SPACES;
            rolls += 1;
        }
        scores[player] += spaces[player] + 1;
        let other = 1 - player;
        if scores[player] >= PRACTICE_GOAL {
            return scores[other] * rolls;
        }
        player = other;
    }
}

#[day(21, part = 2, answer = 912857726749764)]
#[example(answer = 131180774190079)]
fn most_wins(starts: &[usize; 2]) -> u64 {
    let [first, second] = starts.map(play_alone);
    let mut first_wins = 0;
    let mut second_wins = 0;
    for turn in 1..=GOAL {
        first_wins += first[turn].just_won * second[turn - 1].playing;
        second_wins += second[turn].just_won * first[turn].playing;
    }
    first_wins.max(second_wins)
}

/// A player's universes after some number of turns.
#[derive(Default)]
struct Tally {
    just_won: u64,
    playing: u64,
}

/// The tally after no turn, one turn, and so on. Each turn scores, so `GOAL` turns are enough.
fn play_alone(start: usize) -> Vec<Tally> {
    // The universes that are still playing, by score and space.
    let mut universes = [[0; SPACES]; GOAL];
    universes[0][start] = 1;
    let mut tallies = vec![Tally { just_won: 0, playing: 1 }];
    for _ in 0..GOAL {
        let mut tally = Tally::default();
        let before = std::mem::take(&mut universes);
        for (score, spaces) in before.iter().enumerate() {
            for (space, count) in spaces.iter().enumerate().filter(|&(_, &count)| count > 0) {
                for (roll, ways) in ROLLS {
                    let new_space = (space + roll) % SPACES;
                    let new_score = score + new_space + 1;
                    if new_score >= GOAL {
                        tally.just_won += count * ways;
                    } else {
                        tally.playing += count * ways;
                        universes[new_score][new_space] += count * ways;
                    }
                }
            }
        }
        tallies.push(tally);
    }
    tallies
}
