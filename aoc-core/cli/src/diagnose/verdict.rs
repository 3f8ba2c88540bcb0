//! Judging one part: a look at a whole input, the search for a case, and a check of what was found.

use super::input::{Form, Input};
use super::referee::Ruling;
use super::reply::{Reply, Way};
use super::samples;
use super::search::{Case, READABLE, Search};
use super::shape::{PROMISED, Shape};
use super::spoiler::Secret;
use super::trials::Trials;
use crate::reduce::{Regularities, Regularity};
use crate::{Result, bail, ensure};

/// How many of our inputs stand in for the user's.
const STAND_INS: usize = 20;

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
    ReliesOn(Regularity),
    NeedsLines(usize),
    NearlyAlwaysWrong,
    /// It is wrong on all of our inputs, perhaps only as it counts on the layout of real ones.
    NeedsRealLayout,
    /// The case is a program, and too long to follow.
    LongProgram,
}

impl Diagnosis {
    /// Whether nothing is held against the suspect.
    pub fn agrees(&self) -> bool {
        self.case.is_none() && matches!(self.on_input, OnInput::Right | OnInput::NoInput)
    }
}

/// What the suspect made of a whole input, which also shows what is usual in one.
struct Look {
    text: String,
    expected: Option<String>,
    reply: Reply,
    is_referee_late: bool,
}

impl Look {
    fn way(&self) -> Option<Way> {
        self.reply.wrong_way(self.expected.as_deref())
    }

    fn is_right(&self) -> bool {
        self.reply.is_right(self.expected.as_deref()) && !self.is_referee_late
    }
}

/// # Errors
/// With the reason, if the suspect cannot be judged.
pub(super) fn judge(
    trials: &mut Trials,
    input: Option<&Input>,
    goes_further: bool,
) -> Result<Diagnosis> {
    let look = match input {
        Some(input) => look_at_input(trials, input)?,
        None => look_at_ours(trials)?,
    };
    ensure!(
        look.way().is_some() || trials.referee.is_some(),
        "there is no referee, so only a crash on your input can be cut down, and there was none. \
         For a puzzle that aoc does not solve, write the part again as a variant"
    );
    // Only a real input can show that a solver is wrong if it may count on the real layout.
    let has_fixed_layout = trials.supply.structure.has_fixed_layout;
    let is_excused = has_fixed_layout && input.is_none() && look.way().is_some();
    ensure!(
        goes_further || !is_excused,
        "it is not right on our inputs, but for this puzzle they are not laid out like real ones, which it may count on. \
         Name yours with --input FILE, or add --further to be shown one of ours"
    );
    let on_input = match &look.reply {
        _ if input.is_none() => OnInput::NoInput,
        _ if look.is_right() => OnInput::Right,
        _ if look.way().is_none() => OnInput::Unknown,
        Reply::Failure(failure) => OnInput::Fails(failure.message.clone()),
        _ => OnInput::Wrong,
    };
    let mut diagnosis = Diagnosis {
        on_input,
        case: None,
        went_further: goes_further && (look.is_right() || is_excused),
        form: trials.form,
        notes: Vec::new(),
    };
    if look.is_right() && input.is_some_and(|input| input.form != trials.form) {
        diagnosis.notes.push(Note::SavedDifferently);
    }
    let is_in_doubt = !look.is_right() && !has_fixed_layout;
    if goes_further || look.way().is_some() || is_in_doubt {
        search(trials, &look, goes_further, &mut diagnosis)?;
    }
    ensure!(
        diagnosis.case.is_some() || look.is_right() || (look.way().is_some() && input.is_some()),
        "there was no time to check a whole input, and no smaller one showed a mistake. --seconds N gives it longer"
    );
    Ok(diagnosis)
}

fn look_at_input(trials: &mut Trials, input: &Input) -> Result<Look> {
    let ruling = trials.rule(&input.name, &input.text, trials.clock.allowed / 3);
    let is_referee_late = matches!(ruling, Ruling::Late);
    let expected = match ruling {
        Ruling::Valid(answer) => answer,
        Ruling::Late => None,
        // A variant shares the suspect's `#[input]`, and perhaps its crash.
        Ruling::Refused(_) if trials.referee.take_if(|it| it.is_users()).is_some() => None,
        Ruling::Refused(why) => {
            bail!("the referee does not take {} for an input of the puzzle: {why}", input.name)
        }
    };
    trials.form = input.form;
    // The site's files end in a line end, so that is no excuse. Any other form is not the program's fault.
    let may_change_form = input.form != Form::OF_SITE;
    let reply = reply_to_whole(trials, &input.text, expected.as_deref(), may_change_form)?;
    if let (Reply::Failure(failure), None) = (&reply, &trials.referee) {
        ensure!(
            failure.is_crash,
            "it refuses your input, and there is no referee to say if it should: {}",
            failure.message
        );
    }
    Ok(Look { text: input.text.clone(), expected, reply, is_referee_late })
}

/// At the first of our full-size inputs on which the suspect is wrong, or else at the first of all.
fn look_at_ours(trials: &mut Trials) -> Result<Look> {
    let mut first = None;
    // A generator may make an odd input now and then, to test our own solver. The stock input is never one.
    let usual = trials.supply.stock.as_deref().map(Regularities::of).unwrap_or_default();
    let is_usual = |text: &String| !usual.broken_by(text).iter().any(|it| PROMISED.contains(it));
    for text in trials.supply.full_size().take(3 * STAND_INS).filter(is_usual).take(STAND_INS) {
        let Some(expected) = trials.expected(&text) else { continue };
        let reply = reply_to_whole(trials, &text, expected.as_deref(), true)?;
        let look = Look { text, expected, reply, is_referee_late: false };
        if look.way().is_some() {
            return Ok(look);
        }
        first.get_or_insert(look);
        if trials.clock.left() < trials.clock.allowed / 2 {
            break;
        }
    }
    Ok(first.ok_or("there is no input to try it on: name yours with --input FILE")?)
}

/// If it `may_change_form`, the trials go on in the form that suits the suspect best.
fn reply_to_whole(
    trials: &mut Trials,
    text: &str,
    expected: Option<&str>,
    may_change_form: bool,
) -> Result<Reply> {
    let ask =
        |trials: &mut Trials, form| trials.reply_within(text, form, trials.clock.left() * 2 / 3);
    let reply = ask(trials, trials.form)?;
    if reply.wrong_way(expected).is_none() {
        return Ok(reply);
    }
    if trials.time_for(text).is_some_and(|time| time < trials.clock.allowed / 30) {
        check_steady(&reply, &trials.reply_afresh(text, trials.form)?)?;
    }
    if !may_change_form {
        return Ok(reply);
    }
    let other = ask(trials, trials.form.other())?;
    // With no time to try the other form, the fault may lie in this one.
    if other == Reply::Late && trials.form != Form::OF_SITE {
        trials.form = Form::OF_SITE;
        return Ok(other);
    }
    let is_better = other.is_right(expected)
        || (other.contradicts(&reply) && does_better_in_other_form(trials, text)?)
        || (other.answer().is_some() && reply.answer().is_none());
    if is_better {
        trials.form = trials.form.other();
    }
    Ok(if is_better { other } else { reply })
}

fn does_better_in_other_form(trials: &mut Trials, text: &str) -> Result<bool> {
    let mut lead = 0;
    for piece in samples::pieces(trials, text, 0..2, |_| true).iter().take(6) {
        let expected = trials.expected(piece).flatten();
        for (form, point) in [(trials.form.other(), 1), (trials.form, -1)] {
            let reply = trials.reply_within(piece, form, trials.limit(piece))?;
            lead += point * i32::from(reply.is_right(expected.as_deref()));
        }
    }
    Ok(lead > 0)
}

fn search(
    trials: &mut Trials,
    look: &Look,
    goes_further: bool,
    diagnosis: &mut Diagnosis,
) -> Result<()> {
    let way = look.way();
    let is_own = diagnosis.on_input != OnInput::NoInput;
    let secret = is_own.then(|| Secret { text: look.text.clone(), answer: look.expected.clone() });
    let structure = trials.supply.structure;
    let may_cut = !structure.is_program && (!structure.has_hidden_plan || diagnosis.went_further);
    let may_generate = goes_further
        || !structure.has_fixed_layout
        || Shape::generated(trials).is_ever_right(trials)?;
    if !may_cut && !may_generate {
        diagnosis.notes.push(Note::NeedsRealLayout);
        return Ok(());
    }
    let mut shape = if may_cut { Shape::of(&look.text, trials) } else { Shape::generated(trials) };
    // Of a suspect that is not known to be wrong, a small case would then show only that it assumes a size.
    if way.is_none() && !look.is_referee_late && !shape.is_ever_right(trials)? {
        return Ok(());
    }
    if let Some(way) = way.as_ref().filter(|_| !structure.is_program) {
        shape.find_fewest_lines(&look.text, way, trials)?;
    }

    let mut search = Search::new(trials, shape, secret, way);
    search.may_generate = may_generate;
    if may_cut {
        search.cut_down(&look.text)?;
    } else {
        search.pick_whole(&look.text)?;
    }
    if diagnosis.went_further {
        search.go_further()?;
    }

    let Search { shape, cases, passes, .. } = search;
    for case in cases.into_iter().rev().take(3) {
        check_steady(&case.reply, &trials.reply_afresh(&case.text, trials.form)?)?;
        let is_form_to_blame = trials.suspect.sees_form()
            && trials
                .reply_afresh(&case.text, trials.form.other())?
                .is_right(case.expected.as_deref());
        if !is_form_to_blame || (is_own && trials.form == Form::OF_SITE) {
            diagnosis.notes.extend(is_form_to_blame.then_some(Note::TripsOverLineEnd));
            diagnosis.case = Some(case);
            break;
        }
    }
    if diagnosis.case.is_none() && diagnosis.on_input == OnInput::Wrong {
        check_steady(&look.reply, &trials.reply_afresh(&look.text, trials.form)?)?;
    }
    let is_long = diagnosis.case.as_ref().is_some_and(|case| case.text.len() > READABLE);
    diagnosis.notes.extend((structure.is_program && is_long).then_some(Note::LongProgram));
    if !diagnosis.notes.contains(&Note::TripsOverLineEnd) {
        let is_hopeless = shape.is_hopeless && 20 * passes < trials.clock.tries();
        diagnosis.notes.extend(is_hopeless.then_some(Note::NearlyAlwaysWrong));
        diagnosis.notes.extend(shape.is_sized().then_some(Note::NeedsLines(shape.fewest_lines)));
        diagnosis
            .notes
            .extend(shape.relied_on().filter(|_| !shape.is_hopeless).map(Note::ReliesOn));
    }
    Ok(())
}

fn check_steady(first: &Reply, second: &Reply) -> Result<()> {
    ensure!(
        !first.contradicts(second),
        "it answers differently each time on one input. Does it depend on the order of a hash table?"
    );
    Ok(())
}
