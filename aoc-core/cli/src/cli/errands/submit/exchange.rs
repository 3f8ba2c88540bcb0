//! Sending one answer, and acting on whatever comes back.

use std::time::Duration;

use super::candidate::Candidate;
use crate::Error;
use crate::cli::context::{Context, Exit, Failure};
use crate::cli::errands::{countdown, record};
use crate::cli::terminal::{self, BAD, GOOD, printable};
use crate::errands::editing::record::Answer;
use crate::errands::site::calendar::clock_face;
use crate::errands::site::guesses::Guesses;
use crate::errands::site::verdict::{Response, Verdict};
use crate::errands::site::{Client, Sent};
use crate::files::Kind;

/// How often an answer that came too soon is sent in all.
const TRIES: usize = 3;
/// For a "too soon" that names no time.
const USUAL_WAIT: Duration = Duration::from_secs(60);

struct Exchange<'a> {
    context: &'a Context,
    client: &'a Client,
    candidate: &'a Candidate,
    guesses: Guesses,
}

pub(super) fn submit(
    context: &Context,
    client: &Client,
    candidate: &Candidate,
    force: bool,
) -> Exit {
    let folder = &context.project.inputs;
    let _turn =
        Guesses::lock(folder, || terminal::note("waiting for another `aoc submit` to end"))?;
    let guesses = Guesses::read(folder, candidate.date, candidate.part)?;
    let mut exchange = Exchange { context, client, candidate, guesses };
    if exchange.guesses.is_unsettled() {
        exchange.consult_page()?;
    }
    if !force {
        if let Some(accepted) = exchange.guesses.accepted() {
            return exchange.solved_before(accepted);
        }
        if let Some(reason) = candidate.objection(&exchange.guesses) {
            let answer = &candidate.answer;
            let answer = if answer.contains('\n') {
                format!("\n{answer}\n")
            } else {
                format!(" `{answer}` ")
            };
            return fail(format!(
                "the answer{answer}was not sent, as {reason}. --force sends it anyway"
            ));
        }
    }
    exchange.send()
}

impl Exchange<'_> {
    fn send(&mut self) -> Exit {
        let Candidate { date, part, answer, .. } = self.candidate;
        for _ in 0..TRIES {
            countdown::until(self.guesses.next_turn(), "the site takes the next answer");
            self.guesses.announce(answer)?;
            match self.client.submit(*date, *part, answer) {
                Sent::Answered(Response { verdict: Verdict::TooSoon, wait, .. }) => {
                    self.guesses.add(answer, Verdict::TooSoon, wait.or(Some(USUAL_WAIT)))?;
                }
                Sent::Answered(response) if response.verdict == Verdict::Unknown => {
                    self.guesses.withdraw()?;
                    return self.unjudged(&response);
                }
                Sent::Answered(response) => return self.judged(&response),
                Sent::Failed(error) => {
                    self.guesses.withdraw()?;
                    return Err(error.into());
                }
                Sent::Lost(error) => return self.lost(&error),
            }
        }
        fail(format!(
            "the site said {TRIES} times that it is too soon, and has not judged the answer"
        ))
    }

    fn judged(&mut self, response: &Response) -> Exit {
        self.guesses.add(&self.candidate.answer, response.verdict, response.wait)?;
        let hint = match response.verdict {
            Verdict::Right => return self.right("right"),
            Verdict::TooHigh => ": too high",
            Verdict::TooLow => ": too low",
            _ => "",
        };
        terminal::result(format_args!("{} is {BAD}wrong{hint}{BAD:#}", self.subject()))?;
        if response.is_anothers {
            terminal::note(
                "it is right for someone else's input: check that your input and token are of one account",
            );
        }
        if let (Some(low), Some(high)) = self.guesses.bounds() {
            terminal::note(format_args!("the answer is above {low} and below {high}"));
        }
        if let Some(wait) = response.wait {
            terminal::note(format_args!("the site takes the next answer in {}", clock_face(wait)));
        }
        Err(Failure::Reported)
    }

    fn unjudged(&mut self, response: &Response) -> Exit {
        if !response.is_wrong_level {
            let text: String = response.text.chars().take(1000).collect();
            return fail(format!(
                "the site's reply is of an unknown kind, so nothing was recorded:\n{text}"
            ));
        }
        let has_part = self.consult_page()?;
        let Candidate { date, part, .. } = self.candidate;
        match self.guesses.accepted() {
            Some(accepted) => self.solved_before(accepted),
            None if self.candidate.is_last_star() && has_part => {
                fail("the last star is yours already, or it waits for all the others".to_owned())
            }
            None if has_part => fail(format!(
                "the site takes no answer to {date} part {part}, and its page shows none"
            )),
            None => fail(format!("{date} part 2 is still locked: solve part 1 first")),
        }
    }

    /// The answer is not sent again, as it may have been judged.
    fn lost(&mut self, error: &Error) -> Exit {
        self.guesses.add(&self.candidate.answer, Verdict::Unknown, None)?;
        terminal::warning(format_args!("{error}. Reading the puzzle's page for the outcome"));
        self.consult_page()?;
        match self.guesses.accepted() {
            Some(accepted) if accepted == self.candidate.answer => self.right("right"),
            Some(accepted) => self.solved_before(accepted),
            None => fail("the site has not accepted the answer: it is wrong, or it never arrived. --force sends it again".to_owned()),
        }
    }

    /// Remembers the answer that the puzzle's page shows as accepted. Tells whether the page shows the part at all.
    fn consult_page(&mut self) -> Exit<bool> {
        let page = self.client.page(self.candidate.date)?;
        let part = self.candidate.part;
        if let Some(accepted) =
            page.answer(part).filter(|&answer| self.guesses.accepted() != Some(answer))
        {
            self.guesses.add(accepted, Verdict::Right, None)?;
        }
        Ok(page.parts >= part.into())
    }

    fn solved_before(&self, accepted: &str) -> Exit {
        let Candidate { date, part, answer, .. } = self.candidate;
        if accepted == answer {
            return self.right("right, and was accepted before");
        }
        fail(format!(
            "{date} part {part} is solved already: the site accepted {accepted}, not {answer}"
        ))
    }

    fn right(&self, verdict: &str) -> Exit {
        let &Candidate { date, part, ref answer, solver, .. } = self.candidate;
        if self.candidate.is_last_star() {
            return Ok(terminal::result(format_args!(
                "{date} part 2: {GOOD}the last star is yours{GOOD:#}"
            ))?);
        }
        terminal::result(format_args!("{} is {GOOD}{verdict}{GOOD:#}", self.subject()))?;
        let answer = Answer { date, part, text: answer, input: Kind::Personal, solver };
        if let Err(error) = record::write(self.context, answer, false) {
            let (year, day) = (date.year, date.day);
            terminal::warning(format_args!(
                "the answer is not recorded: {error}. Try `aoc record {year} {day} {part} --from-site`"
            ));
        }
        Ok(())
    }

    fn subject(&self) -> String {
        let Candidate { date, part, answer, .. } = self.candidate;
        format!("{date} part {part}: {}", printable(answer))
    }
}

fn fail(message: String) -> Exit {
    Err(Error::new(message).into())
}
