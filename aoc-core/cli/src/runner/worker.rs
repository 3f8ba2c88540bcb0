//! The process in which solvers run: this same program, started again.
//!
//! A thread could not be stopped at a time-out, and its stack overflow would end every other part too.
//! Requests come on stdin, each a JSON line and a text. Replies go to stdout behind a mark, among whatever solvers print.

use std::any::TypeId;
use std::io::{self, BufRead, Write};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::guard::{catch_panic, with_deep_stack};
use super::outcome::Attempt;
use super::{Fault, Status, bench};
use crate::error::Source;
use crate::registry::{Call, Callable, Parsed, Registry, Values};
use crate::{Error, Result};

/// The first argument of a worker.
pub(crate) const ARGUMENT: &str = "__worker";
/// Starts a reply. JSON never holds this byte unescaped.
pub(super) const MARK: &str = "\0aoc-reply:";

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

/// Answers requests until stdin closes.
pub(crate) fn serve() -> Result<()> {
    let registry = Registry::get();
    let (sender, requests) = mpsc::channel();
    // Reading goes on during a solve, so that a worker whose parent is killed does not spin for ever.
    std::thread::spawn(move || {
        while let Ok(request) = read_request(&mut io::stdin().lock()) {
            _ = sender.send(request);
        }
        std::process::exit(0);
    });
    with_deep_stack(move || {
        for (Request { name, cases, bench_for, .. }, text) in requests {
            let source = Source::open(&name, text);
            let cases: Vec<_> = cases
                .iter()
                .map(|(place, values)| (&registry.parts[*place].callable, values))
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
    _ = io::stdout().write_all(format!("{MARK}{json}\n").as_bytes());
}

struct Shared<'t> {
    input: TypeId,
    parsed: Result<Box<dyn Parsed + 't>, Fault>,
    time: Duration,
}

/// Parses once for the cases that share an `#[input]`. Returns the time that freeing the parsed values took.
fn solve(text: &str, cases: &[(&Callable, &Values)], mut report: impl FnMut(Attempt)) -> Duration {
    let mut inputs: Vec<Shared> = Vec::with_capacity(cases.len());
    for &(callable, values) in cases {
        let earlier = inputs.iter().position(|shared| shared.input == callable.input);
        if earlier.is_none() {
            let mut time = Duration::ZERO;
            let parsed = attempt(|| {
                let start = Instant::now();
                let parsed = callable.parse(text);
                time = start.elapsed();
                parsed
            });
            inputs.push(Shared { input: callable.input, parsed, time });
        }
        let shared = &inputs[earlier.unwrap_or(inputs.len() - 1)];
        let call = Call::new(values);
        let answer = shared
            .parsed
            .as_ref()
            .map_err(Fault::clone)
            .and_then(|parsed| attempt(|| parsed.call(callable, &call)));
        report(Attempt {
            answer,
            parse: shared.time,
            shares_parse: earlier.is_some(),
            solve: call.elapsed(),
        });
    }
    let start = Instant::now();
    drop(inputs);
    start.elapsed()
}

fn attempt<T>(work: impl FnOnce() -> Result<T>) -> Result<T, Fault> {
    Ok(catch_panic(work).map_err(|message| Fault { status: Status::Panic, message })??)
}
