//! A user's program with every kind of part, good and bad, for the tests of the command line.

aoc_core::main!();

#[path = "sample/pictures.rs"]
mod pictures_of_2030;

mod y2030 {
    mod sums {
        use aoc_core::prelude::*;

        #[input]
        fn numbers(text: &str) -> Result<Vec<u8>> {
            parse!(text, lines(u8))
        }

        #[day(1, part = 1, answer = 6, with(factor = 1))]
        #[example(text = "5\n5", answer = 10)]
        #[day(1, part = 2, answer = 60, with(factor = 10))]
        #[example(answer = 8, with(factor = 2))]
        fn total(numbers: &[u8], factor: u32) -> u32 {
            numbers.iter().map(|&number| u32::from(number) * factor).sum()
        }

        #[day(1, part = 1, variant = "backward", with(factor = 1))]
        fn total_backward(mut numbers: Vec<u8>, factor: u32) -> u32 {
            numbers.reverse();
            total(&numbers, factor)
        }

        /// The planted bug: a number that comes twice running counts once.
        #[day(1, part = 2, variant = "hasty", with(factor = 10))]
        fn total_hasty(numbers: &mut Vec<u8>, factor: u32) -> u32 {
            numbers.dedup();
            total(numbers, factor)
        }

        #[show(1, with(factor = 1))]
        fn scaled(numbers: &[u8], factor: u32) -> u32 {
            total(numbers, factor)
        }

        #[generator(1)]
        fn generate(rng: &mut Rng, scale: f64) -> Generated {
            let lines = (0..=(500.0 * scale) as u32).map(|_| format!("{}\n", rng.range(0..20)));
            Generated::new(lines.collect::<String>()).with("factor", 3)
        }
    }

    mod faults {
        use aoc_core::prelude::*;

        /// Fails in the way that the input names.
        #[day(2, part = 1)]
        fn fail(text: &str) -> Result<String> {
            match text.lines().last().unwrap_or_default() {
                "panic" => panic!("the sleigh is upside down"),
                "overflow" => Ok((u8::MAX + text.len() as u8).to_string()),
                "hang" => loop {
                    std::thread::park();
                },
                "recurse" => Ok(depth(u64::MAX).to_string()),
                "exit" => std::process::exit(0),
                "deep" => Ok(depth(1_000_000).to_string()),
                "draw" => Ok("#.\n.#".to_owned()),
                "escape" => Ok("\x1b[2J\"\\".to_owned()),
                "print" => {
                    print!("a line\nand a half");
                    Ok("printed".to_owned())
                }
                "sum" => Ok([u8::MAX, 1].iter().sum::<u8>().to_string()),
                "thread" => std::thread::scope(|scope| {
                    scope.spawn(|| [u8::MAX, 2].iter().product::<u8>());
                    Ok(String::new())
                }),
                "ask" => Ok(std::io::stdin().read_line(&mut String::new())?.to_string()),
                "dots" => {
                    print!("...");
                    std::io::Write::flush(&mut std::io::stdout())?;
                    fail("hang")
                }
                "child" => {
                    Ok(std::process::Command::new("sleep").arg("3000").status()?.to_string())
                }
                "orphan" => {
                    drop(std::process::Command::new("sleep").arg("3000").spawn()?);
                    fail("exit")
                }
                "tall" => Ok("#\n".repeat(20_000)),
                "hoard" => Ok(std::hint::black_box(vec![1_u8; 50_000_000]).len().to_string()),
                "process" => Ok(std::process::id().to_string()),
                line => Err(Error::at(line, "no such fault")),
            }
        }

        #[day(2, part = 2)]
        fn survive(text: &str) -> Option<usize> {
            (text != "none").then_some(text.len())
        }

        #[day(2, part = 1, variant = "calm")]
        fn keep_calm(_: &str) -> u8 {
            0
        }

        #[generator(2)]
        fn generate(rng: &mut Rng, _scale: f64) -> String {
            rng.pick(&["panic", "hang"]).to_string()
        }

        fn depth(frames: u64) -> u64 {
            let ballast = std::hint::black_box([1_u64; 16]);
            if frames == 0 { 0 } else { depth(frames - 1) + ballast[7] }
        }
    }
}

#[aoc_core::day(1, part = 1, year = 2029, answer = "-1")]
fn earlier_year(text: &str) -> i64 {
    -(text.lines().count() as i64)
}

mod y2029 {
    use aoc_core::prelude::*;

    /// Neither `Debug` nor `Clone`.
    struct Opaque(usize);

    #[input]
    fn opaque(text: &str) -> Opaque {
        Opaque(text.len())
    }

    #[day(2, part = 1)]
    fn length(opaque: &Opaque) -> usize {
        opaque.0
    }
}
