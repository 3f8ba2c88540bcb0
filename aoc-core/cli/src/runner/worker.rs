//! The process in which solvers run: this same program, started again.
//!
//! A thread could not be stopped at a time-out, and its stack overflow would end every other part too.
//! Requests come on what was stdin, each a JSON line and a text. Replies go to stdout behind a mark, among whatever solvers print.

use std::any::TypeId;
use std::io::{self, BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::outcome::Attempt;
use super::panics::{WITNESS, catch_panic};
use super::{Fault, Status, bench};
use crate::error::Source;
use crate::plan::{Case, Job};
use crate::process;
use crate::registry::{Answers, Call, Parsed, Registry, Values};
use crate::shipped::overflow;
use crate::stack::with_deep_stack;
use crate::{Error, Result};

/// The first argument of a worker.
pub(crate) const ARGUMENT: &str = "__worker";
/// Its second, if solvers may read the terminal.
pub(super) const WITH_TERMINAL: &str = "terminal";
/// Starts a reply. JSON never holds this byte unescaped.
pub(super) const MARK: &[u8] = b"\0aoc-reply:";

#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    pub name: String,
    /// Of the text, which follows the request as it is.
    pub length: usize,
    /// Places in the registry, which is the same in both processes.
    pub cases: Vec<(usize, Values)>,
    /// If set, the reply is one [`bench::Timings`] instead of an [`Attempt`] for each case.
    pub bench_for: Option<Duration>,
}

/// Sent ahead of a reply, which may never come.
#[derive(Serialize, Deserialize)]
pub(super) struct Panicking {
    pub panic: String,
}

/// Answers requests until stdin closes.
pub(crate) fn serve() -> Result<()> {
    let registry = Registry::get();
    let with_terminal = std::env::args_os().any(|argument| argument == WITH_TERMINAL);
    let mut stream = BufReader::new(process::take_stdin(with_terminal)?);
    _ = WITNESS.set(|message| reply(&Panicking { panic: message.to_owned() }));
    let (sender, requests) = mpsc::channel();
    // Reading goes on during a solve, so that the parent can send jobs ahead without waiting.
    std::thread::spawn(move || {
        while let Ok(request) = read_request(&mut stream) {
            _ = sender.send(request);
        }
    });
    with_deep_stack(move || {
        for (Request { name, cases, bench_for, .. }, text) in requests {
            let source = Source::open(&name, text);
            let cases: Vec<_> = cases
                .iter()
                .map(|(place, values)| Case::new(registry.parts[*place], values, None))
                .collect();
            match bench_for {
                None => _ = solve(&source.text, &cases, |attempt| reply(&attempt)),
                Some(budget) => {
                    reply(&bench::measure(budget, |report| solve(&source.text, &cases, report)))
                }
            }
        }
    })
}

/// Does a worker's job in the calling process.
pub(super) fn solve_here(job: &Job) -> Vec<Attempt> {
    let mut attempts = Vec::new();
    let solved = with_deep_stack(|| {
        job.cases.iter().try_for_each(|case| Registry::get().check(case.part.origin.date))?;
        let source = Source::open(&job.input.name, job.input.text.clone()?);
        Ok(solve(&source.text, &job.cases, |attempt| attempts.push(attempt)))
    });
    if let Err(error) = solved.flatten() {
        attempts.resize_with(job.cases.len(), || Fault::from(error.clone()).into());
    }
    attempts
}

fn read_request(stream: &mut impl BufRead) -> Result<(Request, String)> {
    let mut line = String::new();
    stream.read_line(&mut line)?;
    let request: Request = serde_json::from_str(&line).map_err(Error::new)?;
    let mut text = vec![0; request.length];
    stream.read_exact(&mut text)?;
    Ok((request, String::from_utf8(text)?))
}

fn reply(message: &impl Serialize) {
    let json = serde_json::to_string(message).unwrap_or_default();
    _ = io::stdout().write_all(&[MARK, json.as_bytes(), b"\n"].concat());
}

struct Shared<'t> {
    input: TypeId,
    parsed: Result<Box<dyn Parsed + 't>, Fault>,
    time: Duration,
}

/// Parses once for the cases that share an `#[input]`, and calls a paired solver once for its two.
/// Returns the time that freeing the parsed values took.
fn solve(text: &str, cases: &[Case], mut report: impl FnMut(Attempt)) -> Duration {
    let mut inputs: Vec<Shared> = Vec::with_capacity(cases.len());
    let mut pairs: Vec<(&Case, Result<Answers, Fault>)> = Vec::new();
    for case in cases {
        let callable = case.part.callable;
        let earlier = inputs.iter().position(|shared| shared.input == callable.input);
        if earlier.is_none() {
            let mut time = Duration::ZERO;
            let parsed = attempt(case, || {
                let start = Instant::now();
                let parsed = callable.parse(text);
                time = start.elapsed();
                parsed
            });
            inputs.push(Shared { input: callable.input, parsed, time });
        }
        let shared = &inputs[earlier.unwrap_or(inputs.len() - 1)];
        let call = Call::new(&case.values);
        let answers = match pairs.iter().find(|(other, _)| other.is_paired_with(case)) {
            Some((_, answers)) => answers.clone(),
            None => (shared.parsed.as_ref().map_err(Fault::clone))
                .and_then(|parsed| attempt(case, || parsed.call(callable, &call))),
        };
        pairs.extend(case.part.is_paired.then(|| (case, answers.clone())));
        report(Attempt {
            answer: answers.and_then(|answers| Ok(answers.of_part(case.part.part)?)),
            parse: shared.time,
            shares_parse: earlier.is_some(),
            solve: call.elapsed(),
        });
    }
    let start = Instant::now();
    drop(inputs);
    start.elapsed()
}

fn attempt<T>(case: &Case, work: impl FnOnce() -> Result<T>) -> Result<T, Fault> {
    let result = catch_panic(work).map_err(|panic| match overflow(&*panic.payload) {
        Some(error) if Registry::get().is_shipped(case.part) => error.into(),
        _ => Fault::new(Status::Panic, panic.message),
    });
    Ok(result??)
}
