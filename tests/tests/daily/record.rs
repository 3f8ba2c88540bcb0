//! `aoc record`.

use tests::mock::INPUT;
use tests::user::User;

const ANSWERS: &str = "inputs/answers.toml";

#[test]
fn accepted_answers_go_into_a_list_that_keeps_its_style() {
    let user = User::new();
    let list = "\u{feff}# Mine\r\n[2030.01] # parcels\r\npart1 = 99 # a guess\r\n";
    user.write("inputs/2030/01.txt", INPUT).write(ANSWERS, list);
    user.site.state().stars = 1;
    user.run("record 1 --from-site")
        .exits(1)
        .says("has the answer 99, not 23")
        .says("accepted no answer");
    assert_eq!(user.read(ANSWERS), list);
    user.site.state().stars = 2;
    user.run("record 1 --from-site --force").exits(0);
    assert_eq!(user.read(ANSWERS), list.replace("99", "\"23\"") + "part2 = \"230\"\r\n");
    user.run("record 1").exits(0).prints("230 is already in");
}

#[test]
fn a_part_that_gets_its_example_wrong_is_not_recorded() {
    let user = User::with_input();
    user.write("inputs/2030/01-example.txt", "1\n4");
    user.run("record 1").exits(1).prints("23 is recorded").says("part 2: 230 is not recorded");
    assert!(!user.read(ANSWERS).contains("230"));
    user.run("record 1 2 --force").exits(0).prints("230 is recorded");
}

#[test]
fn a_list_of_any_shape_takes_answers_from_commands_at_once() {
    for list in
        ["", "2030 = { 02 = {} }", "2030.01.with.factor = 1", "[2030]\n01 = { with.factor = 1 }"]
    {
        let user = User::with_input();
        user.write("inputs/2030/02.txt", "draw").write(ANSWERS, list);
        user.at_once(
            ["1 1", "1 2", "2 1", "2 2"].map(|part| user.command(&format!("record {part}"))),
        );
        assert_eq!(user.run("run 2030 --json").column("status"), ["right"; 4], "{list}");
    }
}
