//! Which year a day without one means. The sample program has a day 1 in 2029 and in 2030.

use tests::user::User;

#[test]
fn a_command_that_runs_takes_the_setting_if_that_year_has_the_day() {
    let user = User::with_input();
    for (setting, year) in [("", "2030"), ("year = 2029", "2029"), ("year = 2028", "2030")] {
        user.write("aoc.toml", setting);
        assert_eq!(user.run("run 1 1 --json").column("year"), [year]);
        assert_eq!(user.run("list 1 1 --json").column("year")[0], year);
        user.run("inspect 1").says(&format!("this is {year} day 1"));
    }
    user.run("generate 1").exits(0).says("this is 2030 day 1");
    user.run("show 1").exits(0).says("this is 2030 day 1");
}

#[test]
fn submit_and_record_never_guess() {
    let user = User::with_input();
    user.write("aoc.toml", "year = 2029");
    user.run("submit 1 1 5").exits(2).says("`aoc submit 2029 1 1 5` or `aoc submit 2030 1 1 5`");
    user.run("record 1").exits(2).says("`aoc record 2029 1` or `aoc record 2030 1`");
    assert!(user.site.lines().is_empty());

    user.run("submit 7 1 5").prints("2029 day 7 part 1");
    user.write("aoc.toml", "year = 2030").run("submit 1 1 5").prints("2030 day 1 part 1");
    assert_eq!(user.site.lines(), ["POST /2029/day/7/answer", "POST /2030/day/1/answer"]);
}

#[test]
fn our_own_days_give_no_year_to_the_site() {
    let user = User::with_aoc();
    user.run("submit 5 1 123").exits(2).says("`aoc submit YEAR 5 1 123`");
    user.run("record 5").exits(2).says("`aoc record YEAR 5`");
    user.run("download 5").exits(0).prints("inputs/2030/05.txt");
    user.run("read 5").exits(0).says("this is 2030 day 5");
    assert_eq!(user.site.lines(), ["GET /2030/day/5/input", "GET /2030/day/5"]);
}

#[test]
fn a_later_year_moves_the_setting() {
    let user = User::with_project("aoc-years");
    user.write("aoc.toml", "# Mine\r\nyear = 2028 # so far\r\n");
    user.run("new 2029 1").exits(0).says("is now 2029");
    user.run("new 2027 1").exits(0);
    assert_eq!(user.read("aoc.toml"), "# Mine\r\nyear = 2029 # so far\r\n");
    user.run("new 2").exits(0).prints("src/y2029/day02.rs");
}

#[test]
fn the_setting_stays_where_an_input_or_a_day_depends_on_it() {
    let user = User::with_project("aoc-settled");
    user.write("aoc.toml", "year = 2028\ninput-path = 'old/{day}.txt'");
    user.run("new 2029 1").exits(0).says("stays 2028, as `input-path`");
    user.write("aoc.toml", "year = 2028").write("src/day09.rs", "#[day(9, part = 1)] fn a() {}");
    user.run("new 2029 2").exits(0).says("stays 2028, as the #[day] in src/day09.rs");
    assert_eq!(user.read("aoc.toml"), "year = 2028");
}
