//! Count up, and test every password.

use aoc_core::limit;

use super::*;

#[day(11, part = 1, variant = "plain", with(times = 1))]
#[day(11, part = 2, variant = "plain", with(times = 2))]
fn counted_up(old: &str, times: usize) -> Result<String> {
    let mut password = old.as_bytes().to_vec();
    let mut found = 0;
    let mut tries: u32 = 0;
    while found < times {
        tries += 1;
        limit(tries, 50_000_000, "passwords")?;
        let place =
            password.iter().rposition(|&letter| letter != b'z').ok_or("no password is left")?;
        password[place] += 1;
        password[place + 1..].fill(b'a');
        if is_valid(&password) {
            found += 1;
        }
    }
    Ok(password.into_iter().map(char::from).collect())
}

fn is_valid(password: &[u8]) -> bool {
    let is_doubled = |&letter: &u8| password.windows(2).any(|pair| pair == [letter, letter]);
    password.windows(3).any(|three| three[0] + 1 == three[1] && three[1] + 1 == three[2])
        && !password.iter().any(|letter| b"iol".contains(letter))
        && (b'a'..=b'z').filter(is_doubled).count() >= 2
}
