//! Finding out by trial where a program reads its input.
//!
//! It is run once as it is, and the system says which files it has read. Texts are then put in the place of each in turn,
//! until its output follows them. The largest file comes first, as the others are examples.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::launch::{Launcher, Typed};
use super::names::{is_named_as_input, may_be_input, paths_in};
use super::place::{failure, gist, has_ended_well};
use super::probes::{FIRST_OFFERS, Probes, SECOND_OFFERS};
use super::sample::{Answers, Sample};
use super::scratch::{is_executable, tidied, was_read};
use super::values::Spelling;
use crate::date::Date;
use crate::diagnose::clock::Clock;
use crate::diagnose::input::{Form, Input};
use crate::diagnose::referee::PATIENCE;
use crate::diagnose::reply::{Reply, Way};
use crate::files::shown;
use crate::process::Stopwatch;
use crate::{Error, Result, bail};

/// How many of a folder's files are tried.
const MOST_SOURCES: usize = 6;
/// In bytes.
const LARGEST_INPUT: u64 = 1 << 20;

/// A place from which a program may read.
#[derive(Default)]
pub(super) struct Source {
    /// Files with the same contents. With none, it is standard input, `{}` or a literal.
    pub files: Vec<PathBuf>,
    /// What they hold.
    pub input: Option<Input>,
}

/// A program whose source is known.
pub(super) struct Reader {
    pub launcher: Launcher,
    pub source: Source,
    pub samples: Vec<Sample>,
    /// False if other texts only make it fail or hang. Then the source may be an example that it checks itself on.
    pub follows: bool,
    /// For a run on one of our texts.
    pub limit: Duration,
}

/// `given` is the input that the user has named or keeps for the day.
pub(super) fn find(
    typed: &Typed,
    date: Date,
    given: Option<&Input>,
    probes: &mut Probes,
    clock: &Clock,
) -> Result<Reader> {
    let (launcher, first, sources) = first_run(typed, date, given, probes, clock)?;
    let limit = match first.output.status {
        Some(_) => (2 * first.time).clamp(clock.allowed / 12, clock.allowed / 3),
        // It may be in an endless loop, and half of the time is gone.
        None => clock.allowed / 60,
    };
    let limit = limit + Duration::from_secs(1);
    let mut reader =
        Reader { launcher, source: Source::default(), samples: Vec::new(), follows: true, limit };
    let mut unfollowed = Vec::new();
    for source in sources {
        reader.take_up(source, &first, probes);
        if reader.offer_texts(&FIRST_OFFERS, probes, clock)? {
            return Ok(reader);
        }
        unfollowed.push((std::mem::take(&mut reader.source), std::mem::take(&mut reader.samples)));
    }
    let is_steady = unfollowed.iter().all(|(_, samples)| are_steady(samples));
    let likeliest =
        unfollowed.iter().position(|(_, samples)| has_one_success(samples)).unwrap_or(0);
    if let Some((source, samples)) = unfollowed.into_iter().nth(likeliest) {
        reader.launcher.files.clone_from(&source.files);
        reader = Reader { source, samples, ..reader };
        reader.follows = reader.offer_texts(&SECOND_OFFERS, probes, clock)?
            || reader.fails_by_text(&first, clock)?;
        if reader.follows || has_one_success(&reader.samples) {
            return Ok(reader);
        }
    }
    if clock.is_up() || first.output.status.is_none() {
        bail!("it did not answer in time. --seconds N gives it longer");
    }
    if let Some(message) = failure_of(&first) {
        bail!(
            "it fails on every input: {message}\nIf its input file is missing, name that with --reads PATH"
        );
    }
    Err(Error::new(match is_steady {
        false => "it answers differently each time on one input",
        true => {
            "it gives the same answer on every input. Unless that is its bug, it does not read the one that it is offered. \
             Have it read standard input, or a file of this project by a relative path, and name that with --reads PATH \
             if it is not found. An input of one word in its source or its command is named with --literal WORD. \
             If the input is compiled in, give the command that builds and runs it"
        }
    }))
}

pub(super) fn failure_of(sample: &Sample) -> Option<String> {
    bad_ending(sample)?.error().map(str::to_owned)
}

fn way_of_failing(sample: &Sample) -> Option<Way> {
    bad_ending(sample)?.wrong_way(None)
}

fn bad_ending(Sample { output, .. }: &Sample) -> Option<Reply> {
    (!has_ended_well(output)).then(|| failure(output, None))
}

/// In a copy of the project, or of a folder above it if only there the program finds something to read.
fn first_run(
    typed: &Typed,
    date: Date,
    given: Option<&Input>,
    probes: &mut Probes,
    clock: &Clock,
) -> Result<(Launcher, Sample, Vec<Source>)> {
    let here = std::env::current_dir()?;
    let (file, answers) = match given {
        Some(input) => {
            (input.form.file(&input.text), probes.answers(&input.text, clock.allowed / 3))
        }
        None => probes
            .get(0)
            .map(|(text, answers)| (Form::OF_SITE.file(&text), answers))
            .unwrap_or_default(),
    };
    let mut start = |root: &Path, time_to_copy| -> Result<_> {
        let mut launcher = Launcher::new(typed, date, root, &here, &clock.alarm(time_to_copy))?;
        let sample = run(&mut launcher, file.clone(), answers.clone(), clock.left() / 2, clock)?;
        let sources = sources(typed, &launcher, &sample, probes);
        Ok((launcher, sample, sources))
    };
    let root = project_root(typed, &here);
    // A work tree may be a whole home folder.
    let first = start(root, clock.allowed)
        .or_else(|error| if root == here { Err(error) } else { start(&here, clock.allowed) })?;
    let has_read = |(launcher, sample, sources): &(Launcher, Sample, Vec<Source>)| match launcher
        .scratch
        .notes_reading()
    {
        true => sources.iter().any(|source| source.files.is_empty() || source.files[0].exists()),
        false => has_ended_well(&sample.output),
    };
    if has_read(&first) || first.1.output.status.is_none() {
        return Ok(first);
    }
    let shared = [std::env::home_dir().unwrap_or_default(), std::env::temp_dir()];
    let above = root.ancestors().skip(1).take(2);
    let above = above.take_while(|folder| !shared.iter().any(|shared| shared.starts_with(folder)));
    Ok(above
        .map_while(|folder| start(folder, clock.left() / 20).ok())
        .find(has_read)
        .unwrap_or(first))
}

/// The git work tree or else `here`, widened to hold what the command reaches by `..`.
fn project_root<'p>(typed: &Typed, here: &'p Path) -> &'p Path {
    let root = here.ancestors().find(|folder| folder.join(".git").exists()).unwrap_or(here);
    let paths = typed
        .words
        .iter()
        .flat_map(|word| paths_in(word))
        .map(Path::new)
        .chain(typed.reads.as_deref());
    let reached = Vec::from_iter(
        paths.filter(|path| path.starts_with("..")).map(|path| tidied(&here.join(path))),
    );
    root.ancestors()
        .find(|folder| reached.iter().all(|path| path.starts_with(folder)))
        .unwrap_or(root)
}

/// Where the program may have read in its `first` run, the likeliest first.
fn sources(typed: &Typed, launcher: &Launcher, first: &Sample, probes: &mut Probes) -> Vec<Source> {
    let Launcher { scratch, here, .. } = launcher;
    if let Some(path) = &typed.reads {
        return vec![Source::of(vec![tidied(&here.join(path))])];
    }
    if typed.literal.is_some() {
        return vec![Source::default()];
    }
    let mut sources = Vec::new();
    if !has_ended_well(&first.output) {
        let complaint = gist(&first.output.stderr).unwrap_or_default();
        let names =
            paths_in(&complaint).skip(1).chain(typed.words.iter().flat_map(|word| paths_in(word)));
        let named = names.map(|name| scratch.original_of(&here.join(name)));
        let is_missing = |path: &PathBuf| {
            is_named_as_input(path) && path.starts_with(&scratch.root) && !path.exists()
        };
        let missing = BTreeSet::from_iter(named.filter(is_missing));
        sources.extend(missing.into_iter().take(2).map(|path| Source::of(vec![path])));
    }
    let notes_reading = scratch.notes_reading();
    let is_read = |copy: &Path| !notes_reading || was_read(copy);
    if is_read(&scratch.loose_file()) {
        sources.insert(0, Source::default());
    }

    let mut by_contents: BTreeMap<Vec<u8>, Vec<PathBuf>> = BTreeMap::new();
    for path in scratch.files().filter(|path| may_be_input(path) && is_read(&scratch.copy_of(path)))
    {
        let is_small = path.metadata().is_ok_and(|file| file.len() <= LARGEST_INPUT);
        if let (true, Ok(contents)) = (is_small, fs::read(path))
            && !(is_executable(path) && contents.starts_with(b"#!"))
            && !contents.contains(&0)
        {
            by_contents.entry(contents).or_default().push(path.clone());
        }
    }
    let mut files = Vec::from_iter(by_contents.into_values().map(Source::of));
    let named = typed.named_files(here);
    files.sort_by_key(|Source { files, input }| {
        let is_beside = |path: &PathBuf| {
            path.parent() == Some(here) || named.iter().any(|it| it.parent() == path.parent())
        };
        let is_far = !notes_reading && !files.iter().any(is_beside);
        (is_far, input.as_ref().map(|input| Reverse(input.text.len())))
    });
    let (valid, others): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|source| match &source.input {
            Some(input) if probes.has_referee() => {
                probes.answers(&input.text, PATIENCE) != [None, None]
            }
            // An empty file that it has read, whatever its name.
            None => notes_reading,
            Some(_) => notes_reading && source.files.iter().any(|path| is_named_as_input(path)),
        });
    // A file that is no input of this puzzle is worth finding too, to say so. It must not lose to an example.
    let longest = valid.iter().filter_map(|it| it.input.as_ref()).map(|it| it.text.len()).max();
    let is_longer = |source: &Source| source.input.as_ref().map(|input| input.text.len()) > longest;
    let refused = others.into_iter().filter(|source| notes_reading && is_longer(source)).take(2);
    sources.extend(refused.chain(valid).take(MOST_SOURCES));
    sources
}

impl Source {
    fn of(mut files: Vec<PathBuf>) -> Self {
        files.sort();
        let contents = fs::read(&files[0]).unwrap_or_default();
        Self { input: Input::of(shown(&files[0]), &contents).ok().flatten(), files }
    }
}

impl Reader {
    /// The `first` run is a sample too, if it is known what the program read in it.
    fn take_up(&mut self, source: Source, first: &Sample, probes: &mut Probes) {
        self.launcher.files.clone_from(&source.files);
        if let Some(input) = &source.input {
            let file = input.form.file(&input.text);
            self.samples.push(Sample {
                file,
                answers: probes.answers(&input.text, 5 * PATIENCE),
                ..first.clone()
            });
        } else if source.files.is_empty() {
            self.samples.push(first.clone());
        }
        self.source = source;
    }

    /// Until the output is seen to follow them.
    fn offer_texts(
        &mut self,
        offers: &[usize],
        probes: &mut Probes,
        clock: &Clock,
    ) -> Result<bool> {
        // With no referee there is nothing else to offer than beginnings of the input.
        let lines =
            Vec::from_iter(self.samples.first().into_iter().flat_map(|first| first.file.lines()));
        let beginnings =
            [1, 2, lines.len() / 2].map(|count| lines[..count.min(lines.len())].join("\n"));
        for &index in offers {
            let beginning = beginnings.get(index).filter(|_| !probes.has_referee());
            let offer = beginning
                .map(|text| (text.clone(), Answers::default()))
                .or_else(|| probes.get(index));
            let Some((text, answers)) = offer.filter(|_| !clock.is_up()) else { break };
            self.offer(&text, answers, clock)?;
            if self.has_followed(clock)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// In the form of the program's own file and, if it is not right then, in the other too.
    pub fn offer(&mut self, text: &str, answers: Answers, clock: &Clock) -> Result<()> {
        let form = self.source.input.as_ref().map_or(Form::OF_SITE, |input| input.form);
        for form in [form, form.other()] {
            let sample =
                self.sample(form.file(text), answers.clone(), self.limit_for(text), clock)?;
            if sample.output.status.is_none() || self.has_been_right(form) {
                break;
            }
        }
        Ok(())
    }

    /// A program that has been quick on a text of some length, and is not on another like it, is likely in a loop.
    fn limit_for(&self, text: &str) -> Duration {
        let finished = self.samples.iter().filter(|sample| has_ended_well(&sample.output));
        let alike = finished.filter(|sample| 4 * sample.file.len() >= text.len());
        let quickest = alike.map(|sample| sample.time).min();
        quickest.map_or(self.limit, |time| self.limit.min(10 * time + Duration::from_secs(1)))
    }

    fn has_been_right(&self, form: Form) -> bool {
        let mut samples = self.samples.iter().filter(|sample| Form::of(&sample.file) == form);
        samples.any(|Sample { answers, output, .. }| {
            answers
                .iter()
                .flatten()
                .any(|answer| answer.len() > 1 && output.stdout.contains(answer))
        })
    }

    pub fn sample(
        &mut self,
        file: String,
        answers: Answers,
        limit: Duration,
        clock: &Clock,
    ) -> Result<&Sample> {
        let known = self.samples.iter().position(|sample| sample.file == file);
        if known.is_none() {
            self.samples.push(run(&mut self.launcher, file, answers, limit, clock)?);
        }
        Ok(&self.samples[known.unwrap_or(self.samples.len() - 1)])
    }

    /// Whether two texts have each made it print something that the other has not, and not by chance.
    pub fn has_followed(&mut self, clock: &Clock) -> Result<bool> {
        let printed = Vec::from_iter(self.samples.iter().map(words));
        let differs =
            |a: &BTreeSet<String>| printed.iter().any(|b| !a.is_subset(b) && !b.is_subset(a));
        let differing = self.samples.iter().zip(&printed).filter(|(_, words)| differs(words));
        let Some((quickest, once)) = differing.min_by_key(|(sample, _)| sample.time) else {
            return Ok(false);
        };
        let again = run(
            &mut self.launcher,
            quickest.file.clone(),
            quickest.answers.clone(),
            self.limit,
            clock,
        )?;
        let steady = BTreeSet::from_iter(once.intersection(&words(&again)).cloned());
        self.samples.push(again);
        Ok(differs(&steady))
    }

    /// Whether a program that fails as it is does so because of what it reads: on some other text, if only on an empty
    /// one, it does not fail in that way.
    fn fails_by_text(&mut self, first: &Sample, clock: &Clock) -> Result<bool> {
        let Some(way) = way_of_failing(first) else { return Ok(false) };
        // Then the text that it reads may be only its example.
        let complaint = failure_of(first).unwrap_or_default();
        if paths_in(&complaint).skip(1).any(|name| is_named_as_input(Path::new(name))) {
            return Ok(false);
        }
        let empty = run(&mut self.launcher, String::new(), Answers::default(), self.limit, clock)?;
        let mut finished =
            self.samples.iter().chain([&empty]).filter(|it| it.output.status.is_some());
        Ok(finished.any(|other| way_of_failing(other).as_ref() != Some(&way)))
    }
}

fn are_steady(samples: &[Sample]) -> bool {
    samples.iter().all(|a| samples.iter().all(|b| a.file != b.file || words(a) == words(b)))
}

/// Whether it has ended well on one text, and on no other.
fn has_one_success(samples: &[Sample]) -> bool {
    let mut texts = samples.iter().filter(|sample| has_ended_well(&sample.output));
    let Some(good) = texts.next().map(|sample| sample.file.trim_end()) else { return false };
    texts.all(|sample| sample.file.trim_end() == good)
        && samples.iter().any(|sample| sample.file.trim_end() != good)
}

/// What a run has printed, but for times. What it says as it fails is left out.
fn words(Sample { output, .. }: &Sample) -> BTreeSet<String> {
    let printed = [&output.stdout, super::place::stream(output, true)].join("\n");
    let numbers = Spelling::Number(None)
        .values(&printed)
        .into_iter()
        .filter(|value| !value.text.contains('.'));
    let numbers = numbers.map(|value| format!("{} {}", value.label, value.text));
    let is_word =
        |word: &&str| !word.starts_with(|c: char| c.is_ascii_digit()) || word.contains('=');
    let others = printed.lines().flat_map(|line| match line.contains(char::is_alphanumeric) {
        true => Vec::from_iter(line.split([' ', '(', '[', ':']).filter(is_word)),
        false => vec![line],
    });
    let length = has_ended_well(output).then(|| format!("{} lines", output.stdout.lines().count()));
    numbers.chain(others.map(str::to_owned)).chain(length).collect()
}

fn run(
    launcher: &mut Launcher,
    file: String,
    answers: Answers,
    limit: Duration,
    clock: &Clock,
) -> Result<Sample> {
    let start = Stopwatch::start();
    clock.count_try();
    let output = launcher.run(&file, &clock.alarm(limit))?;
    Ok(Sample { file, answers, output, time: start.elapsed() })
}
