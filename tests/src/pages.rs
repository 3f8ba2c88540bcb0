//! The mock's pages. Only the phrases that a client must recognise are the site's.

pub const LOG_IN: &str = "Puzzle inputs differ by user. The mock does not know you.";
pub const RIGHT: &str = "That&#39;s the right\n  answer! Have a star.";
pub const WRONG: &str = "That's not the right answer. Have another go.";
pub const TOO_HIGH: &str = "That&apos;s not the right answer; your answer is too high.";
pub const TOO_LOW: &str = "That's not the right answer; your answer is <em>too low</em>.";
pub const WRONG_LEVEL: &str = "You don't seem to be solving the right level. Odd.";

pub const BOARD: &str = r#"{"event": "2030", "owner_id": 1, "members": {
    "1": {"id": 1, "name": null, "stars": 1, "local_score": 2, "last_star_ts": "1922400000",
          "completion_day_level": {"2": {"1": {"get_star_ts": "1922400000"}}}},
    "2": {"id": "2", "name": "clear\u001b[2J\nscreen", "stars": 3, "local_score": 9, "last_star_ts": 1922400001,
          "completion_day_level": {"1": {"1": {"get_star_ts": 1}, "2": {"get_star_ts": 2}}, "12": {"1": {"get_star_ts": 3}}}}
}}"#;

const PART_ONE: &str = "<article class=\"day-desc\"><h2>--- Day 1: Parcel Scales ---</h2>
<p>Each line is the <em>weight</em> of one parcel, and the sleigh must carry
them all at once, so <code>add <em>them</code></em> up.\x1b[2J</p>
<pre><code>1
<em>3</em>
</code></pre>
<ul><li>No parcel weighs &lt; 1.<li>None is lost.</ul></span>
<pre><code>  [&amp;]\x07\n</code></pre></article>";
const PART_TWO: &str = "<article class=\"day-desc\"><h2 id=\"part2\">--- Part Two ---</h2><p>The scales read a tenth.</article>";

fn page(main: &str) -> String {
    format!(
        "<!DOCTYPE html><html><head><title>Mock</title></head><body><nav>Menu</nav><main>{main}</main></body>"
    )
}

pub fn verdict(sentences: &str) -> String {
    page(&format!("<article><p>{sentences}</p></article>"))
}

/// With the answers that were accepted, or for someone who is not logged in.
pub fn puzzle(accepted: Option<&[String]>) -> String {
    let Some(accepted) = accepted else {
        return page(&format!("{PART_ONE}<p>To play, please identify yourself to the mock.</p>"));
    };
    let parts = [PART_ONE, PART_TWO].into_iter().take(accepted.len() + 1).enumerate();
    let parts = parts.map(|(index, article)| match accepted.get(index) {
        Some(answer) => {
            let answer = answer.replace('&', "&amp;").replace('<', "&lt;");
            format!("{article}<p>Your puzzle answer was <code>{answer}</code>.</p>")
        }
        None => article.to_owned(),
    });
    page(&String::from_iter(parts))
}
