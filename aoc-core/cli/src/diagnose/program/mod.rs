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

use answers::Finding;
use launch::Launcher;
pub(crate) use launch::{Typed, split};
pub(crate) use place::Place;
use probes::{BATCHES, Probes, USUAL_OFFERS};
use reading::Reader;
use sample::Sample;

use super::clock::Clock;
use super::input::{Form, Input};
use super::referee::{OurSolver, PATIENCE};
use super::reply::Reply;
use super::supply::Supply;
use super::trials::{Suspect, Trials};
use crate::date::Date;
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
    /// Those that are looked for.
    pub parts: Vec<u8>,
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
        let Briefing { typed, date, parts, named_input, personal_input, referees, supply } =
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
        } else if let Some(text) = supply.of_scale(1.0).next() {
            // What a program prints besides its answers may look quite different at full size.
            reader.offer(&text, probes.answers(&text, PATIENCE), clock)?;
        }
        let parts = find_places(typed, &parts, &mut reader, &mut probes, clock)?;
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
    parts: &[u8],
    reader: &mut Reader,
    probes: &mut Probes,
    clock: &Clock,
) -> Result<Vec<(u8, Result<Place>)>> {
    // With no referee only a failure counts, so any line will do.
    if let Some(line) = typed.line.or((!probes.has_referee()).then_some(-1)) {
        let part = parts[0];
        let spelling = answers::spellings(&reader.samples, part).pop();
        return Ok(Vec::from_iter(spelling.map(|it| (part, Ok(Place::on_line(line, it))))));
    }
    let named = values::named_part(&typed.words.join(" "));
    let is_meant = |part: u8| named == Some(part) || parts.len() == 1;
    let find = |samples: &[Sample]| {
        Vec::from_iter(parts.iter().map(|&part| answers::find(samples, part, is_meant(part))))
    };

    let has_had_its_time = clock.alarm(clock.left() / 5);
    let must_give_up = clock.alarm(clock.left() * 2 / 3);
    let mut findings = find(&reader.samples);
    for batch in BATCHES {
        let is_settled = findings.iter().all(|it| matches!(it, Finding::Certain(_)));
        let is_any_found =
            findings.iter().any(|it| matches!(it, Finding::Certain(_) | Finding::Likely(_)));
        let has_had_enough = batch.start >= USUAL_OFFERS || has_had_its_time();
        if is_settled || (is_any_found && has_had_enough) || must_give_up() {
            break;
        }
        for index in batch.take_while(|_| !(must_give_up() || is_any_found && has_had_its_time())) {
            let Some((text, answers)) = probes.get(index) else { break };
            reader.offer(&text, answers, clock)?;
        }
        findings = find(&reader.samples);
    }

    // A program that never comes to its end may have more to print.
    let ends = reader.samples.iter().any(|sample| place::has_ended_well(&sample.output));
    let is_any_found = findings.iter().any(|finding| *finding != Finding::Absent);
    let failure = reader.samples.iter().find_map(reading::failure_of);
    let failure =
        failure.map(|it| format!("it fails on every input before it prints this part: {it}"));
    let mut places = Vec::new();
    for (&part, finding) in parts.iter().zip(findings) {
        let is_cut_short = !ends && (part == 2 || !is_any_found);
        let place = match (finding, &failure) {
            (Finding::Certain(place), _) => Ok(place),
            (_, None) if !reader.follows => {
                Err("it did not finish on any input but its own. --seconds N gives it longer")
            }
            (_, Some(_)) if !reader.follows => {
                Err("it fails on every input but its own, so nothing can be tried on it. \
                 Is it for another year or day? Does it assert its answer?")
            }
            (Finding::Likely(place), _) => Ok(place),
            (Finding::RepeatsPart1, _) => Err(
                "where part 2's answer should be, it prints that of part 1. If you mean that line, name it with --line N",
            ),
            (Finding::Absent, None) if is_cut_short => {
                Err("it did not print this part in time. --seconds N gives it longer")
            }
            (Finding::Absent, Some(message)) if is_cut_short => Err(message.as_str()),
            (Finding::Absent, _) if is_any_found => continue,
            _ => Err(
                "its answer was not found in what it prints. Name the part after the day, and the answer's line with --line N",
            ),
        };
        places.push((part, place.map_err(Error::new)));
    }
    Ok(places)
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
}
