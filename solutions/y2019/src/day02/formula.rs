//! Runs the program once with the noun and the verb left open, and a formula in each cell.

/// No formula holds a larger number, so that none overflows.
const LARGEST: i64 = 1 << 30;

/// `per_noun * noun + per_verb * verb + constant`.
#[derive(Clone, Copy)]
pub struct Formula {
    per_noun: i64,
    per_verb: i64,
    constant: i64,
}

impl Formula {
    fn new(per_noun: i64, per_verb: i64, constant: i64) -> Option<Self> {
        let is_small =
            [per_noun, per_verb, constant].iter().all(|term| (-LARGEST..LARGEST).contains(term));
        is_small.then_some(Self { per_noun, per_verb, constant })
    }

    pub fn at(self, noun: i64, verb: i64) -> i64 {
        self.per_noun * noun + self.per_verb * verb + self.constant
    }

    /// Its value, if that is the same for every noun and verb.
    fn fixed(self) -> Option<i64> {
        (self.per_noun == 0 && self.per_verb == 0).then_some(self.constant)
    }

    fn plus(self, other: Self) -> Option<Self> {
        Self::new(
            self.per_noun + other.per_noun,
            self.per_verb + other.per_verb,
            self.constant + other.constant,
        )
    }

    /// A product is linear only if one side is fixed.
    fn times(self, other: Self) -> Option<Self> {
        let (open, factor) = match other.fixed() {
            Some(factor) => (self, factor),
            None => (other, self.fixed()?),
        };
        Self::new(open.per_noun * factor, open.per_verb * factor, open.constant * factor)
    }
}

/// The formula of the program's result, if there is one.
pub fn of(program: &[i64]) -> Option<Formula> {
    // A cell of `None` has no known formula. That does no harm unless its value is needed.
    let mut cells: Vec<Option<Formula>> =
        program.iter().map(|&value| Formula::new(0, 0, value)).collect();
    cells[1] = Formula::new(1, 0, 0);
    cells[2] = Formula::new(0, 1, 0);

    let mut pointer = 0;
    loop {
        let cell = |address: usize| cells.get(address).copied().flatten();
        let number = |place: usize| usize::try_from(cell(pointer + place)?.fixed()?).ok();
        let operands = number(1).and_then(cell).zip(number(2).and_then(cell));
        let result = match number(0)? {
            1 => operands.and_then(|(a, b)| a.plus(b)),
            2 => operands.and_then(|(a, b)| a.times(b)),
            99 => return cells[0],
            _ => return None,
        };
        let target = number(3)?;
        *cells.get_mut(target)? = result;
        pointer += 4;
    }
}
