//! Keeps a worry level small without changing the result of any test.
//!
//! Say the monkeys test for 3 and for 5. Taking a multiple of 15 off a level changes neither test.
//! Nor does it change a later one, as the remainder of a sum or a product depends only on the
//! remainders of its terms. So a level can be kept modulo 15: in general, modulo the least common
//! multiple of all the divisors.
//!
//! In a real input that multiple is below ten million. Where it would not fit in 64 bits, the
//! monkeys are split into groups with a modulus each, and a level is one remainder for each group.

use num_integer::gcd;
use smallvec::SmallVec;

use super::{Monkey, Operation};

/// A level's remainder by each modulus. It is a `Vec` that needs no allocation for a single one.
pub type Remainders = SmallVec<[u64; 1]>;

/// The modulus of each group of monkeys. A real input has just one group.
pub struct Moduli {
    by_group: Vec<u64>,
    group_of_monkey: Vec<usize>,
}

impl Moduli {
    pub fn new(monkeys: &[Monkey]) -> Self {
        let mut by_group = Vec::new();
        let mut group_of_monkey = Vec::new();
        // The modulus of the group that is being filled. A monkey joins it if the result still fits.
        let mut modulus = 1;
        for monkey in monkeys {
            if let Some(multiple) = checked_lcm(modulus, monkey.divisor) {
                modulus = multiple;
            } else {
                by_group.push(modulus);
                modulus = monkey.divisor;
            }
            group_of_monkey.push(by_group.len());
        }
        by_group.push(modulus);
        Self { by_group, group_of_monkey }
    }

    pub fn remainders_of(&self, level: u64) -> Remainders {
        self.by_group.iter().map(|modulus| level % modulus).collect()
    }

    pub fn apply(&self, operation: Operation, worry: &mut Remainders) {
        for (remainder, &modulus) in worry.iter_mut().zip(&self.by_group) {
            let raised = operation.apply(u128::from(*remainder));
            *remainder = (raised % u128::from(modulus)) as u64;
        }
    }

    /// The remainder that passes this monkey's test just when the whole level would.
    pub fn remainder_for(&self, monkey: usize, worry: &Remainders) -> u64 {
        worry[self.group_of_monkey[monkey]]
    }
}

/// The least common multiple, if it fits.
fn checked_lcm(a: u64, b: u64) -> Option<u64> {
    a.checked_mul(b / gcd(a, b))
}
