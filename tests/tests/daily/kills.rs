//! A kill in the middle of a write. The system kills a process whose file grows past `ulimit -f`.

use tests::mock::Reply;
use tests::user::{User, run};

fn kill_while_writing(user: &User, arguments: &str) {
    let mut limited = user.program("sh");
    limited.args(["-c", &format!("ulimit -c 0; ulimit -f 2; exec \"$0\" {arguments}")]);
    assert_eq!(run(limited.arg(user.command("").get_program())).status, None, "it was not killed");
}

#[test]
fn half_an_input_is_never_stored() {
    let (user, input) = (User::new(), "7\n".repeat(5000));
    for _ in 0..2 {
        user.site.next(Reply::Whole(200, input.clone()));
    }
    kill_while_writing(&user, "download 2030 1");
    assert!(!user.path("inputs/2030/01.txt").exists());
    user.run("download 2030 1").exits(0);
    assert_eq!(user.read("inputs/2030/01.txt"), input);
}

#[test]
fn guesses_and_answers_stay_whole() {
    let user = User::with_input();
    let guess = r#"{"year":2030,"day":5,"part":1,"answer":"1","verdict":"wrong"}"#;
    for (file, line, call) in [
        ("inputs/guesses.jsonl", guess, "submit 1 1 7"),
        ("inputs/answers.toml", "# Mine", "record 1 1"),
    ] {
        let text = format!("{line}\n").repeat(1000);
        kill_while_writing(user.write(file, &text), call);
        assert_eq!(user.read(file), text);
    }
    assert!(user.site.lines().is_empty(), "a guess that could not be stored was sent");
}

#[test]
fn a_source_file_stays_whole() {
    let (user, source) = (User::with_project("aoc-killed"), "// Mine\n".repeat(1000));
    kill_while_writing(user.write("src/main.rs", &source), "new 1");
    assert_eq!(user.read("src/main.rs"), source);
    user.run("new 1").exits(0);
    assert_eq!(user.read("src/main.rs"), source + "\nmod y2030;\n");
}
