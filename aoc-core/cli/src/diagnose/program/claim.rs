//! Which of the values that a program prints is one part's answer, and on what ground.
//!
//! A wrong choice would accuse a right program. So the weaker the ground, the more must speak for the place: it must
//! stand where results do, and on the proper side of the other part.

use std::cmp::Reverse;

use super::candidate::Candidate;
use super::place::Among;
use super::sample::{Sample, is_always_somewhere};

/// The weakest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ground {
    /// It is what the program ends with, and nothing that it prints is ever right.
    Last,
    /// It stands next to the other part's answer, and is printed in the same way.
    Beside,
    /// It has the size of the answer.
    Near,
    SometimesRight,
    MostlyRight,
    /// Its label names the part.
    Label,
    RightAtFullSize,
    AlwaysRight,
}

#[derive(Clone, Copy)]
pub(super) struct Claim<'c> {
    pub part: u8,
    pub candidate: &'c Candidate<'c>,
    pub ground: Ground,
}

impl Claim<'_> {
    pub fn hits(&self) -> usize {
        self.candidate.hits(self.part)
    }

    /// Whether the program has this part right, as far as is known.
    fn is_sound(&self) -> bool {
        self.ground >= Ground::RightAtFullSize
    }
}

/// The candidates for one part.
pub(super) struct Field<'c> {
    pub part: u8,
    /// Whether the right answer is always somewhere in the output, even if no candidate has it.
    pub is_unreadable: bool,
    is_word: bool,
    meant: Option<u8>,
    all: &'c [Candidate<'c>],
    /// Those that look like a result.
    results: Vec<&'c Candidate<'c>>,
}

impl<'c> Field<'c> {
    pub fn new(part: u8, all: &'c [Candidate<'c>], samples: &[Sample], meant: Option<u8>) -> Self {
        let mut answers = samples.iter().filter_map(|sample| sample.answer(part));
        Self {
            part,
            is_unreadable: is_always_somewhere(samples, part),
            is_word: answers.any(|answer| answer.parse::<i128>().is_err()),
            meant,
            all,
            results: all.iter().filter(|it| it.may_be_result()).collect(),
        }
    }

    /// The best one, given the `other` part's if that has been settled.
    pub fn claim(&self, other: Option<Claim>) -> Option<Claim<'c>> {
        let part = self.part;
        let claims = self.all.iter().filter_map(|candidate| {
            Some(Claim { part, candidate, ground: self.ground(candidate, other)? })
        });
        let strength = |claim: &Claim| (claim.ground, claim.hits());
        let looks = |Claim { candidate: it, .. }: &Claim| {
            let is_labelled = it.place.among != Among::Lines;
            (self.is_named(it), !it.is_trace, is_labelled, Reverse(it.distance_from_end))
        };
        claims.max_by(|a, b| {
            let nearer = || b.candidate.error(part).total_cmp(&a.candidate.error(part));
            strength(a).cmp(&strength(b)).then_with(nearer).then_with(|| looks(a).cmp(&looks(b)))
        })
    }

    fn ground(&self, it: &Candidate, other: Option<Claim>) -> Option<Ground> {
        if let Some(other) = other {
            let is_labelled_apart = self.is_named(it) && it.is_apart_from(other.candidate);
            if it.is_twin_of(other.candidate) && !is_labelled_apart {
                return None;
            }
        }
        if it.is_constant() {
            // Beside another part, a 0 is only a part that is not written yet.
            return (other.is_none() && self.is_total_of_nothing(it)).then_some(Ground::Last);
        }
        self.ground_anywhere(it).or_else(|| self.ground_at_end(it, other))
    }

    /// The grounds that hold wherever the value is printed.
    fn ground_anywhere(&self, it: &Candidate) -> Option<Ground> {
        let has_been_right = self.has_been_right(it);
        if has_been_right && it.is_always_right(self.part) {
            Some(Ground::AlwaysRight)
        } else if has_been_right && it.is_right_at_full_size(self.part) {
            Some(Ground::RightAtFullSize)
        } else if self.is_named(it) && (has_been_right || self.may_be_guessed(it)) {
            Some(Ground::Label)
        } else {
            None
        }
    }

    /// The weaker ones, as some count among the debugging lines may equal the answer on small texts.
    fn ground_at_end(&self, it: &Candidate, other: Option<Claim>) -> Option<Ground> {
        let is_prominent = it.says_total() || it.followers(&self.results) < 2;
        if !is_prominent || !it.is_usually_there() || it.named_part().is_some() {
            return None;
        }
        // The steps to a right part 2 often pass through the answer to part 1.
        let leads_to_part_2 =
            |other: Claim| other.part == 2 && other.is_sound() && !it.is_like(other.candidate);
        let is_step = self.meant != Some(self.part) && other.is_some_and(leads_to_part_2);
        let has_been_right = self.has_been_right(it) && !is_step;
        if has_been_right && it.is_mostly_right(self.part) {
            return Some(Ground::MostlyRight);
        }
        if other.is_some_and(|other| !self.is_in_order(it, other)) {
            return None;
        }
        let ends_trace = (it.is_bare() || it.may_be_result()) && !self.is_before_total(it);
        if has_been_right && (!it.is_trace || ends_trace) {
            return Some(Ground::SometimesRight);
        }
        match other {
            _ if !self.may_be_guessed(it) => None,
            Some(other) => self.ground_beside(it, other),
            None => self.ground_alone(it),
        }
    }

    /// For a result that is never right, of a program in which nothing else is either.
    fn ground_alone(&self, it: &Candidate) -> Option<Ground> {
        if it.is_near(self.part) {
            return Some(Ground::Near);
        }
        // Several results may be factors, which the author multiplies by hand.
        let is_answer = match self.results.iter().any(|it| it.says_total()) {
            true => it.says_total(),
            false => {
                let is_single = self.results.len() == 1 || self.meant == Some(self.part);
                is_single && it.followers(&self.results) == 0 && !self.is_before_total(it)
            }
        };
        (is_answer && !it.place.is_on_stderr).then_some(Ground::Last)
    }

    /// For a result that is never right, on the proper side of the `other` part.
    fn ground_beside(&self, it: &Candidate, other: Claim) -> Option<Ground> {
        let later_parts = usize::from(2 - self.part);
        if it.followers(&self.results) > later_parts {
            return None;
        }
        let ground = if it.is_near(self.part) { Ground::Near } else { Ground::Beside };
        let is_alike = it.is_like(other.candidate) && it.is_apart_from(other.candidate);
        let is_accepted = match self.meant {
            Some(part) => part == self.part,
            // The program may be right, and only print one more number. Whoever has part 2 right has had part 1 right too.
            None if other.is_sound() => {
                self.part == 2 && ground == Ground::Near && is_alike && !it.counts_lines()
            }
            None => ground == Ground::Near || (is_alike && self.results.len() <= 2),
        };
        is_accepted.then_some(ground)
    }

    fn is_named(&self, it: &Candidate) -> bool {
        it.named_part() == Some(self.part)
    }

    fn has_been_right(&self, it: &Candidate) -> bool {
        it.is_telling(self.part) && !self.results.iter().any(|later| later.overrules(it))
    }

    /// If the right answer is in the output too, only a number that calls itself the answer is preferred to it.
    fn may_be_guessed(&self, it: &Candidate) -> bool {
        it.may_be_result() && (!self.is_unreadable || (it.is_number() && it.says_answer()))
    }

    fn is_before_total(&self, it: &Candidate) -> bool {
        self.all.iter().any(|later| !later.is_trace && later.says_total() && later.comes_after(it))
    }

    /// Whether it is always 0, and is the program's only total or stands alone on its last line.
    fn is_total_of_nothing(&self, it: &Candidate) -> bool {
        let is_own = it.named_part().is_none() || self.is_named(it);
        let is_alone = self.results.iter().all(|other| !other.says_total());
        let is_total = it.says_total() || (it.is_bare() && it.distance_from_end == 0);
        is_own && is_alone && is_total && it.is_always_zero()
    }

    fn is_in_order(&self, it: &Candidate, other: Claim) -> bool {
        match self.part {
            1 => !it.comes_after(other.candidate),
            _ => !other.candidate.comes_after(it),
        }
    }

    /// Whether the program may well have this part right, in a form that we cannot read, so that `other` is no evidence.
    pub fn may_explain(&self, other: Claim) -> bool {
        let may_be_drawn = other.candidate.is_number() && self.is_word;
        match other.ground {
            _ if self.meant == Some(other.part) => false,
            Ground::Last => self.is_unreadable || may_be_drawn,
            Ground::Near => self.is_unreadable,
            _ => false,
        }
    }

    pub fn has_constant_label(&self) -> bool {
        self.all.iter().any(|it| it.named_part() == Some(self.part) && it.is_constant())
    }

    /// Whether part 1's answer stands where one would look for part 2's.
    pub fn repeats(&self, part_1: Claim) -> bool {
        let first = part_1.candidate;
        let is_echo = |it: &&Candidate| {
            it.is_twin_of(first) && it.is_apart_from(first) && it.is_like(first) && !it.is_trace
        };
        let has_its_form = self.is_word != first.is_number();
        self.part == 2
            && has_its_form
            && (self.meant == Some(2) || self.results.iter().any(is_echo))
    }

    /// Whether something that may be this part's answer stands on its side of the `other` part's.
    pub fn may_be_beside(&self, other: Claim) -> bool {
        let is_beside = |it: &Candidate| {
            let is_alike = it.is_like(other.candidate) || it.starts_like(other.candidate);
            let is_next = it.distance_from_end == other.candidate.distance_from_end + 1;
            // Whoever writes "Part 1" would not give part 2 another kind of label.
            let may_be_unnamed = it.is_bare() || other.candidate.named_part().is_none();
            match self.part {
                _ if it.counts_lines() || it.is_twin_of(other.candidate) => false,
                1 => is_alike && is_next && self.results.len() == 2,
                _ if !it.comes_after(other.candidate) => false,
                _ => is_alike || it.says_answer() || (may_be_unnamed && it.is_near(2)),
            }
        };
        self.meant != Some(other.part) && self.results.iter().any(|it| is_beside(it))
    }
}
