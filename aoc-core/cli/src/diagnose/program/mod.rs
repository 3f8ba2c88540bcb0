//! A program as its author wrote it, in any language, made into a suspect.
//!
//! It runs in a `scratch` copy of its project, and is kept `offline`. `reading` finds where it gets its input, and `parts`
//! where it prints its `answers`, both by offering it `probes`.

mod answers;
mod aocd;
mod candidate;
mod claim;
mod launch;
mod literal;
mod names;
mod offline;
mod parts;
mod place;
mod probes;
mod reading;
mod sample;
mod scratch;
mod values;

use std::cell::RefCell;

use launch::Launcher;
pub(crate) use launch::{Typed, split};
pub(crate) use place::Place;
use probes::Probes;
use reading::Reader;
use sample::Sample;

use super::clock::Clock;
use super::input::{Form, Input};
use super::referee::{OurSolver, PATIENCE};
use super::reply::Reply;
use super::supply::Supply;
use super::trials::{Suspect, Trials};
use crate::Result;
use crate::date::Date;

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
        let mut fails_on_input = false;
        if let Some(Input { text, form, .. }) = &input {
            let answers = probes.answers(text, clock.allowed / 3);
            let own = reader.sample(form.file(text), answers, clock.left() / 2, clock)?;
            fails_on_input = reading::failure_of(own).is_some();
        } else if let Some(text) = supply.of_scale(1.0).next() {
            // What a program prints besides its answers may look quite different at full size.
            reader.offer(&text, probes.answers(&text, PATIENCE), clock)?;
        }
        let parts = parts::places(typed, &parts, fails_on_input, &mut reader, &mut probes, clock)?;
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
