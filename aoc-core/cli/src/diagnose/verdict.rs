//! Judging one part: a look at whole inputs, the search for a case, and a check of what was found.

use super::input::{Form, Input};
use super::look::{self, Look};
use super::reply::Reply;
use super::search::{Case, Search};
use super::shape::Shape;
use super::spoiler::Secret;
use super::trials::Trials;
use crate::{Result, bail, ensure};

pub(crate) struct Diagnosis {
    pub on_input: OnInput,
    pub case: Option<Case>,
    /// Whether the search went on to inputs that the site would not give.
    pub went_further: bool,
    /// In which the suspect got the case.
    pub form: Form,
    pub notes: Vec<Note>,
}

/// How the suspect did on the user's input.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum OnInput {
    Right,
    Wrong,
    Fails(String),
    /// The input is a saved case, and the suspect is still wrong on it.
    StillWrong,
    /// The suspect or the referee did not finish.
    Unknown,
    NoInput,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Note {
    /// It is right on the case if the last line has no line end.
    TripsOverLineEnd,
    /// It is right on the input as the site gives it, but not as it was saved.
    SavedDifferently,
    NeedsLines(usize),
    NearlyAlwaysWrong,
    /// It is wrong on all of our inputs, perhaps only as it counts on the layout of real ones.
    NeedsRealLayout,
}

impl Diagnosis {
    /// A saved case is not cut any further: it is too small to show what real inputs are like.
    fn still_wrong(saved: &Look, form: Form) -> Self {
        let case = Case {
            text: saved.text.clone(),
            expected: saved.expected.clone(),
            reply: saved.reply.clone(),
        };
        let on_input = OnInput::StillWrong;
        Self { on_input, case: Some(case), went_further: false, form, notes: Vec::new() }
    }

    /// Whether nothing is held against the suspect.
    pub fn agrees(&self) -> bool {
        self.case.is_none() && matches!(self.on_input, OnInput::Right | OnInput::NoInput)
    }
}

/// # Errors
/// With the reason, if the suspect cannot be judged.
pub(super) fn judge(
    trials: &mut Trials,
    input: Option<&Input>,
    goes_further: bool,
) -> Result<Diagnosis> {
    let own = input.map(|input| look::at_input(trials, input)).transpose()?;
    let on_input = own.as_ref().map_or(OnInput::NoInput, outcome);
    if input.is_some_and(Input::is_saved_case)
        && let Some(own) = own.as_ref().filter(|own| own.way().is_some())
    {
        return Ok(Diagnosis::still_wrong(own, trials.form));
    }
    let secret =
        own.as_ref().map(|own| Secret { text: own.text.clone(), answer: own.expected.clone() });
    let (look, doubt) = match own {
        // If the referee and the generator are the user's, any small input on which they differ counts.
        Some(own) if on_input != OnInput::Unknown || !trials.supply.is_ours => (own, None),
        _ => look::at_ours(trials, input.map(|input| input.text.as_str()))?,
    };
    ensure!(
        look.way().is_some() || trials.referee.is_some(),
        "there is no solver to compare it with, so only a crash on your input can be cut down, and there was none. \
         For a puzzle that aoc does not solve, write the part again as a variant"
    );

    let went_further = goes_further && (look.is_right() || doubt.is_some());
    let mut diagnosis =
        Diagnosis { on_input, case: None, went_further, form: trials.form, notes: Vec::new() };
    if diagnosis.on_input == OnInput::Right && input.is_some_and(|it| it.form != trials.form) {
        diagnosis.notes.push(Note::SavedDifferently);
    }
    if goes_further || (doubt.is_none() && !look.is_right()) {
        search(trials, &look, secret, goes_further, &mut diagnosis)?;
    }
    match (&diagnosis.case, &diagnosis.on_input) {
        (Some(_), _) | (_, OnInput::Right) => {}
        (None, OnInput::Wrong | OnInput::StillWrong | OnInput::Fails(_)) => {
            check_steady(trials, &look.text, &look.reply)?;
        }
        (None, OnInput::NoInput) if doubt.is_none() && look.is_right() => {}
        (None, OnInput::NoInput) => bail!("{}", doubt.unwrap_or(look::Doubt::NoTime).reason()),
        (None, OnInput::Unknown) => bail!(
            "there was no time to check your input, and smaller ones showed no sure mistake. \
             --seconds N gives it longer, and --further shows any input on which it is wrong"
        ),
    }
    Ok(diagnosis)
}

fn outcome(own: &Look) -> OnInput {
    match &own.reply {
        _ if own.is_right() => OnInput::Right,
        _ if own.way().is_none() => OnInput::Unknown,
        Reply::Failure(failure) => OnInput::Fails(failure.message.clone()),
        _ => OnInput::Wrong,
    }
}

/// Adds a case and its notes to `diagnosis`, if one is found.
fn search(
    trials: &mut Trials,
    look: &Look,
    secret: Option<Secret>,
    goes_further: bool,
    diagnosis: &mut Diagnosis,
) -> Result<()> {
    let structure = trials.supply.structure;
    let may_cut = !structure.is_program && (!structure.has_hidden_plan || diagnosis.went_further);
    let may_generate = goes_further
        || !structure.has_fixed_layout
        || Shape::of(&look.text, false, trials).is_ever_right(trials)?;
    if !may_cut && !may_generate {
        diagnosis.notes.push(Note::NeedsRealLayout);
        return Ok(());
    }
    let mut shape = Shape::of(&look.text, may_cut, trials);
    match look.way() {
        Some(way) if !structure.is_program => shape.find_fewest_lines(&look.text, &way, trials)?,
        // Of a suspect that is not known to be wrong, a small case would then show only that it assumes a size.
        None if !look.is_referee_late && !shape.is_ever_right(trials)? => return Ok(()),
        _ => {}
    }

    let mut search = Search::new(trials, shape, secret, look.way());
    search.may_generate = may_generate;
    search.goes_further = diagnosis.went_further;
    search.run(&look.text)?;
    let Search { shape, cases, passes, .. } = search;

    // Only in a file as the site gives it is a line end something that the suspect must cope with.
    let must_cope = diagnosis.on_input != OnInput::NoInput && trials.form == Form::OF_SITE;
    for case in cases.into_iter().rev().take(3) {
        check_steady(trials, &case.text, &case.reply)?;
        let in_other_form = trials.reply_afresh(&case.text, trials.form.other())?;
        if !in_other_form.is_right(case.expected.as_deref()) {
            if shape.is_hopeless && 20 * passes < trials.clock.tries() {
                diagnosis.notes.push(Note::NearlyAlwaysWrong);
            }
            if shape.is_sized() {
                diagnosis.notes.push(Note::NeedsLines(shape.fewest_lines));
            }
        } else if must_cope {
            diagnosis.notes.push(Note::TripsOverLineEnd);
        } else {
            continue;
        }
        diagnosis.case = Some(case);
        break;
    }
    Ok(())
}

/// `reply` is what the suspect has made of `text` before.
fn check_steady(trials: &mut Trials, text: &str, reply: &Reply) -> Result<()> {
    ensure!(
        !reply.contradicts(&trials.reply_afresh(text, trials.form)?),
        "it answers differently each time on one input. Does it depend on the order of a hash table?"
    );
    Ok(())
}
