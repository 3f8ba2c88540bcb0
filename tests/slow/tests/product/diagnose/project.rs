//! The suspect is a project's own solver.

use tests::user::User;

const DAYS: &str = r#"
aoc_core::main!();

mod y2021 {
    use aoc_core::prelude::*;

    /// Part 2 counts sums that stay the same too.
    #[day(1)]
    fn rises(text: &str) -> Result<(usize, usize)> {
        let depths: Vec<u32> = parse!(text, lines(u32))?;
        let count = |gap, test: fn(&[u32]) -> bool| depths.windows(gap).filter(|w| test(w)).count();
        Ok((count(2, |w| w[1] > w[0]), count(4, |w| w[3] >= w[0])))
    }
}

mod y2023 {
    use aoc_core::prelude::*;

    /// Lets only the rows grow.
    #[day(11, part = 2, with(expansion = 1_000_000))]
    fn distances(text: &str, expansion: usize) -> usize {
        let (mut galaxies, mut y) = (Vec::new(), 0);
        for row in text.lines() {
            galaxies.extend(row.match_indices('#').map(|(x, _)| (x, y)));
            y += if row.contains('#') { 1 } else { expansion };
        }
        let far = |a: &(usize, usize)| galaxies.iter().map(|b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1)).sum::<usize>();
        galaxies.iter().map(far).sum::<usize>() / 2
    }
}

mod y2030 {
    use aoc_core::prelude::*;

    #[input]
    fn gifts(text: &str) -> Result<Vec<(u32, u32)>> {
        parse!(text, lines("{} for {}"))
    }

    #[day(1, part = 1)]
    fn shares(gifts: &[(u32, u32)]) -> u32 {
        gifts.iter().map(|(sweets, elves)| sweets / elves).sum()
    }

    #[day(1, part = 2)]
    fn hasty(gifts: &[(u32, u32)]) -> u32 {
        gifts.iter().map(|gift| gift.0 % 256).sum()
    }

    /// Never ends on a long input.
    #[day(1, part = 2, variant = "plain")]
    fn plain(gifts: &[(u32, u32)]) -> u32 {
        while gifts.len() > 100 {
            std::thread::park();
        }
        gifts.iter().map(|gift| gift.0).sum()
    }

    #[generator(1)]
    fn generate(rng: &mut Rng, _scale: f64) -> String {
        format!("{} for 3\n", rng.range(200..400))
    }
}
"#;

#[test]
fn a_projects_solvers_are_diagnosed() {
    let user = User::with_project("diagnosed");
    user.write("src/main.rs", DAYS);

    let depths = (0..200).map(|at| format!("{}\n", 1000 + if at == 77 { 74 } else { at }));
    user.write("inputs/2021/01.txt", &String::from_iter(depths));
    let ran = user.run("diagnose 2021 1").exits(1).prints("part 1 is right on your input");
    ran.prints("test:  #[example(text = \"").prints("\", answer = (_, 0))]");

    // The referee uses the values that are recorded for the input, as the suspect does.
    user.write("inputs/2023/11.txt", &"#...#...\n........\n..#....#\n.....#..\n".repeat(4));
    user.write("inputs/answers.toml", "[2023.11]\nwith.expansion = 10\n");
    let ran = user.run("diagnose 2023 11").exits(1).prints("using: --with expansion=10");
    ran.prints("yours: 3    right: 12").prints("answer = 12, with(expansion = 10))]");

    // For a puzzle that we do not solve, a panic needs no referee, and a wrong answer needs a variant.
    let gifts = (0..90).map(|at| format!("{} for {}\n", 200 + at, if at == 9 { 0 } else { 3 }));
    user.write("inputs/2030/01.txt", &String::from_iter(gifts));
    let ran = user.run("diagnose 2030 1 --json").exits(1);
    assert_eq!(ran.column("status"), ["found", "found"]);
    assert!(
        ran.column("error")[0].contains("divide by zero")
            && ran.column("text")[0].ends_with(" for 0"),
        "{ran}"
    );
    let (text, expected) = (&ran.column("text")[1], &ran.column("expected")[1]);
    assert!(text.starts_with(&format!("{expected} for ")) && !text.contains('\n'), "{ran}");
    assert_eq!(user.read("inputs/2030/01-diagnosed-2.txt"), format!("{text}\n"));

    // The variant is too slow for this input and for every piece that is tried, but not for a generated one.
    user.write("inputs/2030/01.txt", &"300 for 3\n".repeat(5000));
    let ran = user.run("diagnose 2030 1 2 --seconds 15").exits(1);
    ran.prints("could not be checked on your input in time. It is wrong on this one");

    user.write("inputs/2030/01.txt", "4 for 2");
    user.run("diagnose 2030 1 1").exits(1).says("there is no solver to compare it with");
    user.run("diagnose 2030 9").exits(2).says("no solver is registered");
}
