//! Which parts a program answers: it is offered more texts until that is clear, or it is said why it is not.

use std::path::Path;

use super::answers::{self, Finding};
use super::launch::Typed;
use super::place::{Place, has_ended_well};
use super::probes::{BATCHES, Probes, USUAL_OFFERS};
use super::reading::{Reader, failure_of};
use super::values::named_part;
use crate::diagnose::clock::Clock;
use crate::{Result, bail};

/// Those of `parts` that it answers, each with its place or with the reason why that is not known.
pub(super) fn places(
    typed: &Typed,
    parts: &[u8],
    fails_on_input: bool,
    reader: &mut Reader,
    probes: &mut Probes,
    clock: &Clock,
) -> Result<Vec<(u8, Result<Place>)>> {
    // With no referee only a failure counts, so any line will do.
    if let Some(line) = typed.line.or((!probes.has_referee()).then_some(-1)) {
        let spelling = answers::likeliest_spelling(&reader.samples, parts[0]);
        return Ok(vec![(parts[0], Ok(Place::on_line(line, spelling)))]);
    }
    let meant = match parts {
        &[part] => Some(part),
        _ => part_in_name(&typed.words),
    };
    let findings = learn(parts, meant, reader, probes, clock)?;
    reader.follows = reader.follows || reader.has_followed(clock)?;

    let is_any_found = findings.iter().any(|(_, finding)| *finding != Finding::Absent);
    // A program that never comes to its end may have more to print.
    let ends = reader.samples.iter().any(|sample| has_ended_well(&sample.output));
    // What fails after a right part 1 may be only a part 2 that is not written yet.
    let failing_part = meant.or((!is_any_found).then_some(1));
    let failing_part = failing_part.filter(|_| fails_on_input && reader.follows);

    let mut places = Vec::new();
    for (part, finding) in findings {
        let is_cut_short = !ends && (part == 2 || !is_any_found);
        let is_explained = is_any_found || failing_part.is_some();
        let place = match finding {
            Finding::Absent | Finding::RepeatsPart1 if failing_part == Some(part) => {
                Ok(Place::unseen(answers::likeliest_spelling(&reader.samples, part)))
            }
            Finding::Absent if is_explained && (meant.is_some() || !is_any_found) => continue,
            Finding::Absent if is_explained && !is_cut_short => continue,
            finding => place(finding, is_cut_short, reader),
        };
        places.push((part, place));
    }
    Ok(places)
}

/// As in `part2.py` or `day13b.js`.
fn part_in_name(words: &[String]) -> Option<u8> {
    let by_letter = |word: &String| match Path::new(word).file_stem()?.as_encoded_bytes() {
        [.., b'0'..=b'9', b'a'] => Some(1),
        [.., b'0'..=b'9', b'b'] => Some(2),
        _ => None,
    };
    named_part(&words.join(" ")).or_else(|| words.iter().find_map(by_letter))
}

fn learn(
    parts: &[u8],
    meant: Option<u8>,
    reader: &mut Reader,
    probes: &mut Probes,
    clock: &Clock,
) -> Result<Vec<(u8, Finding)>> {
    let find = |reader: &Reader| {
        let findings = (1..).zip(answers::find(&reader.samples, meant));
        Vec::from_iter(findings.filter(|(part, _)| parts.contains(part)))
    };
    let usual_time = clock.left() / 5;
    let has_had_its_time = clock.alarm(usual_time);
    let must_give_up = clock.alarm(clock.left() * 2 / 3);

    let mut findings = find(reader);
    for batch in BATCHES {
        let is_settled = findings.iter().all(|(_, it)| matches!(it, Finding::Certain(_)));
        let is_any_known = findings.iter().any(|(_, it)| it.has_place());
        let is_any_doubtful =
            findings.iter().any(|(_, it)| matches!(it, Finding::Unclear | Finding::Guessed(_)));
        let has_had_enough =
            (batch.start >= USUAL_OFFERS && !is_any_doubtful) || has_had_its_time();
        if is_settled || (is_any_known && has_had_enough) || must_give_up() {
            break;
        }
        if is_any_known {
            reader.limit = reader.limit.min(usual_time);
        }
        for index in batch.take_while(|_| !(must_give_up() || is_any_known && has_had_its_time())) {
            let Some((text, answers)) = probes.get(index) else { break };
            reader.offer(&text, answers, clock)?;
        }
        findings = find(reader);
    }
    Ok(findings)
}

/// # Errors
/// With the reason, if the finding is not enough to judge the part by.
fn place(finding: Finding, is_cut_short: bool, reader: &Reader) -> Result<Place> {
    let failure = reader.samples.iter().find_map(failure_of);
    match (finding, failure) {
        (Finding::Certain(place), _) => Ok(place),
        (_, None) if !reader.follows => {
            bail!("it did not finish on any input but its own. --seconds N gives it longer")
        }
        (_, Some(_)) if !reader.follows => bail!(
            "it fails on every input but its own, so nothing can be tried on it. \
             Is it for another year or day? Does it assert its answer?"
        ),
        (Finding::Likely(place) | Finding::Guessed(place), _) => Ok(place),
        (Finding::Constant, _) => bail!("for this part it prints the same on every input"),
        (Finding::RepeatsPart1, _) => bail!(
            "where part 2's answer should be, it prints that of part 1. If you mean that line, name it with --line N"
        ),
        (Finding::Absent, None) if is_cut_short => {
            bail!("it did not print this part in time. --seconds N gives it longer")
        }
        (Finding::Absent, Some(failure)) if is_cut_short => {
            bail!("it fails on every input before it prints this part: {failure}")
        }
        (Finding::Absent | Finding::Unclear, _) => bail!(
            "its answer was not found in what it prints. If it answers this part, name the part after the day, \
             and if need be the answer's line with --line N"
        ),
    }
}
