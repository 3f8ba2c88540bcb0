//! What users wrote and stored with each release still works. The fixtures are in `tests/compatibility`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::Path;

use tests::{Program, Ran, UserCrate, workspace};

fn copy(folder: &Path, project: &UserCrate, destination: &str) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{destination}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            copy(&entry.path(), project, &name);
        } else {
            project.write(&name, fs::read(entry.path()).unwrap());
        }
    }
}

/// Answers one request with an input, and gives its headers.
fn serve_once(listener: &TcpListener) -> String {
    let (mut stream, _) = listener.accept().unwrap();
    let headers = BufReader::new(&stream)
        .lines()
        .map(Result::unwrap)
        .take_while(|line| !line.is_empty())
        .collect();
    stream
        .write_all(b"HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\nContent-Length: 2\r\n\r\n1\n")
        .unwrap();
    headers
}

#[test]
fn a_project_of_release_1_0_0() {
    let fixture = workspace().join("tests/compatibility/1.0.0");
    let project = UserCrate::new("release_1_0_0", true);
    // As that release's `aoc init` wrote it: with the default features, and with its profiles.
    let manifest = fs::read_to_string(project.path().join("Cargo.toml")).unwrap();
    let (manifest, _) = manifest.split_once(", default-features").unwrap();
    let profiles = include_str!("profiles_of_1_0_0.toml");
    project
        .write("Cargo.toml", format!("{manifest} }}\n[dev-dependencies]\nnom = '8'\n{profiles}"));
    for (folder, destination) in
        [("project", "."), ("stored-inputs", "inputs"), ("config", "config")]
    {
        copy(&fixture.join(folder), &project, destination);
    }
    let tests = project.cargo("test").exits(0).prints("19 passed; 0 failed; 1 ignored");
    assert!(!tests.stderr.contains("warning"), "{tests}");

    let site = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", site.local_addr().unwrap());
    let aoc = |call: &str| {
        let mut command = project.command(&format!("run -q -- {call}"));
        command.env("AOC_BASE_URL", &url);
        for variable in ["XDG_CONFIG_HOME", "XDG_CACHE_HOME", "APPDATA", "LOCALAPPDATA"] {
            command.env(variable, project.path().join("config"));
        }
        Ran::of(&mut command)
    };

    assert_eq!(aoc("check --json --timeout 60").exits(0).column("status"), ["right"; 9]);
    let run = aoc("run 2025 1 1 --with sign=2 --input data/2025/01.txt --json").exits(0);
    let fields = [
        "year",
        "day",
        "part",
        "variant",
        "input",
        "input_kind",
        "answer",
        "expected",
        "status",
        "error",
    ];
    assert_eq!(
        fields.map(|field| run.column(field).concat()),
        ["2025", "1", "1", "-", "data/2025/01.txt", "stock", "60", "-", "unchecked", "-"]
    );
    assert_eq!(aoc("list 1 2 --json").exits(0).column("variant"), ["-", "in-place", "plain"]);
    aoc("run 1 --variant plain --example --inputs inputs").exits(0).prints("-2");
    aoc("generate 2025 1 --seed 2 --scale 1.5").exits(0).prints("Elm: 30 kg");
    aoc("stress 1 2 --seeds 3 --scale 2").exits(0).prints("3 solvers agree");
    aoc("inspect 2025 1 --lines 1").exits(0).prints("kilos: 70");
    aoc("inspect 2025 2 --suggest").exits(0).prints("digit");
    aoc("show 2025 1").exits(0).prints("Ash");
    for call in ["tall --out a.png --size 100", "frames --out a.gif --fps 5"] {
        aoc(&format!("show 2025 1 {call}")).exits(0);
    }
    assert_eq!(
        aoc("bench 1 --time 0.01 --against bench.json --chart a.svg --json")
            .exits(0)
            .column("against_ns"),
        ["640"]
    );

    for (guess, reason) in
        [("2 11", "was wrong"), ("2 901", "too high"), ("2 -901", "too low"), ("1 71", "solved")]
    {
        let refusal = aoc(&format!("submit 2025 1 {guess}"));
        assert!(refusal.status != Some(0) && refusal.stderr.contains(reason), "{refusal}");
    }
    let server = std::thread::spawn(move || serve_once(&site));
    aoc("download 3").exits(0);
    let headers = server.join().unwrap();
    assert!(
        ["/2025/day/3/input", "session=0123abcd", "you@example.org"]
            .iter()
            .all(|part| headers.contains(part)),
        "{headers}"
    );
}

#[test]
fn a_project_of_release_1_1_0() {
    let fixture = workspace().join("tests/compatibility/1.1.0");
    let project = UserCrate::new("release_1_1_0", true);
    let manifest = fs::read_to_string(project.path().join("Cargo.toml")).unwrap();
    project.write("Cargo.toml", manifest + "[dev-dependencies]\nnom = '8'\n");
    copy(&fixture.join("project"), &project, ".");
    copy(&fixture.join("stored-inputs"), &project, "inputs");
    project.cargo("test").exits(0).prints("15 passed; 0 failed; 2 ignored");

    project
        .write("config/aoc-core/login.toml", "session = '0123abcd'\ncontact = 'you@example.org'");
    let aoc = |call: &str| through_lean_project(&project, call);
    assert_eq!(aoc("run 1 --debug --json").exits(0).column("status"), ["right"; 2]);
    aoc("show 1").exits(0).prints("4 parcels");
    let bench = aoc("bench 1 --time 0.01 --against bench.json --json").exits(0);
    assert_eq!(bench.column("against_ns"), ["420"]);
    assert_eq!(bench.column("peak_bytes").len(), 1);
    aoc("submit 1 2 31").exits(1).says("too high");

    project.write("calories.txt", "5\n6\n\n7\n\n20\n\n9\n");
    let found =
        aoc("diagnose 2022 1 1 --input calories.txt --command cat --seconds 30 --json").exits(1);
    let fields = ["year", "day", "part", "status"].map(|field| found.column(field).concat());
    assert_eq!(fields, ["2022", "1", "1", "found"]);
    assert_eq!(
        project_text(&project, &found.column("path")[0]).trim_end(),
        found.column("text")[0].trim_end()
    );
    assert_ne!(found.column("answer"), found.column("expected"));
}

#[test]
fn a_project_of_release_2_0_0() {
    let fixture = workspace().join("tests/compatibility/2.0.0");
    let project = UserCrate::new("release_2_0_0", true);
    for (folder, destination) in
        [("project", "."), ("stored-inputs", "inputs"), ("config", "config")]
    {
        copy(&fixture.join(folder), &project, destination);
    }
    let tests = project.cargo("test").exits(0).prints("15 passed; 0 failed; 4 ignored");
    assert!(!tests.stderr.contains("warning"), "{tests}");

    let aoc = |call: &str| through_lean_project(&project, call);
    assert_eq!(aoc("check --json").exits(0).column("over_limit"), ["false"; 6]);
    aoc("check --unusual").exits(0).prints("3 as expected");
    assert_eq!(aoc("run 1 --with part2.factor=2 --json").exits(0).column("answer"), ["24", "48"]);
    let listed = aoc("list 3 --json").exits(0).json().remove(0);
    assert_eq!(listed["year"], 2025);
    assert_eq!(listed["shipped"], false);
    assert_eq!(listed["examples"][0]["answer"], "3");
    aoc("generate 1 --scale 0.3").exits(0).says("--with part2.factor=3").prints("7\n7\n7\n");
    aoc("show 1").exits(0).prints("a parcel of 2");
    let bench = aoc("bench 1 --time 0.01 --against bench.json --json").exits(0);
    assert_eq!(bench.column("against_ns"), ["1451"]);
    assert_eq!(bench.column("profile"), ["dev"]);
    aoc("submit 2 1 31").exits(1).says("too high");

    // It takes the last number for the most calories.
    project.write("script/last.sh", "echo \"Part 1: $(tail -n 1 calories)\"");
    project.write("calories.txt", "5\n6\n\n7\n\n20\n\n9\n");
    let flags = "--input calories.txt --reads calories --line -1 --json";
    let found = aoc(&format!("diagnose 2022 1 1 {flags} -- sh script/last.sh")).exits(1);
    assert_eq!([found.column("status"), found.column("beyond")], [["found"], ["false"]]);
    let unjudged = aoc("diagnose 2016 19 1 --literal 30012 --json -- false 30012").exits(1);
    assert_eq!(unjudged.column("status"), ["unjudged"]);
}

/// Such a project passes the commands that it lacks on to the installed `aoc`.
fn through_lean_project(project: &UserCrate, call: &str) -> Ran {
    let mut command = project.command(&format!("run -q -- {call}"));
    command.env("AOC_INSTALLED", Program::Aoc.path()).env("AOC_BASE_URL", "http://127.0.0.1:0");
    command.env("CARGO_NET_OFFLINE", "true");
    for variable in ["XDG_CONFIG_HOME", "XDG_CACHE_HOME", "APPDATA", "LOCALAPPDATA"] {
        command.env(variable, project.path().join("config"));
    }
    Ran::of(&mut command)
}

fn project_text(project: &UserCrate, path: &str) -> String {
    fs::read_to_string(project.path().join(path)).unwrap()
}
