//! Sending one answer, and acting on whatever comes back. The puzzle's page is read at most once.

use std::path::Path;
use std::time::Duration;

use super::candidate::{Candidate, SAME_AS_PART_ONE};
use crate::site::guesses::Guesses;
use crate::site::verdict::{Response, Verdict};
use crate::site::{Blame, Failure, Judge, Sent};
use crate::{Error, Result};

/// How often an answer that came too soon is sent in all.
const TRIES: usize = 3;
/// For a "too soon" that names no time.
const USUAL_WAIT: Duration = Duration::from_secs(60);

/// What the caller hears of on the way.
pub(crate) enum Event<'a> {
    /// Another command is sending an answer, and comes first.
    Queued,
    /// The site takes no answer before this moment, for which the caller waits.
    NextTurn(Duration),
    /// No verdict came, so the puzzle's page is read.
    NoVerdict(&'a Error),
}

#[derive(Debug, PartialEq)]
pub(crate) enum Outcome {
    Right,
    AcceptedBefore,
    Wrong {
        verdict: Verdict,
        /// It is right for another account's input.
        is_anothers: bool,
        /// The greatest number that was too low, and the least that was too high.
        bounds: (Option<i128>, Option<i128>),
        wait: Option<Duration>,
    },
    /// It was not sent, for this reason.
    HeldBack(String),
    /// The site has accepted this other answer.
    SolvedOtherwise(String),
    /// Part 2, before part 1 is solved.
    Locked,
    /// The site takes no answer to the part, though its page shows the part and no answer.
    Closed,
    /// The site said so each of so many times.
    TooSoon(usize),
    UnknownReply(String),
    /// No verdict came, and the page does not show it as accepted.
    NotAccepted,
    /// No verdict came, and the page could not be read either.
    Unsure {
        cause: String,
        may_be_token: bool,
    },
}

/// `folder` holds the inputs, and with them the guesses.
pub(crate) fn submit(
    site: &impl Judge,
    folder: &Path,
    candidate: &Candidate,
    force: bool,
    mut tell: impl FnMut(Event),
) -> Result<Outcome> {
    let _turn = Guesses::lock(folder, || tell(Event::Queued))?;
    let guesses = Guesses::read(folder, candidate.date, candidate.part)?;
    let mut exchange = Exchange { site, candidate, guesses };
    if !force && let Some(outcome) = exchange.known_outcome(folder)? {
        return Ok(outcome);
    }
    exchange.send(tell)
}

struct Exchange<'a, J> {
    site: &'a J,
    candidate: &'a Candidate,
    guesses: Guesses,
}

impl<J: Judge> Exchange<'_, J> {
    /// The outcome, if sending would be a wasted guess.
    fn known_outcome(&mut self, folder: &Path) -> Result<Option<Outcome>> {
        let Candidate { date, part, answer, .. } = self.candidate;
        let is_open = self.guesses.accepted().is_none() && self.guesses.disproof(answer).is_none();
        let was_lost = is_open && self.guesses.was_lost(answer, self.site.account());
        if was_lost {
            self.read_page()?;
        }
        if let Some(outcome) = self.solved_before() {
            return Ok(Some(outcome));
        }
        let first = Guesses::read(folder, *date, 1)?.accepted().map(str::to_owned);
        let first = first.or_else(|| self.site.first_answer_seen(*date));
        let is_first = *part == 2 && !self.candidate.is_last_star && first.as_ref() == Some(answer);
        let lost = "it may have been sent already, and the site has not accepted it";
        let reason = (self.candidate.objection.clone())
            .or_else(|| is_first.then(|| SAME_AS_PART_ONE.to_owned()))
            .or_else(|| self.guesses.disproof(answer))
            .or_else(|| was_lost.then(|| lost.to_owned()));
        Ok(reason.map(Outcome::HeldBack))
    }

    fn send(&mut self, mut tell: impl FnMut(Event)) -> Result<Outcome> {
        let Candidate { date, part, answer, .. } = self.candidate;
        for _ in 0..TRIES {
            tell(Event::NextTurn(self.guesses.next_turn()));
            self.guesses.announce(answer)?;
            match self.site.submit(*date, *part, answer) {
                Sent::Answered(Response { verdict: Verdict::TooSoon, wait, .. }) => {
                    self.guesses.add(answer, Verdict::TooSoon, wait.or(Some(USUAL_WAIT)))?;
                }
                Sent::Answered(response) if response.verdict == Verdict::Unknown => {
                    self.guesses.withdraw()?;
                    return self.unjudged(response);
                }
                Sent::Answered(response) => return self.judged(&response),
                Sent::Failed(error) => {
                    self.guesses.withdraw()?;
                    return Err(error);
                }
                Sent::Lost(failure) => {
                    tell(Event::NoVerdict(&failure.error));
                    return self.lost(failure.blame);
                }
            }
        }
        Ok(Outcome::TooSoon(TRIES))
    }

    fn judged(&mut self, response: &Response) -> Result<Outcome> {
        let &Response { verdict, is_anothers, wait, .. } = response;
        self.guesses.add(&self.candidate.answer, verdict, wait)?;
        Ok(match verdict {
            Verdict::Right => Outcome::Right,
            _ => Outcome::Wrong { verdict, is_anothers, bounds: self.guesses.bounds(), wait },
        })
    }

    fn unjudged(&mut self, response: Response) -> Result<Outcome> {
        if !response.is_wrong_level {
            return Ok(Outcome::UnknownReply(response.text));
        }
        let has_part = self.read_page()?;
        Ok(self.solved_before().unwrap_or(if has_part { Outcome::Closed } else { Outcome::Locked }))
    }

    /// The answer is not sent again, as it may have been judged.
    fn lost(&mut self, blame: Blame) -> Result<Outcome> {
        let answer = &self.candidate.answer;
        match self.read_page() {
            Ok(_) => match self.solved_before() {
                Some(Outcome::AcceptedBefore) => {
                    self.guesses.withdraw()?;
                    Ok(Outcome::Right)
                }
                outcome => {
                    self.guesses.add_lost(answer, None)?;
                    Ok(outcome.unwrap_or(Outcome::NotAccepted))
                }
            },
            // The site judges nothing for a token that it does not know.
            Err(Failure { error, blame: Blame::Token }) => {
                self.guesses.withdraw()?;
                Err(error)
            }
            Err(Failure { error, .. }) => {
                let may_be_token = blame == Blame::TokenOrSite;
                self.guesses.add_lost(answer, may_be_token.then(|| self.site.account()))?;
                Ok(Outcome::Unsure { cause: error.to_string(), may_be_token })
            }
        }
    }

    /// Remembers the answer that the puzzle's page shows as accepted. Tells whether the page shows the part at all.
    fn read_page(&mut self) -> Result<bool, Failure> {
        let (page, part) = (self.site.page(self.candidate.date)?, self.candidate.part);
        if let Some(accepted) =
            page.answer(part).filter(|&answer| self.guesses.accepted() != Some(answer))
        {
            self.guesses.add(accepted, Verdict::Right, None)?;
        }
        Ok(page.parts >= part.into())
    }

    fn solved_before(&self) -> Option<Outcome> {
        self.guesses.accepted().map(|accepted| match accepted == self.candidate.answer {
            true => Outcome::AcceptedBefore,
            false => Outcome::SolvedOtherwise(accepted.to_owned()),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::date::Date;
    use crate::site::page::Page;

    /// What the site does with its next request, which must be of that kind.
    enum Step {
        Says(&'static str),
        Loses(Blame),
        Shows(Option<&'static str>),
        PageFails(Blame),
    }

    struct Script {
        account: &'static str,
        steps: RefCell<std::vec::IntoIter<Step>>,
    }

    impl Judge for Script {
        fn submit(&self, _: Date, _: u8, _: &str) -> Sent {
            match self.steps.borrow_mut().next() {
                Some(Step::Says(text)) => Sent::Answered(Response::parse(text)),
                Some(Step::Loses(blame)) => Sent::Lost(Failure { error: "lost".into(), blame }),
                _ => panic!("an answer was sent out of turn"),
            }
        }

        fn page(&self, _: Date) -> Result<Page, Failure> {
            match self.steps.borrow_mut().next() {
                Some(Step::Shows(answer)) => {
                    let mut page = Page::default();
                    (page.parts, page.answers[0]) = (1, answer.map(str::to_owned));
                    Ok(page)
                }
                Some(Step::PageFails(blame)) => Err(Failure { error: "no page".into(), blame }),
                _ => panic!("the page was read out of turn"),
            }
        }

        fn account(&self) -> &str {
            self.account
        }

        fn first_answer_seen(&self, _: Date) -> Option<String> {
            None
        }
    }

    struct User {
        folder: tempfile::TempDir,
        account: &'static str,
        force: bool,
    }

    impl User {
        fn new() -> Self {
            Self { folder: tempfile::tempdir().unwrap(), account: "first", force: false }
        }

        /// The site gets just these requests.
        fn submits(&self, part: u8, answer: &str, steps: Vec<Step>) -> Option<Outcome> {
            let (date, answer) = (Date { year: 2030, day: 1 }, answer.to_owned());
            let candidate = Candidate { date, part, answer, is_last_star: false, objection: None };
            let site = Script { account: self.account, steps: RefCell::new(steps.into_iter()) };
            let outcome = submit(&site, self.folder.path(), &candidate, self.force, |_| ());
            assert_eq!(site.steps.borrow().len(), 0, "a request was not made");
            outcome.ok()
        }
    }

    use Step::*;
    const RIGHT: Step = Says("That's the right answer");
    const WRONG_LEVEL: Step = Says("You don't seem to be solving the right level");

    fn is_held_back(outcome: Option<Outcome>, words: &str) -> bool {
        matches!(outcome, Some(Outcome::HeldBack(reason)) if reason.contains(words))
    }

    #[test]
    fn a_lost_answer_is_held_back_and_no_command_reads_the_page_twice() {
        let user = User::new();
        let lost = || vec![Loses(Blame::Other), Shows(None)];
        assert_eq!(user.submits(1, "7", lost()), Some(Outcome::NotAccepted));
        assert_eq!(user.submits(1, "8", lost()), Some(Outcome::NotAccepted));
        assert!(is_held_back(user.submits(1, "7", vec![Shows(None)]), "may have been sent"));
        let solved = user.submits(1, "9", vec![WRONG_LEVEL, Shows(Some("8"))]);
        assert_eq!(solved, Some(Outcome::SolvedOtherwise("8".to_owned())));
        assert_eq!(user.submits(1, "8", vec![]), Some(Outcome::AcceptedBefore));
    }

    #[test]
    fn an_answer_that_a_dead_token_lost_costs_nothing() {
        let user = User::new();
        assert_eq!(user.submits(1, "7", vec![Loses(Blame::Other), PageFails(Blame::Token)]), None);
        assert_eq!(user.submits(1, "7", vec![RIGHT]), Some(Outcome::Right));
    }

    #[test]
    fn only_an_answer_that_the_token_may_have_lost_is_free_with_another_token() {
        let mut user = User::new();
        for (answer, blame) in [("7", Blame::TokenOrSite), ("8", Blame::Other)] {
            let outcome = user.submits(1, answer, vec![Loses(blame), PageFails(blame)]);
            assert!(matches!(outcome, Some(Outcome::Unsure { .. })));
        }
        assert!(is_held_back(user.submits(1, "7", vec![Shows(None)]), "may have been sent"));
        user.account = "second";
        assert!(is_held_back(user.submits(1, "8", vec![Shows(None)]), "may have been sent"));
        assert_eq!(user.submits(1, "7", vec![RIGHT]), Some(Outcome::Right));
    }

    #[test]
    fn the_first_parts_answer_is_sent_for_the_second_only_by_force() {
        let mut user = User::new();
        assert_eq!(user.submits(2, "6", vec![WRONG_LEVEL, Shows(None)]), Some(Outcome::Locked));
        user.submits(1, "7", vec![RIGHT]);
        assert!(is_held_back(user.submits(2, "7", vec![]), "part 1's answer"));
        user.force = true;
        assert_eq!(user.submits(2, "7", vec![RIGHT]), Some(Outcome::Right));
    }

    #[test]
    fn too_soon_is_tried_three_times() {
        let steps = [(); 3].map(|()| Says("You gave an answer too recently"));
        assert_eq!(User::new().submits(1, "7", steps.into()), Some(Outcome::TooSoon(3)));
    }
}
