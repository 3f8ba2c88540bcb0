//! Pyroclastic Flow: drop rocks until the tower is proved to repeat.
//!
//! Take two moments with the same next rock and the same next jet. If the rocks between them felt
//! only the top `n` rows of the earlier tower, and the later tower has the same top `n` rows, then
//! all happens again, for ever. Rows that no rock feels are no part of the state, so this holds
//! beside a shaft that stays open. The earlier moments are saved at doubling intervals.
//!
//! Where rocks fall ever further down a shaft, no state repeats, and the search ends at its limit.

mod reference;

use aoc_core::limit;
use aoc_core::prelude::*;

/// A row is a byte, with the left wall past bit 6. A rock is four rows, the lowest first.
const ROCKS: [u32; 5] = [
    u32::from_le_bytes([0b0011110, 0, 0, 0]),
    u32::from_le_bytes([0b0001000, 0b0011100, 0b0001000, 0]),
    u32::from_le_bytes([0b0011100, 0b0000100, 0b0000100, 0]),
    u32::from_le_bytes([0b0010000; 4]),
    u32::from_le_bytes([0b0011000, 0b0011000, 0, 0]),
];
/// Bit 7 is both walls, as a push rotates the rock's word.
const WALLS: u32 = u32::from_le_bytes([0b1000_0000; 4]);
const FLOOR: u8 = 0b0111_1111;

/// How far to the left a push rotates a rock.
type Jet = u8;

#[input]
fn jets(text: &str) -> Result<Vec<Jet>> {
    let jets: Vec<Jet> = parse!(text, many(one_of("<" => 1, ">" => 31)))?;
    ensure!(!jets.is_empty(), "there are no jets");
    Ok(jets)
}

#[derive(Clone)]
struct Tower {
    /// The floor, the rows with rock, and some empty ones.
    rows: Vec<u8>,
    height: usize,
    next_jet: usize,
    pushes: u64,
}

impl Tower {
    /// Drops one rock, and gives the lowest row that it felt: the one under where it rests.
    fn drop(&mut self, mut rock: u32, jets: &[Jet]) -> usize {
        if self.rows.len() < self.height + 8 {
            self.rows.resize(self.height + 1024, 0);
        }
        let mut next_jet = self.next_jet;
        let mut push = |rock: u32, obstacles: u32| {
            let pushed = rock.rotate_left(jets[next_jet].into());
            next_jet = if next_jet + 1 == jets.len() { 0 } else { next_jet + 1 };
            std::hint::select_unpredictable(pushed & (obstacles | WALLS) == 0, pushed, rock)
        };
        for _ in 0..4 {
            rock = push(rock, 0);
        }
        // The four rows that the rock is in.
        let (mut under, mut around) = (self.height, 0);
        while let lower = around << 8 | u32::from(self.rows[under])
            && lower & rock == 0
        {
            (under, around) = (under - 1, lower);
            rock = push(rock, around);
        }
        self.rows[under + 1..][..4].copy_from_slice(&(around | rock).to_le_bytes());
        self.next_jet = next_jet;
        self.pushes += (4 + self.height - under) as u64;
        self.height = self.height.max(under + 4 - rock.leading_zeros() as usize / 8);
        under
    }

    fn top(&self, rows: usize) -> &[u8] {
        &self.rows[self.height + 1 - rows..=self.height]
    }
}

/// An earlier moment, which a later one may repeat.
struct Saved {
    turn: usize,
    tower: Tower,
    lowest_felt: usize,
}

#[day(17, part = 1, answer = 3293, with(rocks = 2022))]
#[example(answer = 2692)]
#[day(17, part = 2, answer = 1616045845284, with(rocks = 1_000_000_000_000))]
#[example(answer = 1333333333328)]
fn height(jets: &[Jet], rocks: u64) -> Result<u128> {
    let mut tower = Tower { rows: vec![FLOOR], height: 0, next_jet: 0, pushes: 0 };
    let mut saved: Vec<Saved> = Vec::new();
    // The height after each number of rocks. A turn is one rock of each shape.
    let mut heights = vec![0];
    loop {
        limit(tower.pushes, 50_000_000, "pushes by the jets without a repeat")?;
        if let Some(&height) = usize::try_from(rocks).ok().and_then(|rocks| heights.get(rocks)) {
            return Ok(u128::from(height));
        }
        let mut lowest_felt = usize::MAX;
        for rock in ROCKS {
            lowest_felt = lowest_felt.min(tower.drop(rock, jets));
            heights.push(tower.height as u32);
        }
        let turn = heights.len() / ROCKS.len();
        for earlier in &mut saved {
            earlier.lowest_felt = earlier.lowest_felt.min(lowest_felt);
            let felt = earlier.tower.height + 1 - earlier.lowest_felt;
            if earlier.tower.next_jet == tower.next_jet
                && earlier.tower.top(felt) == tower.top(felt)
            {
                let (start, length) = (5 * earlier.turn, 5 * (turn - earlier.turn));
                let (same, laps) = Cycle { start, length }.reduce(rocks);
                let gain = (tower.height - earlier.tower.height) as u128;
                return Ok(u128::from(heights[same]) + u128::from(laps) * gain);
            }
        }
        if turn.is_power_of_two() {
            saved.push(Saved { turn, tower: tower.clone(), lowest_felt: tower.height });
        }
    }
}
