//! A machine whose buttons push the same way.
//!
//! The claw then stays on one line, and there is only one equation: `m * a + n * b = prize`. It may
//! have many solutions, which are evenly spaced. For `m * 4 + n * 6 = 38`:
//!
//! ```text
//!     m        2    5    8
//!     n        5    3    1
//!     tokens  11   18   25
//! ```
//!
//! The cost changes by the same amount from each to the next, so the cheapest is at one end.

use num_integer::Integer;

use super::{Machine, Presses};

/// If the prize can be won, one of these two is the cheapest way. The caller has to test them.
pub fn candidates(machine: &Machine, most_presses: i128) -> [Presses; 2] {
    // Measure along the line by x + y, which serves even if the line is one of the axes.
    let a = machine.a.x + machine.a.y;
    let b = machine.b.x + machine.b.y;
    let prize = machine.prize.x + machine.prize.y;
    if a == 0 || b == 0 {
        // One button does nothing, so only the other is worth pressing.
        let only_a = Presses { a: prize / a.max(1), b: 0 };
        let only_b = Presses { a: 0, b: prize / b.max(1) };
        return [only_a, only_b];
    }

    // The extended Euclidean algorithm solves `x * a + y * b = gcd`. Scaled up, that gives the `m`
    // of one solution, though it may well be negative.
    let euclid = a.extended_gcd(&b);
    let some_m = euclid.x * (prize / euclid.gcd);
    let spacing = b / euclid.gcd;

    // A must cover what B cannot, and must not pass the prize.
    let most_by_b = b * most_presses.min(prize / b);
    let lower_bound = Integer::div_ceil(&(prize - most_by_b), &a);
    let upper_bound = most_presses.min(prize / a);

    // Move inward from each bound to the nearest solution.
    let least_m = lower_bound + (some_m - lower_bound).rem_euclid(spacing);
    let greatest_m = upper_bound - (upper_bound - some_m).rem_euclid(spacing);
    [least_m, greatest_m].map(|m| Presses { a: m, b: (prize - m * a) / b })
}
