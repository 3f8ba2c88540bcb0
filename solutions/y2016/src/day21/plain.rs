//! Scramble every order of the letters, with the scrambler of part 1, and undo nothing.

use super::*;

#[day(21, part = 2, variant = "plain", with(password = "fbgdceah"))]
fn try_every_password(steps: &[Step], password: &str) -> Result<String> {
    let letters = letters_of(password)?;
    limit(letters.len(), 8, "letters")?;
    let mut fitting = Vec::new();
    for order in letters.iter().permutations(letters.len()) {
        let guess = String::from_iter(order);
        if scrambled(steps, &guess)? == password {
            fitting.push(guess);
        }
    }
    ensure!(fitting.len() == 1, "{} passwords scramble to {password}", fitting.len());
    Ok(fitting.remove(0))
}
