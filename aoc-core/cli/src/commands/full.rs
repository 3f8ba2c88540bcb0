//! The commands that only the full `aoc` has.

pub(super) use super::suggest::print_suggestion;
use super::{
    diagnose, download, encode as encoding, init, leaderboard, login, new, read, record, submit,
    suggest, watch,
};
pub(super) use super::{encode::encode, hand_over};

use super::context::{Context, Exit};

/// `pass_on.rs` lists the visible ones too, for a lean program.
#[derive(clap::Subcommand)]
pub(super) enum Errand {
    Diagnose(diagnose::Args),
    Init(init::Args),
    New(new::Args),
    Login(login::Args),
    Download(download::Args),
    Read(read::Args),
    Watch(watch::Args),
    Submit(submit::Args),
    Record(record::Args),
    Leaderboard(leaderboard::Args),
    #[command(name = "__suggest", hide = true)]
    Suggest(suggest::Args),
    #[command(name = "__encode", hide = true)]
    Encode(encoding::Args),
}

impl Errand {
    pub fn needs_no_project(&self) -> bool {
        matches!(self, Self::Init(_) | Self::Login(_) | Self::Suggest(_) | Self::Encode(_))
    }

    pub fn run(self, context: &Context, package: &str) -> Exit {
        match self {
            Self::Diagnose(args) => diagnose::run(context, &args),
            Self::Init(args) => init::run(package, &args),
            Self::New(args) => new::run(context, &args),
            Self::Login(args) => login::run(&args),
            Self::Download(args) => download::run(context, &args),
            Self::Read(args) => read::run(context, &args),
            Self::Watch(args) => watch::run(context, &args),
            Self::Submit(args) => submit::run(context, &args),
            Self::Record(args) => record::run(context, &args),
            Self::Leaderboard(args) => leaderboard::run(context, &args),
            Self::Suggest(args) => Ok(suggest::run(&args)?),
            Self::Encode(args) => Ok(encoding::run(&args)?),
        }
    }
}
