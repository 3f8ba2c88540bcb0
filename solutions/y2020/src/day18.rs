//! Operation Order: add up the values of some expressions, where `+` and `*` go strictly from left
//! to right (part 1), or `+` goes before `*` (part 2).
//!
//! An expression is read as a flat chain of operands, so the parser knows no precedence, and each part
//! folds the chain in its own way.

mod inputs;

use aoc_core::prelude::*;

enum Expression {
    Number(u128),
    /// The first operand, and each further one with the operator before it.
    Chain(Box<Self>, Vec<(u8, Self)>),
}

use Expression::{Chain, Number};

#[input]
fn homework(text: &str) -> Result<Vec<Expression>> {
    parse!(
        text,
        lines(chain),
        chain = "{first:operand}{rest:operation...}" => Chain(Box::new(first), rest),
        operation = " {:[+*]} {:operand}",
        operand = one_of("{number:digits}" => Number(number), "({:chain})")
    )
}

fn left_to_right(expression: &Expression) -> u128 {
    match expression {
        Number(number) => *number,
        Chain(first, rest) => {
            rest.iter().fold(left_to_right(first), |value, (operator, operand)| match operator {
                b'+' => value + left_to_right(operand),
                _ => value * left_to_right(operand),
            })
        }
    }
}

/// The chain is a product of sums, and each `*` closes a sum.
fn sums_first(expression: &Expression) -> u128 {
    match expression {
        Number(number) => *number,
        Chain(first, rest) => {
            let mut product = 1;
            let mut sum = sums_first(first);
            for (operator, operand) in rest {
                if *operator == b'*' {
                    product *= sum;
                    sum = 0;
                }
                sum += sums_first(operand);
            }
            product * sum
        }
    }
}

#[day(18, part = 1, answer = 2538312509, with(value = left_to_right))]
#[example(answer = 290)]
#[day(18, part = 2, answer = 9926562034, with(value = sums_first))]
#[example(answer = 570)]
fn total(homework: &[Expression], value: fn(&Expression) -> u128) -> u128 {
    homework.iter().map(value).sum()
}
