//! `aoc read`.

use super::account;
use super::context::{Context, Exit, Failure};
use super::today::{OneDay, date_to_fetch};
use crate::Error;
use crate::date::Date;
use crate::files::shown;
use crate::output::prose;
use crate::output::terminal;
use crate::project::editing::inputs::store_example;
use crate::site::Judge;
use crate::site::login::Token;
use crate::site::page::Page;

/// Show a puzzle, with its example blocks numbered
#[derive(clap::Args)]
#[command(override_usage = "aoc read [OPTIONS] [[YEAR] DAY]")]
pub(crate) struct Args {
    #[command(flatten)]
    day: OneDay,
    /// Store block N as inputs/YEAR/DD-example.txt, where #[example] reads it, instead of showing the puzzle
    #[arg(long, value_name = "N")]
    save_example: Option<usize>,
    /// Store it as DD-NAME.txt, for #[example(file = "NAME")]
    #[arg(long, requires = "save_example", default_value = "example", value_parser = name)]
    name: String,
}

fn name(text: &str) -> Result<String, &'static str> {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    let is_name = !text.is_empty() && text.bytes().all(is_allowed);
    is_name.then(|| text.to_owned()).ok_or("a name is of letters, digits, `-` and `_`")
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let which = args.day.selection("read", false)?;
    let date = date_to_fetch(context, which)?;
    if !args.day.has_year() {
        terminal::note(format_args!("this is {date}"));
    }
    let client = account::client(Token::find()?)?;
    let page = client.page(date).map_err(Error::from)?;
    if let Some(number) = args.save_example {
        return save(context, date, &page, number, &args.name);
    }
    terminal::result(prose::render(&page, terminal::width().min(100)))?;
    if client.token().is_none() {
        terminal::note("the site shows part 2 only after `aoc login`");
    }
    Ok(())
}

fn save(context: &Context, date: Date, page: &Page, number: usize, name: &str) -> Exit {
    let examples = page.examples();
    let text = examples.get(number.wrapping_sub(1)).ok_or_else(|| {
        let blocks = terminal::count(examples.len(), "example block");
        Failure::usage(format_args!("there is no example {number}: the page has {blocks}"))
    })?;
    let path = store_example(&context.project, date, name, text)?;
    terminal::result(terminal::printable(&format!("saved {}", shown(&path))))?;
    let file = if name == "example" { String::new() } else { format!("file = \"{name}\", ") };
    terminal::note(format_args!(
        "to test a part on it, put `#[example({file}answer = ...)]` below its #[day]"
    ));
    Ok(())
}
