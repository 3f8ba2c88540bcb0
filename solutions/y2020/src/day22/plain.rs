//! Play every smaller game, and remember every position.

use super::*;

#[day(22, part = 2, variant = "plain", with(is_recursive = true))]
fn play_everything(decks: &Decks, is_recursive: bool) -> Result<usize> {
    let [first, second] = decks.clone().map(Vec::from);
    let (_, deck) = play(first, second, is_recursive, &mut 0)?;
    Ok((0..deck.len()).map(|place| deck[place] * (deck.len() - place)).sum())
}

/// Whether the first player wins, and the winner's deck.
fn play(
    mut first: Vec<usize>,
    mut second: Vec<usize>,
    is_recursive: bool,
    copied: &mut usize,
) -> Result<(bool, Vec<usize>)> {
    let mut seen = FxHashSet::default();
    while !first.is_empty() && !second.is_empty() {
        *copied += first.len() + second.len();
        limit(*copied, 150_000_000, "copied cards")?;
        if !seen.insert((first.clone(), second.clone())) {
            ensure!(is_recursive, "the game never ends");
            return Ok((true, first));
        }
        let a = first.remove(0);
        let b = second.remove(0);
        let mut first_wins = a > b;
        if is_recursive && first.len() >= a && second.len() >= b {
            (first_wins, _) = play(first[..a].to_vec(), second[..b].to_vec(), true, copied)?;
        }
        if first_wins { first.extend([a, b]) } else { second.extend([b, a]) }
    }
    Ok(if second.is_empty() { (true, first) } else { (false, second) })
}
