//! The arithmetic that all kinds of points share.

/// Makes a struct of `i64` coordinates a vector: it adds, subtracts, scales, sums and prints.
macro_rules! arithmetic {
    ($point:ident { $($axis:ident),+ }) => {
        impl $point {
            /// The point whose coordinates are all zero.
            pub const ORIGIN: Self = Self { $($axis: 0),+ };

            /// The point with these coordinates.
            #[inline]
            pub const fn new($($axis: i64),+) -> Self {
                Self { $($axis),+ }
            }
        }

        impl std::ops::Add for $point {
            type Output = Self;
            #[inline]
            fn add(self, other: Self) -> Self {
                Self { $($axis: self.$axis + other.$axis),+ }
            }
        }

        impl std::ops::Sub for $point {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                Self { $($axis: self.$axis - other.$axis),+ }
            }
        }

        impl std::ops::Mul<i64> for $point {
            type Output = Self;
            #[inline]
            fn mul(self, factor: i64) -> Self {
                Self { $($axis: self.$axis * factor),+ }
            }
        }

        /// Rounds each coordinate toward zero.
        impl std::ops::Div<i64> for $point {
            type Output = Self;
            #[inline]
            fn div(self, divisor: i64) -> Self {
                Self { $($axis: self.$axis / divisor),+ }
            }
        }

        impl std::ops::Neg for $point {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self {
                Self::ORIGIN - self
            }
        }

        impl<T> std::ops::AddAssign<T> for $point where Self: std::ops::Add<T, Output = Self> {
            fn add_assign(&mut self, other: T) {
                *self = *self + other;
            }
        }

        impl<T> std::ops::SubAssign<T> for $point where Self: std::ops::Sub<T, Output = Self> {
            fn sub_assign(&mut self, other: T) {
                *self = *self - other;
            }
        }

        impl std::iter::Sum for $point {
            fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
                points.fold(Self::ORIGIN, |sum, point| sum + point)
            }
        }

        impl<'a> std::iter::Sum<&'a Self> for $point {
            fn sum<I: Iterator<Item = &'a Self>>(points: I) -> Self {
                points.copied().sum()
            }
        }

        /// The coordinates with commas between them, as puzzles want them in answers.
        impl std::fmt::Display for $point {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(&[$(self.$axis.to_string()),+].join(","))
            }
        }
    };
}

pub(super) use arithmetic;
