//! What a suspect makes of whole inputs, and whether that may be held against it.
//!
//! The user's input settles that by itself. Ours only imitate real ones, and may lack something that those all have. So
//! they count only if the suspect is wrong on every one of them, although it can read them.

use super::input::{Form, Input};
use super::referee::Ruling;
use super::reply::{Reply, Way};
use super::shape::Shape;
use super::trials::Trials;
use crate::reduce::{Regularities, Regularity};
use crate::{Result, bail, ensure};

/// How many of our inputs stand in for the user's.
const STAND_INS: usize = 10;
/// A slow suspect that is wrong on fewer may have been unlucky.
const FEWEST_STAND_INS: usize = 5;
/// The real size, and two for a suspect that does not finish on that.
const SCALES: [f64; 3] = [1.0, 0.2, 0.04];
/// An input hardly has these by chance. One of ours that lacks them was made odd on purpose, to test our own solver.
const NO_CHANCE: [Regularity; 4] =
    [Regularity::Pairs, Regularity::Unique, Regularity::Square, Regularity::Edges];

/// One whole input, which also shows what is usual in one.
pub(super) struct Look {
    pub text: String,
    pub expected: Option<String>,
    pub reply: Reply,
    pub is_referee_late: bool,
}

/// Why our inputs say nothing about how the suspect does on real ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    NoTime,
    OtherLayout,
    SometimesRight,
    NeverRight,
}

impl Doubt {
    pub fn reason(self) -> String {
        let reason = match self {
            Self::NoTime => {
                return "there was no time to check a whole input. --seconds N gives it longer"
                    .into();
            }
            Self::OtherLayout => {
                "it is wrong on our inputs, but for this puzzle they are not laid out like real ones"
            }
            Self::SometimesRight => {
                "it is right on some of our inputs and wrong on others, which may lack something that real ones have"
            }
            Self::NeverRight => {
                "it is right on none of our inputs, large or small, so it may be written for the layout of yours"
            }
        };
        format!("{reason}. Name yours with --input FILE, or add --further to be shown one of ours")
    }
}

impl Look {
    pub fn way(&self) -> Option<Way> {
        self.reply.wrong_way(self.expected.as_deref())
    }

    pub fn is_right(&self) -> bool {
        self.reply.is_right(self.expected.as_deref()) && !self.is_referee_late
    }
}

pub(super) fn at_input(trials: &mut Trials, input: &Input) -> Result<Look> {
    let ruling = trials.rule(&input.name, &input.text, trials.clock.allowed / 3);
    let is_referee_late = matches!(ruling, Ruling::Late);
    let expected = match ruling {
        Ruling::Valid(answer) => answer,
        Ruling::Late => None,
        Ruling::Refused(why) if trials.supply.is_ours => {
            bail!("our solver does not take {} for an input of the puzzle: {why}", input.name)
        }
        // The user's variant shares the suspect's `#[input]`, and perhaps its crash.
        Ruling::Refused(_) => {
            trials.referee = None;
            None
        }
    };
    trials.form = input.form;
    let mut reply = trials.reply_to_whole(&input.text, input.form)?;
    // The site's files end in a line end, so that is no excuse. Any other form is not the program's fault.
    if input.form != Form::OF_SITE {
        reply = in_best_form(trials, &input.text, expected.as_deref(), reply)?;
    }
    if let (Reply::Failure(failure), None) = (&reply, &trials.referee) {
        ensure!(
            failure.is_crash,
            "it refuses your input, and there is no other solver to say if it should: {}",
            failure.message
        );
    }
    Ok(Look { text: input.text.clone(), expected, reply, is_referee_late })
}

/// At one on which the suspect is wrong, if there is one. `unfinished` is the user's input, if it took too long.
pub(super) fn at_ours(
    trials: &mut Trials,
    unfinished: Option<&str>,
) -> Result<(Look, Option<Doubt>)> {
    let supply = trials.supply;
    ensure!(
        supply.of_scale(1.0).next().is_some(),
        "there is no input to try it on: name yours with --input FILE"
    );
    let usual = unfinished.or(supply.stock.as_deref()).map(Regularities::of).unwrap_or_default();
    for scale in SCALES.into_iter().skip(usize::from(unfinished.is_some())) {
        let (mut right, mut wrong) = survey(trials, scale, &usual)?;
        let count = wrong.len();
        if let Some(look) = wrong.pop() {
            let doubt = match supply.is_ours {
                false => None,
                true if supply.structure.has_fixed_layout => Some(Doubt::OtherLayout),
                true if !right.is_empty() => Some(Doubt::SometimesRight),
                true if count < FEWEST_STAND_INS => Some(Doubt::NoTime),
                true => {
                    let shape = Shape::of(&look.text, !supply.structure.has_hidden_plan, trials);
                    (!shape.is_ever_right(trials)?).then_some(Doubt::NeverRight)
                }
            };
            return Ok((look, doubt));
        }
        if let Some(look) = right.pop() {
            return Ok((look, (scale < 1.0).then_some(Doubt::NoTime)));
        }
    }
    bail!("{}", Doubt::NoTime.reason())
}

/// The inputs on which the suspect is right, and those on which it is wrong. It ends once there are both.
fn survey(trials: &mut Trials, scale: f64, usual: &Regularities) -> Result<(Vec<Look>, Vec<Look>)> {
    let has_had_its_time = trials.clock.alarm(trials.clock.left() / 2);
    let is_usual = |text: &str| !usual.broken_by(text).iter().any(|it| NO_CHANCE.contains(it));
    let mut right = Vec::new();
    let mut wrong = Vec::new();
    for text in trials.supply.of_scale(scale).take(5 * STAND_INS) {
        // An odd input is never the first that counts against the suspect.
        let is_fair = !wrong.is_empty() || is_usual(&text);
        let Some(expected) = is_fair.then(|| trials.expected(&text)).flatten() else { continue };
        // One endless loop on a smaller input must not use up the time for the others.
        let mut reply = match scale < 1.0 {
            true => trials.reply(&text)?,
            false => trials.reply_to_whole(&text, trials.form)?,
        };
        if wrong.is_empty() {
            reply = in_best_form(trials, &text, expected.as_deref(), reply)?;
        }
        let look = Look { text, expected, reply, is_referee_late: false };
        if look.is_right() {
            right.push(look);
        } else if look.way().is_some() {
            wrong.push(look);
        }
        let is_mixed = !right.is_empty() && !wrong.is_empty();
        if is_mixed || right.len() + wrong.len() == STAND_INS || has_had_its_time() {
            break;
        }
    }
    Ok((right, wrong))
}

/// If `reply` is wrong and the other form suits the suspect better, the trials go on in that.
fn in_best_form(
    trials: &mut Trials,
    text: &str,
    expected: Option<&str>,
    reply: Reply,
) -> Result<Reply> {
    if reply.wrong_way(expected).is_none() {
        return Ok(reply);
    }
    let other = trials.reply_to_whole(text, trials.form.other())?;
    let is_better = match (&reply, &other) {
        _ if other.is_right(expected) => true,
        // With no time to try the site's form, the fault may lie in this one.
        (_, Reply::Late) => trials.form != Form::OF_SITE,
        (Reply::Failure(_), Reply::Answer(_)) => true,
        // Stray characters have changed the answer, and would hide the bug.
        _ => other.contradicts(&reply) && ![Form::OF_SITE, Form::BARE].contains(&trials.form),
    };
    if !is_better {
        return Ok(reply);
    }
    trials.form = trials.form.other();
    Ok(other)
}
