//! Write out the whole string.

use super::*;

#[day(10, part = 1, variant = "plain", with(steps = 40))]
#[day(10, part = 2, variant = "plain", with(steps = 50))]
fn written_out(seed: &str, steps: usize) -> Result<usize> {
    limit(steps, MOST_STEPS, "steps")?;
    let mut digits = seed.as_bytes().to_vec();
    for _ in 0..steps {
        limit(digits.len(), 30_000_000, "digits")?;
        let mut next = Vec::new();
        let mut rest = &digits[..];
        while let [digit, ..] = *rest {
            let mut count = 0;
            while let [first, after @ ..] = rest
                && *first == digit
            {
                count += 1;
                rest = after;
            }
            if count < 10 {
                next.push(b'0' + count as u8);
            } else {
                next.extend(format!("{count}").bytes());
            }
            next.push(digit);
        }
        digits = next;
    }
    Ok(digits.len())
}
