//! What `diagnose` has found, printed as it comes.

use std::path::Path;
use std::time::Duration;

use super::terminal::{self, BAD, GOOD, count, printable, shell_word, with_flags};
use crate::Result;
use crate::date::Date;
use crate::diagnose::{Case, Diagnosis, Event, Note, OnInput, Place, Progress, Report, Typed};
use crate::files::shown;
use crate::json::{DiagnoseDetails, DiagnoseRow};

pub(crate) struct Printer<'a> {
    date: Date,
    /// `None` if the suspect is a project's solver.
    typed: Option<&'a Typed>,
    is_json: bool,
    last_reason: String,
    /// Whether every part so far has been judged, and found right.
    pub is_well: bool,
}

pub(crate) fn progress(date: Date, Progress { part, tries, bytes }: Progress, left: Duration) {
    let part = part.map(|part| format!(" part {part}")).unwrap_or_default();
    let best = bytes.map(|bytes| format!(", down to {}", count(bytes, "byte"))).unwrap_or_default();
    terminal::progress(format_args!("{date}{part}: try {tries}{best}, {} s left", left.as_secs()));
}

impl<'a> Printer<'a> {
    pub fn new(date: Date, typed: Option<&'a Typed>, is_json: bool) -> Self {
        Self { date, typed, is_json, last_reason: String::new(), is_well: true }
    }

    pub fn print(&mut self, event: Event) -> Result<()> {
        match (event, self.typed) {
            (Event::Judged(report), _) => self.report(report),
            (Event::Understood { reads, places }, Some(typed)) if !self.is_json => {
                terminal::result(printable(&introduction(typed, reads, &places)))
            }
            _ => Ok(()),
        }
    }

    fn report(&mut self, report: &Report) -> Result<()> {
        self.is_well &= report.diagnosis.as_ref().is_ok_and(Diagnosis::agrees);
        // The case is worth showing even if it cannot be saved.
        let saved =
            report.saved.as_ref().and_then(|it| it.as_ref().map_err(terminal::warning).ok());
        let path = saved.map(|path| shown(path));
        if self.is_json {
            terminal::json(&row(self.date, report, path.as_deref()))?;
        }
        let name = format!("{} part {}", self.date, report.part);
        match &report.diagnosis {
            Ok(diagnosis) => {
                if !self.is_json {
                    terminal::result(format_args!("{name} {}", headline(diagnosis, report.tries)))?;
                    if let Some(case) = &diagnosis.case {
                        self.case(case, report, path.as_deref())?;
                    }
                }
                diagnosis.notes.iter().map(explain).for_each(terminal::note);
            }
            Err(reason) if reason.to_string() == self.last_reason => {
                terminal::error(format_args!("{name} cannot be judged, for the same reason"));
            }
            Err(reason) => {
                terminal::error(format_args!("{name} cannot be judged: {reason}"));
                self.last_reason = reason.to_string();
            }
        }
        Ok(())
    }

    fn case(&self, case: &Case, report: &Report, path: Option<&str>) -> Result<()> {
        terminal::result(terminal::quoted_case(&case.text))?;
        let yours = case.reply.answer().or(case.reply.error()).unwrap_or_default();
        match case.expected.as_deref() {
            Some(right) if case.reply.answer().is_some() && !yours.contains('\n') => {
                field("yours", Some(&format!("{yours}    right: {right}")))?;
            }
            right => {
                field("yours", Some(yours))?;
                field("right", right)?;
            }
        }
        field("using", with_flags(&report.values).strip_prefix(' '))?;
        field("saved", path)?;
        match self.typed {
            Some(typed) => field("again", path.map(|it| self.again(typed, report, it)).as_deref()),
            None => field("test", attribute(case, report).as_deref()),
        }
    }

    /// The command that tries the program on the saved case.
    fn again(&self, typed: &Typed, Report { part, values, .. }: &Report, path: &str) -> String {
        let Date { year, day } = self.date;
        let mut command = format!("aoc diagnose {year} {day} {part} --input {}", shell_word(path));
        command += &with_flags(values);
        command.extend(typed.reads.iter().map(|it| format!(" --reads {}", shell_word(&shown(it)))));
        command.extend(typed.literal.iter().map(|word| format!(" --literal {}", shell_word(word))));
        command.extend(typed.line.map(|line| format!(" --line {line}")));
        command += " --";
        command.extend(typed.words.iter().map(|word| format!(" {}", shell_word(word))));
        command
    }
}

fn field(name: &str, value: Option<&str>) -> Result<()> {
    let Some(value) = value else { return Ok(()) };
    let value = printable(value).replace('\n', "\n         ");
    terminal::result(format_args!("  {:<6} {value}", format!("{name}:")))
}

fn row<'a>(Date { year, day }: Date, report: &'a Report, path: Option<&'a str>) -> DiagnoseRow<'a> {
    let (status, details) = match &report.diagnosis {
        Err(reason) => ("unjudged", Some(DiagnoseDetails::Unjudged { error: reason.to_string() })),
        Ok(Diagnosis { case: Some(Case { text, expected, reply }), went_further, .. }) => {
            let details = DiagnoseDetails::Case {
                text,
                expected: expected.as_deref(),
                answer: reply.answer(),
                error: reply.error(),
                path,
                beyond: *went_further,
            };
            ("found", Some(details))
        }
        Ok(diagnosis) if diagnosis.agrees() => ("agrees", None),
        Ok(_) => ("differs", None),
    };
    DiagnoseRow { year, day, part: report.part, status, details, tries: report.tries }
}

fn introduction(typed: &Typed, reads: Option<&str>, places: &[(u8, Option<&Place>)]) -> String {
    let is_script = |word: &&str| Path::new(word).is_file() && !word.starts_with('/');
    let script = typed.words.iter().map(String::as_str).find(is_script);
    let name = script.filter(|_| script != reads).unwrap_or("Your program");
    let mut text = format!("{name} reads {}.", reads.unwrap_or("the input that it is given"));
    text.extend(places.iter().map(|(part, place)| match place {
        Some(place) => format!(" Part {part} is {place}."),
        None => format!(
            " It prints nothing that looks like an answer to part {part}: if it should, name that part after the day."
        ),
    }));
    text + "\n"
}

fn headline(Diagnosis { on_input, case, went_further, .. }: &Diagnosis, tries: usize) -> String {
    let wrong = format!("is {BAD}wrong{BAD:#}");
    let fails = format!("{BAD}fails{BAD:#}");
    let right = format!("is {GOOD}right{GOOD:#}");
    let so_far = match on_input {
        OnInput::Right => format!("{right} on your input."),
        OnInput::Wrong => format!("{wrong} on your input."),
        OnInput::StillWrong => return format!("is still {BAD}wrong{BAD:#} on the saved case:"),
        OnInput::Fails(message) if case.is_none() => {
            format!("{fails} on your input: {}.", printable(message))
        }
        OnInput::Fails(_) => format!("{fails} on your input."),
        OnInput::Unknown => "could not be checked on your input in time.".to_owned(),
        OnInput::NoInput if case.is_none() => {
            format!("{right} on our inputs (none of yours was found).")
        }
        OnInput::NoInput if *went_further => {
            "may well be right on your input, which was not found.".to_owned()
        }
        OnInput::NoInput => format!("{wrong} on our inputs (none of yours was found)."),
    };
    let Some(case) = case else {
        return match on_input {
            OnInput::Wrong | OnInput::Fails(_) => {
                format!("{so_far} No smaller case was found that keeps your answer a secret.")
            }
            _ if *went_further => {
                format!("{so_far} {tries} tries found none on which it is wrong.")
            }
            _ => so_far,
        };
    };
    let verb = if case.reply.answer().is_some() { &wrong } else { &fails };
    match on_input {
        _ if *went_further => {
            format!("{so_far} It {verb} on this one, which the site would not give:")
        }
        OnInput::Wrong if case.reply.answer().is_some() => {
            format!("{so_far} It is also wrong on this one:")
        }
        OnInput::Fails(_) if case.reply.error().is_some() => {
            format!("{so_far} It also fails on this one:")
        }
        _ => format!("{so_far} It {verb} on this one:"),
    }
}

/// The `#[example]` that makes the case a test.
fn attribute(case: &Case, Report { part, values, is_paired, .. }: &Report) -> Option<String> {
    let literal = |text: &str| match text.parse::<i128>() {
        Ok(number) if number.to_string() == text => text.to_owned(),
        _ => format!("{text:?}"),
    };
    let expected =
        case.expected.as_deref().filter(|_| case.text.len() <= terminal::LONGEST_CASE)?;
    let answer = match (is_paired, part) {
        (false, _) => literal(expected),
        (true, 1) => format!("({}, _)", literal(expected)),
        (true, _) => format!("(_, {})", literal(expected)),
    };
    let with = Vec::from_iter(
        values.iter().map(|(name, value)| format!("{name} = {}", literal(&value.replace('_', "")))),
    );
    let with = if with.is_empty() { String::new() } else { format!(", with({})", with.join(", ")) };
    Some(format!("#[example(text = {:?}, answer = {answer}{with})]", case.text))
}

fn explain(note: &Note) -> String {
    let text = match note {
        Note::TripsOverLineEnd => {
            "it is right on this case if the last line has no line end, but your file has one"
        }
        Note::SavedDifferently => {
            "that holds for your input as the site gives it, with one plain line end after every line. \
             Your file was saved differently, and on that the program goes wrong: download it again"
        }
        Note::NearlyAlwaysWrong => {
            "it is wrong on nearly every input. Is it for this day and part, with the real puzzle's numbers? \
             If it counts on the size of your input, this case may show only that"
        }
        Note::NeedsRealLayout => {
            "this puzzle's input cannot be cut down, and ours are not laid out like real ones. It is wrong on those \
             too, but perhaps only for that reason. --further shows one all the same"
        }
        Note::NeedsLines(lines) => &format!(
            "it seems to count on an input of {lines} lines or more. That is harmless on your input, so the search kept to it"
        ),
    };
    text.to_owned()
}
