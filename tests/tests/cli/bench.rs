//! What `bench` prints and draws. No test here depends on how long anything takes.

use crate::run::sample;

#[test]
fn json_has_a_line_for_the_day_and_each_variant_asked_for() {
    let ran = sample()
        .run("bench 1 --variant backward --time 0.01 --json")
        .exits(0)
        .says("of the `dev` profile");
    assert_eq!(ran.column("variant"), ["-", "backward"]);
    let lines = ran.json();
    let nanos = |field: &str| lines[0][field].as_u64().unwrap();
    assert!(nanos("median_ns") >= nanos("part2_ns"), "{ran}");
    assert_eq!(ran.column("part2_ns")[1], "-");
}

#[test]
fn a_saved_run_gives_ratios_in_every_form() {
    let sandbox = sample();
    let line = |nanos| format!("{{\"year\":2030,\"day\":1,\"median_ns\":{nanos}}}\r\n");
    sandbox.write("saved.json", line(5_000_000) + &line(2_000_000));
    let bench =
        |flags| sandbox.run(&format!("bench 1 --time 0.01 --against saved.json {flags}")).exits(0);

    let timed = bench("--json").json().remove(0);
    assert!(
        (timed["ratio"].as_f64().unwrap() * 2e6 - timed["median_ns"].as_f64().unwrap()).abs() < 1.0
    );
    let table =
        bench("--markdown --chart times.svg").prints("| 2030 day 1 |").prints("| 2.00 ms |").stdout;
    assert!(table.lines().all(|row| row.matches('|').count() == 9), "{table}");
    let chart = sandbox.read("times.svg");
    for drawn in [">2030 day 1<", ">1ms<", ">10ms<", "the saved run"] {
        assert!(chart.contains(drawn), "{chart}");
    }
    sandbox.run("bench 1 1 --time 0.01 --against saved.json").exits(0).says("no time to compare");
}

#[test]
fn a_wrong_answer_a_bad_saved_run_and_a_misnamed_chart_are_refused() {
    let sandbox = sample();
    sandbox
        .write("saved.json", "{}")
        .run("bench 1 --against saved.json")
        .exits(1)
        .says("saved.json:1:1");
    sandbox.run("bench 1 --chart saved.json").exits(2).says("must end in .svg");
    sandbox
        .write("inputs/2030/01.txt", "9")
        .run("bench 1")
        .exits(1)
        .says("is wrong, so it is not timed");
}
