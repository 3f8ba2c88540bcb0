//! Factory. Each button of a machine is wired to some of its lights. Find the fewest presses that set up every
//! machine. In part 1 a press toggles those lights, and a pattern must be lit. In part 2 a press adds 1 to
//! each one's joltage, and every joltage must reach its level exactly.
//!
//! The order of the presses does not matter, only how often each button is pressed. So a machine is a system
//! of equations, with one unknown for each button and one equation for each light:
//!
//! ```text
//!          a     b    c            part 1             part 2
//! [#.]   (0,1)  (0)  (1)  {5,3}    a + b is odd       a + b = 5
//!                                  a + c is even      a + c = 3
//! ```
//!
//! Here the button a is wired to the lights 0 and 1. `[#.]` asks for light 0 on and light 1 off, and `{5,3}`
//! gives their levels. In the equations, a letter is how often that button is pressed.
//!
//! Both parts want the solution with the least a + b + c. `lights` finds it for part 1, and `joltages` for
//! part 2. If you are stuck on part 2, read `plain` first: it is far slower, but it is a short recursion.
//!
//! A machine may have 63 lights and 63 buttons. Both searches can take exponential time, so their work is
//! limited too.

mod cone;
mod inputs;
mod joltages;
mod lights;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use rayon::prelude::*;
use smallvec::SmallVec;

/// A set of lights or buttons has to fit the bits of a `u64`.
const MOST_WIRED: usize = 63;

/// The steps of search that the machines share equally. In a long manual each still gets `LEAST_SHARE`.
const MOST_STEPS: usize = 200_000_000;
const LEAST_SHARE: usize = 1_000_000;

/// A `Vec` that needs no allocation for up to 14 items, which is enough for a real machine.
type List<T> = SmallVec<[T; 14]>;

/// A set of lights is a number, in which bit 0 stands for light 0, and so on.
struct Machine {
    /// The lights that must be on.
    lights: u64,
    /// The lights that each button is wired to.
    buttons: List<u64>,
    /// The level that each light's joltage must reach.
    joltages: List<i64>,
}

#[input]
fn machines(text: &str) -> Result<Vec<Machine>> {
    let machines = parse!(text, lines("[{:diagram}] {:button ... as _} {{{:digits,... as _}}}"),
        diagram = word_of(".#"),
        button = "({wires:u8,... as List<_>})" => wire_set(&wires)?)?;
    machines
        .into_iter()
        .map(|(diagram, buttons, joltages)| machine(diagram, buttons, joltages))
        .collect()
}

fn wire_set(wires: &[u8]) -> Result<u64> {
    ensure!(!wires.is_empty(), "a button needs a wire");
    let mut set = 0;
    for &light in wires {
        // Any light past the limit gets the top bit. No machine has that light, so `machine` refuses it.
        let bit = 1 << usize::from(light).min(MOST_WIRED);
        ensure!(set & bit == 0 || usize::from(light) >= MOST_WIRED, "expected different lights");
        set |= bit;
    }
    Ok(set)
}

fn machine(diagram: &str, buttons: List<u64>, joltages: List<i64>) -> Result<Machine> {
    let count = diagram.len();
    limit(count.max(buttons.len()), MOST_WIRED, "lights or buttons on a machine")?;
    if joltages.len() != count {
        return Err(Error::at(diagram, "each light needs one joltage"));
    }
    if buttons.iter().any(|wires| wires >> count != 0) {
        return Err(Error::at(diagram, "a wire leads to no light"));
    }
    let lit = diagram.bytes().positions(|symbol| symbol == b'#');
    let lights = lit.map(|light| 1 << light).sum();
    Ok(Machine { lights, buttons, joltages })
}

/// Finds a machine's fewest presses within so many steps, or `None` if no presses will do.
type Search = fn(&Machine, usize) -> Result<Option<i64>>;

#[day(10, part = 1, answer = 534, with(fewest = lights::fewest_presses))]
#[example(answer = 6)]
#[day(10, part = 2, answer = 21194, with(fewest = joltages::fewest_presses))]
#[example(answer = 52)]
fn presses(machines: &[Machine], fewest: Search) -> Result<i64> {
    let most_steps = LEAST_SHARE.max(MOST_STEPS / machines.len());
    // One machine is too little work to hand to a thread.
    let in_batches = machines.par_iter().with_min_len(16);
    let results: Vec<_> = in_batches.map(|machine| fewest(machine, most_steps)).collect();

    let mut total = 0;
    for (number, result) in (1..).zip(results) {
        let Some(presses) = result? else { bail!("no presses set up machine {number}") };
        total += presses;
    }
    Ok(total)
}
