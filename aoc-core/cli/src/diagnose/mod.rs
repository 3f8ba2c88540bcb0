//! Finds a small input on which a solver, the suspect, is wrong.
//!
//! `trials` asks the `referee` and the suspect, `search` has the reducer cut texts down, and `shape` keeps it from
//! wandering off to another bug. This file takes the first look at the user's input, and checks the result.

mod clock;
pub(crate) mod lineup;
mod referee;
mod reply;
mod samples;
mod search;
mod shape;
mod solver;
mod spoiler;
mod trials;

use std::collections::BTreeSet;
use std::time::Instant;

pub(crate) use clock::{Clock, Progress};
use lineup::Lineup;
use referee::{Referee, Ruling};
pub(crate) use reply::Reply;
use reply::Way;
use search::Search;
use shape::Shape;
pub(crate) use solver::Call;
use spoiler::Secret;
use trials::Trials;

use crate::files::{InputFile, Kind};
use crate::reduce::Habit;
use crate::registry::Part;
use crate::{Result, bail, ensure};

pub(crate) struct Question {
    pub input: Option<InputFile>,
    /// Stands in for the input if there is none.
    pub stock: Option<String>,
    /// Whether to search on if the suspect is right on the input.
    pub goes_further: bool,
}

pub(crate) struct Diagnosis {
    pub on_input: OnInput,
    pub case: Option<Case>,
    pub notes: Vec<Note>,
    pub tries: usize,
}

/// How the suspect did on the user's input.
#[derive(PartialEq, Eq)]
pub(crate) enum OnInput {
    Right,
    Wrong,
    Fails(String),
    /// The suspect or the referee did not finish.
    Unknown,
    NoInput,
}

pub(crate) struct Case {
    /// With no line end at its end.
    pub text: String,
    /// `None` if there is no referee.
    pub expected: Option<String>,
    pub reply: Reply,
}

pub(crate) enum Note {
    /// It is right only if the last line has no line end.
    NoLineEnd,
    ReliesOn(Habit),
    NeedsLines(usize),
    NearlyAlwaysWrong,
}

/// # Errors
/// If there is nothing to judge: the input is none, or the suspect does not start, read its input or repeat itself.
pub(crate) fn diagnose<'a>(
    lineup: Lineup<'a>,
    question: Question,
    clock: &'a Clock<'a>,
) -> Result<Diagnosis> {
    let trials = &mut Trials::new(lineup.suspect, lineup.referee, clock);
    let mut diagnosis =
        Diagnosis { on_input: OnInput::NoInput, case: None, notes: Vec::new(), tries: 0 };
    let (mut secret, mut way) = (None, None);
    if let Some(input) = question.input {
        let text = input.text.clone()?;
        let ruling = trials.referee.rule(InputFile { kind: Kind::Personal, ..input }, trials.clock);
        let (is_late, answer) = match ruling {
            Ruling::Valid(answer) => (false, answer),
            Ruling::Late => (true, None),
            // A variant shares the suspect's `#[input]`, and perhaps its crash.
            Ruling::Refused(_) if matches!(trials.referee, Referee::Variant(_)) => {
                trials.referee = Referee::Nobody;
                (false, None)
            }
            Ruling::Refused(why) => {
                bail!("the referee does not take this for an input of the puzzle: {why}")
            }
        };
        let reply = first_look(trials, &text, answer.as_deref())?;
        way = reply.wrong_way(answer.as_deref());
        diagnosis.on_input = match reply {
            Reply::Late => OnInput::Unknown,
            _ if way.is_none() && is_late => OnInput::Unknown,
            _ if way.is_none() => OnInput::Right,
            Reply::Answer(_) => OnInput::Wrong,
            Reply::Failure(failure)
                if !failure.is_crash && matches!(trials.referee, Referee::Nobody) =>
            {
                bail!(
                    "it refuses your input, and there is no referee to say if it should: {}",
                    failure.message
                )
            }
            Reply::Failure(failure) => OnInput::Fails(failure.message),
        };
        diagnosis.notes.extend((way.is_none() && !trials.ends_line).then_some(Note::NoLineEnd));
        secret = Some(Secret { text, answer });
    }
    ensure!(
        way.is_some() || !matches!(trials.referee, Referee::Nobody),
        "there is no referee, so only a crash on your input can be cut down, and there was none. \
         For a puzzle that aoc does not solve, write the part again as a variant"
    );
    if diagnosis.on_input != OnInput::Right || question.goes_further {
        let model = secret.as_ref().map(|secret| secret.text.clone()).or(question.stock);
        search(trials, &model.unwrap_or_default(), secret, way, &mut diagnosis)?;
    }
    Ok(Diagnosis { tries: trials.clock.tries(), ..diagnosis })
}

/// The suspect's reply to a whole input, with or without the last line end as suits it best.
fn first_look(trials: &mut Trials, text: &str, expected: Option<&str>) -> Result<Reply> {
    let start = Instant::now();
    let reply = trials.reply_within(text, true, trials.clock.left() * 2 / 3)?;
    if reply.is_right(expected) || reply == Reply::Late {
        return Ok(reply);
    }
    let (time, allowed) = (start.elapsed(), trials.clock.allowed);
    if let Some(line) = expected.and_then(|answer| trials.suspect.line_that_has(answer)) {
        bail!(
            "the answer that it prints last is not this part's, but line {line} is right: add --line {line}"
        );
    }
    if time < allowed / 30 {
        check_steady(&reply, &trials.reply_afresh(text, true)?)?;
    }
    // For a slow suspect, pieces must tell whether the line end matters.
    if time < allowed / 8 {
        let bare = trials.reply_within(text, false, allowed / 4)?;
        if bare.is_right(expected) || (bare.answer().is_some() && reply.answer().is_none()) {
            trials.ends_line = false;
            return Ok(bare);
        }
        if !bare.contradicts(&reply) {
            return Ok(reply);
        }
    }
    let mut lead = 0;
    for piece in samples::pieces(trials, text, 0..2, |_| true).iter().take(6) {
        let expected = trials.expected(piece).flatten();
        for (ends_line, point) in [(true, 1), (false, -1)] {
            let reply = trials.reply_within(piece, ends_line, trials.limit(piece))?;
            lead += point * i32::from(reply.is_right(expected.as_deref()));
        }
    }
    trials.ends_line = lead >= 0;
    trials.reply_within(text, trials.ends_line, trials.clock.left() * 2 / 3)
}

/// `model` is the input that shows what is usual. If there is a `way`, the suspect is wrong on it.
fn search(
    trials: &mut Trials,
    model: &str,
    secret: Option<Secret>,
    mut way: Option<Way>,
    diagnosis: &mut Diagnosis,
) -> Result<()> {
    let ours =
        if let Referee::Ours { case, .. } = &trials.referee { Some(case.part) } else { None };
    if let (None, Some(expected)) = (&secret, trials.expected(model)) {
        way = first_look(trials, model, expected.as_deref())?.wrong_way(expected.as_deref());
    }
    let mut shape = Shape::of(model, trials);
    if let Some(way) = &way {
        shape.find_fewest_lines(model, way, trials)?;
        if shape.fewest_lines == 0 {
            check_it_reads(trials, &shape, ours)?;
        }
    }
    let own = secret.as_ref().map(|secret| secret.text.clone());
    let mut search = Search::new(trials, ours, shape, secret, way);
    search.run(model)?;
    if search.way.is_none() && diagnosis.on_input != OnInput::Unknown {
        // Nothing is known to be wrong, so any input that the puzzle allows will do, and a failure too.
        search.shape = Shape::default();
        search.try_ours()?;
        if let (None, Some((text, way))) = (&search.way, search.failure.take()) {
            check_it_reads(search.trials, &search.shape, ours)?;
            search.way = Some(way);
            search.start_from(&mut std::iter::once(text), 1, usize::MAX, 0)?;
        }
    }

    let Search { shape, cases, passes, .. } = search;
    for case in cases.into_iter().rev().take(3) {
        if is_confirmed(trials, &case)? {
            diagnosis.case = Some(case);
            break;
        }
    }
    if let (None, OnInput::Wrong, Some(own)) = (&diagnosis.case, &diagnosis.on_input, own) {
        check_steady(&trials.reply(&own)?, &trials.reply_afresh(&own, trials.ends_line)?)?;
    }
    let is_hopeless = shape.is_hopeless && 20 * passes < trials.clock.tries();
    diagnosis.notes.extend(is_hopeless.then_some(Note::NearlyAlwaysWrong));
    diagnosis.notes.extend(shape.is_sized().then_some(Note::NeedsLines(shape.fewest_lines)));
    diagnosis.notes.extend(shape.relied_on().filter(|_| !shape.is_hopeless).map(Note::ReliesOn));
    Ok(())
}

/// Whether the suspect is wrong on it again, and also with the other kind of last line.
fn is_confirmed(trials: &mut Trials, case: &Case) -> Result<bool> {
    check_steady(&case.reply, &trials.reply_afresh(&case.text, trials.ends_line)?)?;
    Ok(!trials.suspect.sees_line_end()
        || !trials.reply_afresh(&case.text, !trials.ends_line)?.is_right(case.expected.as_deref()))
}

fn check_steady(first: &Reply, second: &Reply) -> Result<()> {
    ensure!(
        !first.contradicts(second),
        "it answers differently each time on one input. Does it depend on the order of a hash table, \
         or print a time last? --line N picks another line"
    );
    Ok(())
}

/// A suspect that does the same on every input has no bug that an input could show.
fn check_it_reads(trials: &mut Trials, shape: &Shape, ours: Option<&'static Part>) -> Result<()> {
    let mut answers = BTreeSet::new();
    let others =
        shape.pieces.iter().take(8).cloned().chain(samples::made(ours).step_by(5).take(12));
    for text in others {
        let distinct = BTreeSet::from_iter(
            trials.replies().filter(|reply| **reply != Reply::Late).map(Reply::answer),
        );
        if distinct.len() > 1 || trials.clock.is_up() {
            return Ok(());
        }
        if let Some(expected) = trials.expected(&text)
            && trials.reply(&text)? != Reply::Late
        {
            answers.insert(expected.unwrap_or(text));
        }
    }
    let mut replies = trials.replies().filter(|reply| **reply != Reply::Late);
    let Some(first) = replies.next().filter(|_| answers.len() > 2) else { return Ok(()) };
    let advice = match trials.suspect.sees_line_end() {
        true => {
            "\nIt must read its input from stdin, or from the file that {} stands for in --command"
        }
        false => "",
    };
    match first {
        _ if replies.any(|other| other.answer() != first.answer()) => Ok(()),
        Reply::Failure(failure) => bail!("it fails on every input: {}{advice}", failure.message),
        _ => bail!("it gives the same answer on every input{advice}"),
    }
}
