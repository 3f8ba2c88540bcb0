//! What a register holds, in terms of the digits: for instance `20 * digit[0] + digit[3] + 147`.

use std::array::from_fn;

use super::DIGITS;
use super::alu::Span;

/// A constant, plus each digit times its weight.
#[derive(Clone, Copy, PartialEq)]
pub struct Formula {
    pub weights: [i64; DIGITS],
    pub constant: i64,
}

impl Formula {
    pub fn number(constant: i64) -> Self {
        Self { weights: [0; DIGITS], constant }
    }

    pub fn digit(place: usize) -> Self {
        let mut formula = Self::number(0);
        formula.weights[place] = 1;
        formula
    }

    /// Its value, if that depends on no digit.
    pub fn value(&self) -> Option<i64> {
        self.weights.iter().all(|&weight| weight == 0).then_some(self.constant)
    }

    pub fn span(&self) -> Span {
        let mut span = Span::exactly(self.constant);
        for &weight in self.weights.iter().filter(|&&weight| weight != 0) {
            span.low += weight.min(9 * weight);
            span.high += weight.max(9 * weight);
        }
        span
    }

    pub fn plus(&self, other: &Self) -> Self {
        let weights = from_fn(|place| self.weights[place] + other.weights[place]);
        Self { weights, constant: self.constant + other.constant }
    }

    pub fn times(&self, factor: i64) -> Self {
        let weights = self.weights.map(|weight| weight * factor);
        Self { weights, constant: self.constant * factor }
    }

    /// The quotient and the remainder, if they are formulas too.
    ///
    /// By 20, the example above has the quotient `digit[0] + 7` and the remainder `digit[3] + 7`. That is right for
    /// all digits, since this remainder stays below 20.
    pub fn divide(&self, divisor: i64) -> Option<(Self, Self)> {
        if divisor <= 0 || self.span().low < 0 {
            return None;
        }
        let weights = self.weights.map(|weight| weight % divisor);
        let mut remainder = Self { weights, constant: self.constant };
        let laps = remainder.span().low.div_euclid(divisor);
        remainder.constant -= laps * divisor;
        let weights = self.weights.map(|weight| weight / divisor);
        let quotient = Self { weights, constant: laps };
        (remainder.span().high < divisor).then_some((quotient, remainder))
    }
}
