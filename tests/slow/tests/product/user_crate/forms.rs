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
    let tests = project.cargo("test").exits(0).prints("11 passed; 0 failed; 4 ignored");
    tests.prints("day01_part1_answer ... ok").prints("day01_part2_answer ... ok");
    project.cargo("clippy --all-targets -- -D warnings -D clippy::pedantic").exits(0);

    let aoc = |call: &str| project.cargo(&format!("run -q -- {call}"));
    let both = aoc("run 1 --json").exits(0).says("called");
    assert_eq!(both.column("status"), ["right", "right"]);
    assert_eq!(both.column("solve_ns")[1], "0");
    assert_ne!(aoc("run 1 2 --json").exits(0).column("solve_ns"), ["0"]);
    assert_eq!(
        aoc("run 1 --example --json").column("status"),
        ["right", "right", "right", "error"]
    );
    assert_eq!(aoc("bench 1 --time 0.001 --json").exits(0).column("part2_ns"), ["0"]);
    assert_eq!(aoc("stress 1 --seeds 5").exits(0).stdout.matches("agree on 5").count(), 2);
    aoc("check").exits(0);

    project.write("endless.txt", "0\n0");
    let endless = aoc("run 1 --input endless.txt --timeout 1 --json").says("called");
    assert_eq!(endless.column("status"), ["timeout", "timeout"]);
}
