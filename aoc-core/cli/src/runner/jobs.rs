//! Hands jobs to a worker process, and starts another when one dies or runs out of time.

use std::io::{self, IsTerminal};
use std::time::Duration;

use serde::de::DeserializeOwned;

use super::bench::Timings;
use super::connection::{Silence, Worker};
use super::outcome::Attempt;
use super::worker::{self, Request};
use super::{Fault, Outcome, Status};
use crate::files::InputFile;
use crate::plan::{Case, Job};
use crate::registry::Registry;
use crate::shipped::TIME_LIMIT;
use crate::{Error, Result};

pub(crate) struct Runner {
    /// For each part, with its parse.
    timeout: Option<Duration>,
    worker: Option<Worker>,
    is_in_process: bool,
}

impl Runner {
    /// The worker gets ready while the caller plans. If it cannot start, the first job tries again and says why.
    pub fn new(timeout: Option<Duration>) -> Self {
        Self { timeout, worker: start_worker(timeout).ok(), is_in_process: false }
    }

    /// For a debugger: no worker, and so no time-out.
    pub fn in_process() -> Self {
        Self { timeout: None, worker: None, is_in_process: true }
    }

    /// Sends ahead the jobs that will be run next, in this order, so that the worker need not wait between them.
    /// One that cannot be sent, or is lost with its worker, is sent when its turn comes.
    pub fn queue(&mut self, jobs: &[Job]) {
        let Some(worker) = &mut self.worker else { return };
        let messages = jobs.iter().map_while(|job| message(&job.input, &job.cases, None).ok());
        worker.queued = messages.map_while(|message| worker.send(&message).ok()).count();
    }

    /// Reports each case of the job in turn, as soon as it is done.
    pub fn run_each(&mut self, job: &Job, mut report: impl FnMut(Outcome)) {
        if self.is_in_process {
            let attempts = job.cases.iter().zip(worker::solve_here(job));
            return attempts
                .for_each(|(case, attempt)| report(Outcome { case: case.clone(), attempt }));
        }
        let mut is_requested = false;
        if let Some(Worker { queued: queued @ 1.., .. }) = &mut self.worker {
            (*queued, is_requested) = (*queued - 1, true);
        }
        // The cases that ended their worker. The other half of a pair would only do so again.
        let mut lost: Vec<(&Case, Fault)> = Vec::new();
        for (index, case) in job.cases.iter().enumerate() {
            let fault_of = |case: &Case| lost.iter().find(|(other, _)| other.is_paired_with(case));
            if let Some((_, fault)) = fault_of(case) {
                report(Outcome { case: case.clone(), attempt: fault.clone().into() });
                continue;
            }
            let requested = if is_requested {
                Ok(())
            } else {
                let left = job.cases[index..].iter().filter(|case| fault_of(case).is_none());
                self.request(&job.input, &Vec::from_iter(left.cloned()), None)
            };
            let reply = requested.and_then(|()| self.receive_attempt(case));
            is_requested = reply.is_ok();
            lost.extend(reply.as_ref().err().map(|fault| (case, fault.clone())));
            report(Outcome { case: case.clone(), attempt: reply.unwrap_or_else(Attempt::from) });
        }
    }

    /// Our own main solvers have a time limit even when the user sets none.
    fn receive_attempt(&mut self, case: &Case) -> Result<Attempt, Fault> {
        let is_limited = Registry::get().is_shipped(case.part) && case.part.variant.is_none();
        self.receive(self.timeout.or(is_limited.then_some(TIME_LIMIT)))
    }

    pub fn run(&mut self, job: &Job) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        self.run_each(job, |outcome| outcomes.push(outcome));
        outcomes
    }

    /// Runs the job again and again for about `budget`, in a worker whose memory no other job has used.
    pub fn bench(&mut self, job: &Job, budget: Duration) -> Result<Timings, Fault> {
        self.worker = None;
        self.request(&job.input, &job.cases, Some(budget))?;
        self.receive(None)?
    }

    fn request(
        &mut self,
        input: &InputFile,
        cases: &[Case],
        bench_for: Option<Duration>,
    ) -> Result<(), Fault> {
        let message = message(input, cases, bench_for)?;
        let worker = self.worker.take().map_or_else(|| start_worker(self.timeout), Ok);
        let sent = worker.and_then(|mut worker| worker.send(&message).map(|()| worker));
        self.worker = Some(sent.map_err(|error| {
            Error::new(format_args!("cannot start a process for the solver: {error}"))
        })?);
        Ok(())
    }

    fn receive<T: DeserializeOwned>(&mut self, timeout: Option<Duration>) -> Result<T, Fault> {
        // A worker is put back only after a good reply. Any other is dropped, which ends it.
        let mut worker =
            self.worker.take().ok_or_else(|| Error::new("the solver's process is gone"))?;
        let timeout = timeout.unwrap_or(Duration::MAX);
        match worker.receive(timeout) {
            Ok(reply) => {
                let reply = serde_json::from_str(&reply).map_err(Error::new)?;
                self.worker = Some(worker);
                Ok(reply)
            }
            Err(Silence::Late) => {
                Err(Fault::new(Status::Timeout, format!("stopped at the time-out of {timeout:?}")))
            }
            Err(Silence::Aborted(panic)) => Err(Fault::new(Status::Panic, panic)),
            Err(Silence::Ended(ending)) => {
                let ending = ending.map_err(Error::new)?;
                let message = format!(
                    "the solver ended its process ({ending}), as a stack overflow, lack of memory or `exit` does"
                );
                Err(Fault::new(Status::Panic, message))
            }
        }
    }
}

/// A run that is timed cannot wait for a key.
fn start_worker(timeout: Option<Duration>) -> io::Result<Worker> {
    Worker::start(timeout.is_none() && io::stdin().is_terminal())
}

/// A request's line, and then its text.
fn message(input: &InputFile, cases: &[Case], bench_for: Option<Duration>) -> Result<Vec<u8>> {
    cases.iter().try_for_each(|case| Registry::get().check(case.part.origin.date))?;
    let parts = &Registry::get().parts;
    let place =
        |case: &Case| parts.iter().take_while(|&&part| !std::ptr::eq(part, case.part)).count();
    let cases = cases.iter().map(|case| (place(case), case.values.clone())).collect();
    let text = input.text.as_ref().map_err(Error::clone)?;
    let request = Request { name: input.name.clone(), length: text.len(), cases, bench_for };
    let line = serde_json::to_vec(&request).map_err(Error::new)?;
    Ok([&line[..], b"\n", text.as_bytes()].concat())
}
