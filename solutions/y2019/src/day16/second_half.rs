//! Many phases at once, where each replaces a digit by the sum from it to the end.
//!
//! A last digit is fixed by its remainders by 2 and by 5, and for a prime there is a shortcut. Modulo 5, 125 phases
//! come to one sum of every 125th digit: the weights of the others are binomial coefficients that 5 divides.
//! That is 25 phases too many. But a phase is undone by taking from each digit the next one, and undoing 25 needs
//! only the 25 digits after the message. Modulo 2 the same holds with 128.

use super::MESSAGE;

pub fn message(signal: &[u8], length: usize, offset: usize, phases: usize) -> Vec<u8> {
    let by_two = remainders(signal, length, offset, phases, 2);
    let by_five = remainders(signal, length, offset, phases, 5);
    // 5 is 1 modulo 2 and 0 modulo 5, and 6 the other way round.
    by_two.iter().zip(by_five).map(|(two, five)| ((5 * two + 6 * five) % 10) as u8).collect()
}

/// The digits of the message, modulo the prime.
fn remainders(
    signal: &[u8],
    length: usize,
    offset: usize,
    phases: usize,
    prime: usize,
) -> Vec<usize> {
    let mut stride = 1;
    while stride < phases {
        stride *= prime;
    }
    let surplus = stride - phases;
    let places = offset..offset + MESSAGE + surplus;
    let mut digits: Vec<usize> =
        places.map(|start| strided_sum(signal, length, start, stride) % prime).collect();
    for _ in 0..surplus {
        digits = digits.windows(2).map(|pair| (pair[0] + prime - pair[1]) % prime).collect();
    }
    digits
}

/// The sum of the digits at `start`, `start + stride` and so on, up to `length`.
fn strided_sum(signal: &[u8], length: usize, start: usize, stride: usize) -> usize {
    let terms = length.saturating_sub(start).div_ceil(stride);
    // The terms repeat after a lap, so one lap is enough to read.
    let lap = signal.len() / num_integer::gcd(signal.len(), stride);
    let step = stride % signal.len();
    let mut place = start % signal.len();
    let mut sum_of = |count: usize| {
        let mut sum = 0;
        for _ in 0..count {
            sum += usize::from(signal[place]);
            place += step;
            if place >= signal.len() {
                place -= signal.len();
            }
        }
        sum
    };
    let odd_terms = sum_of(terms % lap);
    let whole_laps = if terms < lap { 0 } else { sum_of(lap) * (terms / lap) };
    odd_terms + whole_laps
}
