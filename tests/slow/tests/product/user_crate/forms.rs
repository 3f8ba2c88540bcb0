//! Both parts from one function, and the choice of input.

use tests::UserCrate;

const DAYS: &str = r#"
#![deny(warnings)]

aoc_core::main!();

mod paired {
    use aoc_core::prelude::*;

    #[input]
    fn numbers(text: &str) -> Result<Vec<u8>> {
        parse!(text, lines(u8))
    }

    #[day(1, answer = (1, "9"), with(shift = 0))]
    #[example(text = "4\n2", answer = (3, 5), with(shift = 1))]
    #[example(text = "7", answer = (7, _))]
    fn ends(numbers: &[u8], shift: u8) -> Option<(u8, Result<u8, &'static str>)> {
        eprintln!("called");
        if numbers == [0, 0] {
            std::thread::sleep(std::time::Duration::MAX);
        }
        let most = numbers.iter().max().filter(|_| numbers.len() > 1).ok_or("it is alone");
        Some((numbers.iter().min()? + shift, most.map(|most| most + shift)))
    }

    #[generator(1)]
    fn digits(rng: &mut Rng, _: f64) -> String {
        format!("{}\n{}", rng.range(1..9), rng.range(1..9))
    }

    mod plain {
        #[aoc_core::day(1, variant = "plain", input = super, with(shift = 0))]
        fn sorted(mut numbers: Vec<u8>, shift: u8) -> (u8, u8) {
            numbers.sort_unstable();
            (numbers[0] + shift, numbers[numbers.len() - 1] + shift)
        }
    }
}

mod machine {
    pub struct FightResult<'a>(pub &'a [u8]);

    #[aoc_core::input]
    fn fight(bytes: &[u8]) -> FightResult<'_> {
        FightResult(&bytes[1..])
    }

    #[aoc_core::day(2, part = 1, input = raw)]
    #[aoc_core::example(answer = 6, indented = "
          a
        bc
    ")]
    fn length(text: &[u8]) -> usize {
        text.len()
    }
}

mod sibling {
    use aoc_core::prelude::*;

    #[allow(clippy::wildcard_imports)]
    use crate::machine::*;

    #[day(2, part = 2, input = crate::machine)]
    #[example(text = "abc", answer = 2)]
    fn rest(fight: &FightResult) -> usize {
        fight.0.len()
    }

    /// The glob above brings no input with it.
    #[day(3, part = 1)]
    #[example(text = "abc", answer = 97)]
    fn first(text: &[u8]) -> u8 {
        text[0]
    }
}

mod owned_bytes {
    #[aoc_core::input]
    fn reversed(text: &str) -> Vec<u8> {
        text.bytes().rev().collect()
    }

    #[aoc_core::day(3, part = 2)]
    #[aoc_core::example(text = "abc", answer = 99)]
    fn last(bytes: &[u8]) -> u8 {
        bytes[0]
    }
}
"#;

#[test]
fn each_form_works_in_tests_and_commands() {
    let project = UserCrate::new("forms2030", true);
    project.write("src/main.rs", DAYS).write("inputs/2030/01.txt", "9\n1");
    let tests = project.cargo("test").exits(0).prints("13 passed; 0 failed; 4 ignored");
    tests.prints("day01_part1_answer ... ok").prints("day01_part2_answer ... ok");
    project.cargo("clippy --all-targets -- -D warnings -D clippy::pedantic").exits(0);

    let aoc = |call: &str| project.cargo(&format!("run -q -- {call}"));
    let both = aoc("run 1 --json").exits(0).says("called");
    assert_eq!(both.column("status"), ["right", "right"]);
    assert_eq!(both.column("solve_ns")[1], "0");
    assert_ne!(aoc("run 1 2 --json").exits(0).column("solve_ns"), ["0"]);
    assert_eq!(
        aoc("run 1 --example --json").exits(0).column("status"),
        ["right", "right", "right", "unchecked"]
    );
    aoc("run 1 --example").exits(0).says("note: 2030 day 1 part 2: it is alone");
    assert_eq!(aoc("bench 1 --time 0.001 --json").exits(0).column("part2_ns"), ["0"]);
    assert_eq!(aoc("stress 1 --seeds 5").exits(0).stdout.matches("agree on 5").count(), 2);
    aoc("check").exits(0);

    project.write("endless.txt", "0\n0");
    let endless = aoc("run 1 --input endless.txt --timeout 1 --json").says("called");
    assert_eq!(endless.column("status"), ["timeout", "timeout"]);
}

const SHARING: &str = r#"
#![deny(warnings)]

aoc_core::main!();

mod machine {
    pub struct Program<'a>(pub Vec<&'a str>);

    #[aoc_core::input]
    fn program(text: &str) -> Program<'_> {
        Program(text.lines().collect())
    }
}

mod shares {
    use aoc_core::prelude::*;

    #[input]
    use super::machine;

    const TWO: &str = "
        a
        bc";

    #[day(1, part = 1)]
    #[example(indented = TWO, answer = "bc")]
    #[example(text = include_str!("three.txt"), answer = "z")]
    fn last<'a>(program: &machine::Program<'a>) -> Result<Option<&'a str>> {
        ensure!(program.0.len() > 1, "it is too short");
        Ok(program.0.last().copied())
    }

    #[day(1, part = 2, with(size = |line| line.trim().len(), skips = &|line| line.is_empty(), end = Some(|sum| sum.pow(2))))]
    #[example(indented = TWO, answer = 9)]
    fn sized(
        program: &machine::Program,
        size: impl Fn(&str) -> usize,
        skips: &dyn Fn(&str) -> bool,
        end: Option<fn(usize) -> usize>,
    ) -> Option<usize> {
        Some(end?(program.0.iter().filter(|line| !skips(line)).map(|line| size(line)).sum()))
    }
}

mod text_by_other_names {
    type Text<'a> = &'a str;

    #[aoc_core::day(2, part = 1)]
    #[aoc_core::example(text = "abc", answer = 3)]
    fn aliased(text: Text) -> usize {
        text.len()
    }

    #[aoc_core::day(2, part = 2)]
    #[aoc_core::example(text = "abc", answer = 3)]
    fn general(text: impl AsRef<str>) -> usize {
        text.as_ref().len()
    }
}

mod by_part {
    use aoc_core::prelude::*;

    #[day(3, part = 1, with(steps = 1))]
    #[day(3, part = 2, with(steps = 2))]
    fn walk(_: &str, steps: u32) -> u32 {
        steps
    }

    #[day(3, part = 1, variant = "plain")]
    fn short(_: &str) -> u32 {
        10
    }

    #[day(3, part = 2, variant = "plain")]
    fn long(_: &str) -> u32 {
        20
    }

    #[generator(3)]
    fn any(_: &mut Rng, _: f64) -> Generated {
        Generated::new("x").with_for_part(2, "steps", 20).with("steps", 10)
    }
}
"#;

#[test]
fn inputs_texts_and_values_may_come_from_elsewhere() {
    let project = UserCrate::new("sharing2030", true);
    project.write("src/main.rs", SHARING).write("src/three.txt", "x\r\ny\r\nz\r\n");
    project.cargo("test example").exits(0).prints("5 passed");
    project.cargo("clippy --all-targets -- -D warnings -D clippy::pedantic").exits(0);

    let aoc = |call: &str| project.cargo(&format!("run -q -- {call}"));
    assert_eq!(aoc("stress 3 --seeds 2").exits(0).stdout.matches("agree on 2").count(), 2);
    aoc("generate 3").exits(0).says("--with part2.steps=20 --with steps=10");
    project.write("inputs/2030/03.txt", "x");
    assert_eq!(aoc("run 3 --with part1.steps=7 --json").column("answer"), ["7", "2"]);
    aoc("run 3 --with part2.leaps=7").exits(2).says("part 2 takes `steps`");
}
