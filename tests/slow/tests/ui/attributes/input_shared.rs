mod empty {}

mod all {
    #[aoc_core::input]
    use super::empty::*;
}

mod one {
    #[aoc_core::input]
    use super::empty;
}

fn main() {}
