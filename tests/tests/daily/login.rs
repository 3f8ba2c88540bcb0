//! Tokens and contacts.

use tests::mock::{Reply, TOKEN};
use tests::user::{User, run, typing};

const LOGIN: &str = ".config/aoc-core/login.toml";

#[test]
fn a_pasted_token_is_checked_stored_privately_and_used() {
    let user = User::new();
    let pasted = format!(" session={TOKEN}\r\nme@example.invalid\n");
    typing(&pasted, user.logged_out("login").env_remove("AOC_CONTACT"))
        .exits(0)
        .prints("login.toml");
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let file = user.files.home().join(LOGIN).metadata().unwrap();
        assert_eq!(file.permissions().mode() & 0o777, 0o600);
    }
    assert_eq!(user.files.path().read_dir().unwrap().count(), 0);

    run(user.logged_out("download 2030 1").env_remove("AOC_CONTACT")).exits(0);
    assert_eq!(user.site.lines(), ["GET /settings", "GET /2030/day/1/input"]);
    let agent = user.site.state().requests[1].headers["user-agent"].clone();
    assert!(agent.starts_with("aoc-core/") && agent.ends_with("(me@example.invalid)"), "{agent}");
}

#[test]
fn a_refused_or_malformed_token_is_not_stored() {
    let user = User::new();
    typing("deadbeef", &mut user.logged_out("login"))
        .exits(1)
        .says("refused the token from standard input");
    typing(&format!("{TOKEN} and more"), &mut user.logged_out("login")).exits(1).says("malformed");
    run(&mut user.logged_out("login")).exits(1).says("no token was given");
    assert_eq!(user.site.lines(), ["GET /settings"]);
    assert!(!user.files.home().join(LOGIN).exists());
}

#[test]
fn nothing_is_sent_without_a_token_and_a_contact() {
    let user = User::new();
    run(&mut user.logged_out("download 2030 1")).exits(1).says("aoc login");
    user.run_with("AOC_CONTACT", "", "download 2030 1").exits(1).says("AOC_CONTACT");
    user.run_with("AOC_CONTACT", "me\r\nX-Extra: 1", "download 2030 1").exits(1).says("one line");
    typing(TOKEN, user.logged_out("login").env_remove("AOC_CONTACT")).exits(1).says("--contact");
    assert!(user.site.lines().is_empty());
}

#[test]
fn the_tokens_of_other_tools_are_found() {
    let cargo_aoc = match std::env::consts::OS {
        "macos" => "Library/Application Support/com.github.gobanos.cargo-aoc/credentials.toml",
        "windows" => ".config/gobanos/cargo-aoc/config/credentials.toml",
        _ => ".config/cargo-aoc/credentials.toml",
    };
    for (file, text) in [
        (".config/aocd/token", format!("{TOKEN} <- my main account\n")),
        (".adventofcode.session", format!("\u{feff}{TOKEN}\r\n")),
        (cargo_aoc, format!("session = \"{TOKEN}\"")),
    ] {
        let user = User::new();
        user.write_at_home(file, &text);
        run(&mut user.logged_out("download 2030 1")).exits(0);
        user.write_at_home(file, &text.replace(TOKEN, "deadbeef"));
        let refused = run(&mut user.logged_out("download 2030 2")).exits(1);
        assert_eq!(refused.stderr.replace('\\', "/").matches(file).count(), 1, "{refused}");
    }
    run(User::new().logged_out("download 2030 1").env("ADVENT_OF_CODE_SESSION", TOKEN)).exits(0);
}

#[test]
fn aocds_folder_is_where_its_variables_say() {
    let user = User::new();
    user.write_at_home(".config/aocd/token", "deadbeef");
    user.write_at_home("good/token", TOKEN);
    let with = |day: u8, variables: &[(&str, &str)]| {
        run(user.logged_out(&format!("download 2030 {day}")).envs(variables.iter().copied()))
    };
    with(1, &[("AOCD_DIR", user.files.home().join("good").to_str().unwrap())]).exits(0);
    with(2, &[("AOCD_DIR", "~/.config/aocd"), ("AOCD_CONFIG_DIR", "~/good")]).exits(0);
    with(3, &[]).exits(1).says("refused the token");
}

#[test]
fn a_stale_variable_is_said_to_hide_the_stored_token() {
    let user = User::new();
    typing(TOKEN, user.command("login").env("AOC_SESSION", "deadbeef"))
        .exits(0)
        .says("until you unset it");
    let ran = user.run_with("AOC_SESSION", "deadbeef", "download 2030 1").exits(1);
    ran.says("the token from AOC_SESSION").says("hides another").says("login.toml");
}

#[test]
fn a_dead_token_is_named_by_every_command() {
    let user = User::with_input();
    for call in [
        "download 2030 2",
        "read 2030 1",
        "submit 2030 1 1",
        "record 1 --from-site",
        "leaderboard 7",
    ] {
        user.run_with("AOC_SESSION", "deadbeef", call).exits(1).says("the token from AOC_SESSION");
    }
    assert!(!user.site.lines().contains(&"GET /followed".to_owned()));
    assert!(!user.path("inputs/guesses.jsonl").exists());
}

#[test]
fn the_token_is_not_shown_from_a_damaged_file_or_an_echo() {
    let user = User::new();
    user.write_at_home(LOGIN, &format!("session = {TOKEN}"));
    run(&mut user.logged_out("download 2030 1")).exits(1).says("login.toml is not valid TOML");
    typing(TOKEN, &mut user.logged_out("login")).exits(0);

    user.site.next_verdict(&format!("Your cookie is {TOKEN}."));
    user.run("submit 2030 1 1 5").exits(1).says("Your cookie is [token].");
    user.site.next(Reply::Whole(200, TOKEN.to_owned()));
    user.run("download 2030 1").exits(1).says("is not a puzzle input");
}

#[test]
fn the_token_goes_through_no_other_scheme_and_no_proxy() {
    let (user, proxy) = (User::new(), tests::mock::Site::start());
    let other_scheme = user.site.url.replace("http", "ftp");
    user.run_with("AOC_BASE_URL", other_scheme, "download 2030 1")
        .exits(1)
        .says("AOC_BASE_URL must be");
    assert!(user.site.lines().is_empty());

    let mut download = user.command("download 2030 1");
    run(download.env("ALL_PROXY", &proxy.url).env_remove("NO_PROXY").env_remove("no_proxy"))
        .exits(0);
    assert!(proxy.lines().is_empty());
}

#[test]
fn https_is_spoken_with_tls() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{}", listener.local_addr().unwrap());
    let opening = std::thread::spawn(move || {
        let mut bytes = [0; 2];
        std::io::Read::read_exact(&mut listener.accept().unwrap().0, &mut bytes).map(|()| bytes)
    });
    User::new().run_with("AOC_BASE_URL", url, "download 2030 1").exits(1);
    assert_eq!(opening.join().unwrap().unwrap(), [0x16, 0x03], "a TLS handshake starts so");
}
