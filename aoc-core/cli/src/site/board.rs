//! A private leaderboard.

use std::cmp::Reverse;

use serde_json::Value;

use crate::Result;

pub(crate) struct Board {
    /// The leader first.
    pub members: Vec<Member>,
}

pub(crate) struct Member {
    pub id: u64,
    pub name: Option<String>,
    pub score: u64,
    /// How many each day has, from day 1.
    pub stars: [usize; 25],
    last_star: u64,
}

impl Board {
    pub(super) fn parse(json: &str) -> Result<Self> {
        let board: Value = serde_json::from_str(json).unwrap_or_default();
        let members =
            board["members"].as_object().ok_or("the site's reply is not a leaderboard")?;
        let mut members = Vec::from_iter(members.values().map(member));
        members.sort_by_key(|member| (Reverse(member.score), member.last_star, member.id));
        Ok(Self { members })
    }
}

fn member(fields: &Value) -> Member {
    let stars_on = |day: usize| {
        let parts = &fields["completion_day_level"][day.to_string()];
        ["1", "2"].iter().filter(|&part| parts.get(part).is_some()).count()
    };
    Member {
        id: number(&fields["id"]),
        name: fields["name"].as_str().map(str::to_owned),
        score: number(&fields["local_score"]),
        stars: std::array::from_fn(|index| stars_on(index + 1)),
        last_star: number(&fields["last_star_ts"]),
    }
}

/// Numbers have come both bare and as strings.
fn number(value: &Value) -> u64 {
    value.as_u64().or_else(|| value.as_str()?.parse().ok()).unwrap_or_default()
}
