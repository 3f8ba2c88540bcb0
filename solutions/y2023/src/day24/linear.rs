//! Solves linear equations in six unknowns, exactly, if the solution is in whole numbers.
//!
//! Elimination multiplies equations by each other's factors, which soon passes even 128 bits. So
//! work with the remainders by a large prime. A whole solution also solves the equations there, and
//! if it is smaller than half the prime, its remainder tells what it is. Any other solution comes
//! out as nonsense, so the caller has to check the result.

use num_integer::Integer;

/// The largest below 2^63, so that the product of two remainders fits in an `i128`.
const PRIME: i128 = (1 << 63) - 25;
const UNKNOWNS: usize = 6;

/// The factor of each unknown, and then the right side.
pub type Equation = [i128; UNKNOWNS + 1];

/// Gauss-Jordan elimination, on as many of the equations as it takes. `None` if they are too few.
pub fn solve(equations: impl Iterator<Item = Equation>) -> Option<[i128; UNKNOWNS]> {
    // Each of these has an unknown of its own, whose factor is zero in all the others.
    let mut kept: Vec<(usize, Equation)> = Vec::new();
    for equation in equations {
        let mut equation = equation.map(|number| number % PRIME);
        for &(unknown, earlier) in &kept {
            equation = eliminate(unknown, equation, earlier);
        }
        // If no unknown is left in it, it says nothing new.
        let Some(unknown) = (0..UNKNOWNS).find(|&unknown| equation[unknown] != 0) else { continue };
        for (_, earlier) in &mut kept {
            *earlier = eliminate(unknown, *earlier, equation);
        }
        kept.push((unknown, equation));

        if kept.len() == UNKNOWNS {
            let mut solution = [0; UNKNOWNS];
            for (unknown, equation) in kept {
                solution[unknown] = divide(equation[UNKNOWNS], equation[unknown]);
            }
            return Some(solution);
        }
    }
    None
}

/// Takes a multiple of `by` from a multiple of `from`, so that the unknown drops out.
fn eliminate(unknown: usize, from: Equation, by: Equation) -> Equation {
    std::array::from_fn(|place| (from[place] * by[unknown] - by[place] * from[unknown]) % PRIME)
}

/// The quotient modulo the prime, as the number nearest to zero.
fn divide(dividend: i128, divisor: i128) -> i128 {
    let inverse = divisor.rem_euclid(PRIME).extended_gcd(&PRIME).x;
    let quotient = (dividend * inverse).rem_euclid(PRIME);
    if quotient > PRIME / 2 { quotient - PRIME } else { quotient }
}
