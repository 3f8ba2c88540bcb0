//! Integers in three bases, floats, and `ints`.

use std::any::type_name;
use std::num::NonZeroUsize;
use std::str::FromStr;

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{opt, recognize};

use super::digits::{digit, digit_by_digit, long_decimal, short_decimal};
use super::failure::Expected;
use super::layout::without_trailing_blanks;
use super::symbols::digit_symbols;
use super::{FATAL, Input, Items, MISS, Readable, Room, Scanner, Scope, Step, Stop, place};

/// What `digits`, `hex`, `bin` and `ints` can give.
#[diagnostic::on_unimplemented(
    message = "`digits`, `hex`, `bin` and `ints` read integers, and `{Self}` is not an integer type",
    label = "this has to give `{Self}`"
)]
pub trait Integer: Sized + TryFrom<u128> + TryFrom<i128> {
    const SIGNED: bool;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Integer for $integer {
            const SIGNED: bool = <$integer>::MIN != 0;
        }

        impl<'t> Readable<'t> for $integer {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn read(scanner: &Scanner<'t>, input: Input<'t>) -> Step<'t, Self> {
                scanner.integer::<Self, 10>(input)
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! floats {
    ($($float:ty)*) => {$(
        impl<'t> Readable<'t> for $float {
            fn read(scanner: &Scanner<'t>, input: Input<'t>) -> Step<'t, Self> {
                scanner.float(input, Self::is_finite)
            }
        }
    )*};
}

floats!(f32 f64);

impl<'t> Scanner<'t> {
    /// Blanks, a sign and all the digits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn integer<T: Integer, const BASE: u32>(&self, input: Input<'t>) -> Step<'t, T> {
        let is_digit = |byte: &u8| digit::<BASE>(*byte).is_some();
        let (digits, negative) = match input {
            [first, ..] if is_digit(first) => (input, false),
            [b'-', first, ..] if T::SIGNED && is_digit(first) => (&input[1..], true),
            // Neither a blank nor a sign: the quick way out for an alternative of `one_of`.
            [b'.'..=u8::MAX | b'\n', ..] => {
                return Err(self.miss(input, expected_integer(BASE, &[])));
            }
            _ => {
                let digits = self.after_blanks_and_sign(input, BASE, T::SIGNED).ok_or(MISS)?;
                (digits, T::SIGNED && input[input.len() - digits.len() - 1] == b'-')
            }
        };
        let short =
            if BASE == 10 { short_decimal(digits) } else { Some(digit_by_digit::<BASE>(digits)) };
        self.number::<T, BASE>(digits, negative, short)
    }

    fn after_blanks_and_sign(
        &self,
        input: Input<'t>,
        base: u32,
        signed: bool,
    ) -> Option<Input<'t>> {
        let start = self.skip_blanks(input);
        let digits = match start {
            [b'-', digits @ ..] if signed => digits,
            [b'+', digits @ ..] => digits,
            _ => start,
        };
        if digits.first().is_some_and(|&first| char::from(first).is_digit(base)) {
            return Some(digits);
        }
        self.miss(start, expected_integer(base, start));
        None
    }

    /// `digits`
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn digits<T: Integer>(&self, input: Input<'t>) -> Step<'t, T> {
        self.symbol(input, digit_symbols())?;
        self.number::<T, 10>(input, false, Some(digit_by_digit::<10>(input)))
    }

    /// The number that `digits` starts with. `short` is its magnitude and length, if they are known.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn number<T: Integer, const BASE: u32>(
        &self,
        digits: Input<'t>,
        negative: bool,
        short: Option<(u64, usize)>,
    ) -> Step<'t, T> {
        if let Some((magnitude, length)) = short
            && let Some(value) = fitting::<T, BASE>((magnitude, length), negative)
        {
            return Ok((&digits[length..], value));
        }
        let (value, length) = self.long_number::<T, BASE>(digits, negative).ok_or(FATAL)?;
        Ok((&digits[length.get()..], value))
    }

    /// `None` if the parse is over.
    #[inline(never)]
    fn long_number<T: Integer, const BASE: u32>(
        &self,
        digits: Input<'t>,
        negative: bool,
    ) -> Option<(T, NonZeroUsize)> {
        let long = if BASE == 10 { long_decimal(digits) } else { digit_by_digit::<BASE>(digits) };
        let length = NonZeroUsize::new(long.1)?;
        let value = fitting::<T, BASE>(long, negative).or_else(|| {
            self.spend(digits, length.get()).ok()?;
            let magnitude = u128::from_str_radix(self.piece(digits, length.get()), BASE).ok();
            let value = magnitude.and_then(|magnitude| with_sign(magnitude, negative));
            if value.is_none() {
                self.overflow(
                    &self.body[place(digits) - place(self.body) - usize::from(negative)..],
                    type_name::<T>(),
                );
            }
            value
        });
        Some((value?, length))
    }

    #[cold]
    fn overflow(&self, start: Input<'t>, name: &str) -> Stop {
        self.abort(start, &format_args!("this number does not fit in {name}"))
    }

    /// nom's own float would take the first dot of `1..2`, and refuse the `3` of `3east`.
    fn float<T: FromStr + Copy>(&self, input: Input<'t>, is_finite: fn(T) -> bool) -> Step<'t, T> {
        let start = self.skip_blanks(input);
        let sign = || opt(one_of::<_, _, ()>("+-"));
        let fraction = || (char('.'), digit1);
        let mantissa = alt((recognize((digit1, opt(fraction()))), recognize(fraction())));
        let exponent = opt((one_of("eE"), sign(), digit1));
        let Ok((rest, number)) = recognize((sign(), mantissa, exponent)).parse(start) else {
            return Err(self.miss(start, Expected::thing("a number")));
        };
        self.spend_if_long(start, number.len())?;
        match self.piece(start, number.len()).parse() {
            Ok(value) if is_finite(value) => Ok((rest, value)),
            _ => Err(self.overflow(start, type_name::<T>())),
        }
    }

    /// `ints`
    #[inline]
    pub fn ints<I: Items<Item: Integer>>(
        &self,
        input: Input<'t>,
        scope: Scope,
        room: &Room,
    ) -> Step<'t, I> {
        let mut values = I::default();
        let (mut rest, mut previous) = (input, b' ');
        loop {
            match rest {
                [b'0'..=b'9', ..] => {
                    let minus = || &input[input.len() - rest.len() - 1..];
                    let negative =
                        previous == b'-' && !self.byte_before(minus()).is_ascii_alphanumeric();
                    let (after, value) =
                        self.number::<_, 10>(rest, negative, short_decimal(rest))?;
                    values.push(rest, value, room);
                    rest = after;
                }
                [b'\n', ..] if self.next_line_within(rest, scope).is_none() => break,
                [b'\n', ..] if scope == Scope::Text => {
                    (rest, previous) = (self.skip_blank_lines(rest), b'\n')
                }
                [other, after @ ..] => (rest, previous) = (after, *other),
                [] => break,
            }
        }
        let length = without_trailing_blanks(&input[..input.len() - rest.len()]).len();
        self.spend_if_long(input, length)?;
        values.note(room);
        Ok((&input[length..], values))
    }
}

/// Counting the digits afterwards is cheaper than checking each for overflow.
#[inline]
fn fitting<T: Integer, const BASE: u32>(
    (magnitude, length): (u64, usize),
    negative: bool,
) -> Option<T> {
    let has_not_wrapped = length <= const { u64::MAX.ilog(BASE as u64) as usize };
    with_sign(magnitude.into(), negative).filter(|_| has_not_wrapped)
}

#[inline]
fn with_sign<T: Integer>(magnitude: u128, negative: bool) -> Option<T> {
    if negative {
        T::try_from(0_i128.checked_sub_unsigned(magnitude)?).ok()
    } else {
        T::try_from(magnitude).ok()
    }
}

#[inline]
fn expected_integer(base: u32, found: Input<'_>) -> Expected {
    Expected::thing(match (base, found) {
        (2, _) => "a binary integer",
        (16, _) => "a hexadecimal integer",
        (_, [b'-', b'0'..=b'9', ..]) => "an integer that is not negative",
        _ => "an integer",
    })
}
