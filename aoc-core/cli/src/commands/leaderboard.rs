//! `aoc leaderboard`.

use super::account;
use super::context::{Context, Exit};
use crate::date::Date;
use crate::output::table::{Align, Cell, Table};
use crate::output::terminal::{self, CAUTION};
use crate::site::board::Member;
use crate::site::calendar::format_wait;

/// Show a private leaderboard
///
/// `*` is a day with both stars and `+` one with the first. The site asks for 15 minutes between requests, so a copy
/// is kept for that long.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The number at the end of the leaderboard's address
    id: u64,
    /// [default: the year in aoc.toml, or else the latest season]
    #[arg(long, value_parser = super::today::year)]
    year: Option<u16>,
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let year = super::today::year_to_fetch(context, args.year);
    if args.year.is_none() {
        terminal::note(format_args!("this is the board of {year}"));
    }
    let (board, age) = account::logged_in()?.board(year, args.id)?;
    let is_starred =
        |day: u8| board.members.iter().any(|member| member.stars[usize::from(day) - 1] > 0);
    let last = (1..=25).rfind(|&day| Date { year, day }.is_last() || is_starred(day)).unwrap_or(25);

    // The days' numbers, each in the column of its star: tens would need a second line.
    let days: String = (1..=last).map(|day| char::from(b'0' + day % 10)).collect();
    use Align::{Left, Right};
    let table = Table::new([
        ("rank", Right),
        ("score", Right),
        ("stars", Right),
        (&days, Left),
        ("name", Left),
    ]);
    let rank =
        |member: &Member| 1 + board.members.partition_point(|other| other.score > member.score);
    table.print(&Vec::from_iter(
        board.members.iter().map(|member| row(rank(member), member, last)),
    ))?;
    if !age.is_zero() {
        terminal::note(format_args!(
            "this copy is {} old; it is kept for 15 minutes",
            format_wait(age)
        ));
    }
    Ok(())
}

fn row(rank: usize, member: &Member, days: u8) -> Vec<Cell> {
    let stars = &member.stars[..days.into()];
    let marks: String = stars.iter().map(|&count| ['.', '+', '*'][count]).collect();
    let name = member.name.clone().unwrap_or_else(|| format!("(anonymous user #{})", member.id));
    vec![
        rank.to_string().into(),
        member.score.to_string().into(),
        stars.iter().sum::<usize>().to_string().into(),
        Cell::styled(marks, CAUTION),
        // A line break in a name could pass for another member's row.
        name.replace('\n', "\\n").into(),
    ]
}
