//! A program as its author wrote it, in any language, made into a suspect.
//!
//! It runs in a `scratch` copy of its project, and is kept `offline`. `reading` finds where it gets its input, and `answers` where it prints
//! each part, both by offering it `probes`.

mod answers;
mod aocd;
mod candidate;
mod launch;
mod literal;
mod names;
mod offline;
mod place;
mod probes;
mod reading;
mod sample;
mod scratch;
mod values;

use std::cell::RefCell;
use std::time::Duration;

use answers::Finding;
use launch::Launcher;
pub(crate) use launch::{Typed, split};
pub(crate) use place::Place;
use probes::{Probes, USUAL_OFFERS};
use reading::Reader;
use sample::Sample;

use super::clock::Clock;
use super::input::{Form, Input};
use super::referee::{OurSolver, PATIENCE};
use super::reply::Reply;
use super::supply::Supply;
use super::trials::{Suspect, Trials};
use crate::date::Date;
use crate::process::Stopwatch;
use crate::{Error, Result};

/// A program that has been got to know.
pub(super) struct Program {
    launcher: RefCell<Launcher>,
    samples: Vec<Sample>,
    /// The user's, wherever it was found.
    pub input: Option<Input>,
    /// Its own input file, if it has one.
    pub reads: Option<String>,
    /// The parts that it answers, each with its place or with the reason why that is not known.
    pub parts: Vec<(u8, Result<Place>)>,
}

/// What is known before the program is run.
pub(super) struct Briefing<'a> {
    pub typed: &'a Typed,
    pub date: Date,
    pub part: Option<u8>,
    /// From `--input`.
    pub named_input: Option<Input>,
    /// What counts if the program has no input of its own.
    pub personal_input: Option<Input>,
    pub referees: [Option<OurSolver>; 2],
    pub supply: &'a Supply<'a>,
}

impl Program {
    /// # Errors
    /// If it is not seen to read a text that it is offered, or to answer any part.
    pub fn study<'a>(briefing: Briefing<'a>, clock: &'a Clock<'a>) -> Result<Self> {
        let Briefing { typed, date, part, named_input, personal_input, referees, supply } =
            briefing;
        let literal = typed.literal.as_ref().map(|word| Input {
            name: format!("`{word}`"),
            text: word.clone(),
            form: Form::OF_SITE,
        });
        let named_input = named_input.or(literal);
        let personal_input = personal_input.or_else(|| aocd::cached_input(date));
        let mut probes = Probes::new(referees, supply, clock);
        let mut reader = reading::find(
            typed,
            date,
            named_input.as_ref().or(personal_input.as_ref()),
            &mut probes,
            clock,
        )?;
        let mut input = named_input.or(reader.source.input.clone());
        if input.is_none() && typed.may_be_redirected && reader.source.files.is_empty() {
            input = Input::redirected()?;
        }
        let input = input.or(personal_input);
        if let Some(Input { text, form, .. }) = &input {
            let answers = probes.answers(text, clock.allowed / 3);
            reader.sample(form.file(text), answers, clock.left() / 2, clock)?;
        } else if let Some(text) = supply.full_size().next() {
            // What a program prints besides its answers may look quite different at full size.
            reader.offer(&text, probes.answers(&text, PATIENCE), clock)?;
        }
        let parts = find_places(typed, part, &mut reader, &mut probes, clock)?;
        let Reader { launcher, source, samples, .. } = reader;
        let reads = source.files.first().map(|path| scratch::seen_from(&launcher.here, path));
        Ok(Self { launcher: RefCell::new(launcher), samples, input, reads, parts })
    }

    pub fn suspect<'a>(&'a self, place: &'a Place) -> impl Suspect {
        Answerer { launcher: &self.launcher, place }
    }

    /// So that no run is made twice.
    pub fn hand_on_replies(&self, place: &Place, trials: &mut Trials) {
        for Sample { file, output, time, .. } in &self.samples {
            trials.remember(file, place.reply(output), output.status.map(|_| *time));
        }
    }
}

fn find_places(
    typed: &Typed,
    asked: Option<u8>,
    reader: &mut Reader,
    probes: &mut Probes,
    clock: &Clock,
) -> Result<Vec<(u8, Result<Place>)>> {
    // With no referee only a failure counts, so any line will do.
    if let Some(line) = typed.line.or((!probes.has_referee()).then_some(-1)) {
        let part = asked.unwrap_or(1);
        let spelling = answers::spellings(&reader.samples, part).pop();
        return Ok(Vec::from_iter(spelling.map(|it| (part, Ok(Place::on_line(line, it))))));
    }
    let meant = asked.or_else(|| values::named_part(&typed.words.join(" ")));
    let has_referee = |part: &u8| probes.referees[usize::from(*part) - 1].is_some();
    let parts =
        asked.map_or_else(|| Vec::from_iter((1..=2).filter(has_referee)), |part| vec![part]);
    let is_meant = |part: u8| meant == Some(part) || parts.len() == 1;
    let find = |samples: &[Sample]| {
        Vec::from_iter(parts.iter().map(|&part| answers::find(samples, part, is_meant(part))))
    };

    let has_had_its_time = clock.alarm(clock.left() / 5);
    let must_give_up = clock.alarm(clock.left() * 2 / 3);
    let mut findings = find(&reader.samples);
    let mut offered = 0;
    let mut time_to_look = Duration::ZERO;
    loop {
        let is_settled = findings.iter().all(|it| matches!(it, Finding::Certain(_)));
        let is_any_found =
            findings.iter().any(|it| matches!(it, Finding::Certain(_) | Finding::Likely(_)));
        let has_had_enough = offered >= USUAL_OFFERS || has_had_its_time();
        if is_settled || (is_any_found && has_had_enough) || must_give_up() {
            break;
        }
        // A flood of output takes longer to look through than to make, so texts then come several at a time.
        let before = offered;
        let is_time_to_look = clock.alarm(time_to_look);
        while let Some((text, answers)) = probes.get(offered) {
            reader.offer(&text, answers, clock)?;
            offered += 1;
            if is_time_to_look() || offered == USUAL_OFFERS {
                break;
            }
        }
        if offered == before {
            break;
        }
        let start = Stopwatch::start();
        findings = find(&reader.samples);
        time_to_look = start.elapsed();
    }

    // A program that never comes to its end may have more to print.
    let ends = reader.samples.iter().any(|sample| place::has_ended_well(&sample.output));
    let is_any_found = findings.iter().any(|finding| *finding != Finding::Absent);
    let mut places = Vec::new();
    for (&part, finding) in parts.iter().zip(findings) {
        let place = match finding {
            Finding::Certain(place) => Ok(place),
            _ if !reader.follows
                && reader.samples.iter().all(|it| reading::failure_of(it).is_none()) =>
            {
                Err(Error::new(
                    "it did not finish on any input but its own. --seconds N gives it longer",
                ))
            }
            _ if !reader.follows => Err(Error::new(
                "it fails on every input but its own, so nothing can be tried on it. Does it assert its answer?",
            )),
            Finding::Likely(place) => Ok(place),
            Finding::Absent if !ends && (part == 2 || !is_any_found) => {
                Err(unfinished(&reader.samples))
            }
            Finding::Absent if is_any_found => continue,
            _ => Err(Error::new(
                "its answer was not found in what it prints. Name the part after the day, and the answer's line with --line N",
            )),
        };
        places.push((part, place));
    }
    Ok(places)
}

fn unfinished(samples: &[Sample]) -> Error {
    match samples.iter().find_map(reading::failure_of) {
        Some(message) => Error::new(format_args!(
            "it fails on every input before it prints this part: {message}"
        )),
        None => Error::new("it did not print this part in time. --seconds N gives it longer"),
    }
}

/// A program as the solver of one part.
struct Answerer<'a> {
    launcher: &'a RefCell<Launcher>,
    place: &'a Place,
}

impl Suspect for Answerer<'_> {
    fn ask(&mut self, file: &str, must_stop: &dyn Fn() -> bool) -> Result<Reply> {
        Ok(self.place.reply(&self.launcher.borrow_mut().run(file, must_stop)?))
    }

    fn sees_form(&self) -> bool {
        true
    }
}
