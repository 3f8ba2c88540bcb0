//! When cycles of different lengths line up.

use crate::{Result, ensure};

/// The least number, from 0 up, that leaves each `(remainder, modulus)`, or `None` if they contradict each other.
/// The others that do so follow at multiples of the moduli's least common multiple.
///
/// Moduli may share factors, and a remainder may be negative or pass its modulus. Nothing overflows on the way.
///
/// ```
/// use aoc_core::chinese_remainder;
///
/// assert_eq!(chinese_remainder([(3, 4), (-1, 6), (2, 7)])?, Some(23));
/// assert_eq!(chinese_remainder([(0, 4), (1, 6)])?, None); // even and odd at once
/// # Ok::<(), aoc_core::Error>(())
/// ```
///
/// # Errors
/// If a modulus is not positive, or if the number would have to pass `i64::MAX`.
#[doc(alias = "crt")]
pub fn chinese_remainder(remainders: impl IntoIterator<Item = (i64, i64)>) -> Result<Option<i64>> {
    solve(&Vec::from_iter(remainders))
}

fn solve(remainders: &[(i64, i64)]) -> Result<Option<i64>> {
    const MAX: i128 = i64::MAX as i128;
    for &(_, modulus) in remainders {
        ensure!(modulus > 0, "a modulus must be positive, and one is {modulus}");
    }
    // The numbers that fit so far are `least + laps * period`.
    let mut least: i128 = 0;
    let mut period: i128 = 1;
    for &(remainder, modulus) in remainders {
        let modulus = i128::from(modulus);
        let missing = (i128::from(remainder) - least).rem_euclid(modulus);
        if period > MAX {
            // One more lap is too far, so the period need not grow any more.
            ensure!(missing == 0, "no number up to {MAX} leaves all these remainders");
            continue;
        }
        // `factor` laps gain `divisor` on this modulus, and no number of laps gains less.
        let (divisor, factor) = gcd_with_factor(period, modulus);
        if missing % divisor != 0 {
            return Ok(None);
        }
        let laps_to_repeat = modulus / divisor;
        let laps = (missing / divisor * factor).rem_euclid(laps_to_repeat);
        least += laps * period;
        period *= laps_to_repeat;
        ensure!(least <= MAX, "no number up to {MAX} leaves all these remainders");
    }
    Ok(Some(least as i64))
}

/// The greatest common divisor, and a factor such that `number * factor` leaves that divisor by `modulus`.
fn gcd_with_factor(number: i128, modulus: i128) -> (i128, i128) {
    // Euclid's algorithm, on pairs of a remainder and the factor that leaves it.
    let mut this = (number, 1);
    let mut next = (modulus, 0);
    while next.0 != 0 {
        let times = this.0 / next.0;
        let after = (this.0 - times * next.0, this.1 - times * next.1);
        this = next;
        next = after;
    }
    this
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolkit::Rng;

    #[test]
    fn agrees_with_trying_every_number() {
        let mut rng = Rng::new(1);
        for _ in 0..1000 {
            let count = rng.range(0..4);
            let pairs: Vec<(i64, i64)> =
                (0..count).map(|_| (rng.range(-20..20), rng.range(1..=12))).collect();
            let fits = |n: &i64| pairs.iter().all(|(rest, modulus)| (n - rest) % modulus == 0);
            let expected = (0..12 * 12 * 12).find(fits);
            assert_eq!(chinese_remainder(pairs.clone()).unwrap(), expected, "{pairs:?}");
        }
    }

    #[test]
    fn a_number_comes_back_from_its_remainders_by_huge_moduli() {
        let mut rng = Rng::new(2);
        for _ in 0..1000 {
            let number = rng.range(0..=i64::MAX);
            // Neighbours share no factor, so their product passes the number.
            let modulus = rng.range(1 << 32..i64::MAX) >> rng.range(0..31) | 1 << 32;
            let moduli = [6, modulus - 1, modulus, rng.range(1..=i64::MAX)];
            let pairs = moduli.map(|modulus| (number % modulus, modulus));
            assert_eq!(chinese_remainder(pairs).unwrap(), Some(number));
        }
    }

    #[test]
    fn what_has_no_meaning_or_does_not_fit_is_an_error() {
        let error = |pairs: &[(i64, i64)]| solve(pairs).unwrap_err().to_string();
        assert_eq!(error(&[(1, 2), (0, 0)]), "a modulus must be positive, and one is 0");
        let too_large = "no number up to 9223372036854775807 leaves all these remainders";
        assert_eq!(error(&[(-1, i64::MAX), (-1, i64::MAX - 1)]), too_large);
        assert_eq!(error(&[(5, i64::MAX), (5, i64::MAX - 1), (6, 11)]), too_large);
        assert_eq!(chinese_remainder([(i64::MIN, i64::MAX)]).unwrap(), Some(i64::MAX - 1));
    }
}
