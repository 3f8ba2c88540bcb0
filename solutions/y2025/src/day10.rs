//! Factory: both parts are linear equations in the presses. For the lights they are taken modulo 2, and
//! elimination leaves few choices. The joltages are an integer program, solved by branch and cut: the
//! dual simplex method finds the fewest presses if fractions are allowed, and that point is cut off until
//! it is whole. All numbers are integers over one denominator, so nothing is rounded.

mod reference;

use aoc_core::limit;
use aoc_core::prelude::*;
use aoc_core::set_bits;
use rayon::prelude::*;
use smallvec::SmallVec;

/// Real lists are this short, and then need no allocation.
type List<T> = SmallVec<[T; 14]>;

/// A set of lights has a bit for each.
struct Machine {
    lights: u64,
    buttons: List<u64>,
    joltages: List<i64>,
}

#[input]
fn machines(text: &str) -> Result<Vec<Machine>> {
    parse!(text, lines(machine),
        machine = "[{lights:light... as List<_>}] {buttons:button ... as List<_>} {joltages:levels}" => {
            let count = lights.len();
            limit(count.max(buttons.len()), 63, "lights or buttons on a machine")?;
            ensure!(joltages.len() == count, "each light needs one joltage");
            ensure!(buttons.iter().all(|button| button >> count == 0), "a wire leads to no light");
            Machine { lights: lights.iter().rfold(0, |set, on| set << 1 | on), buttons, joltages }
        },
        light: u64 = one_of("." => 0, "#" => 1),
        button: u64 = "({wires:u8,... as List<_>})" => {
            let set = wires.iter().fold(0_u64, |set, &light| set | 1 << light.min(63));
            ensure!(set.count_ones() as usize == wires.len().max(1), "expected different lights");
            set
        },
        levels: List<i64> = "{{{:digits,... as _}}}")
}

#[day(10, part = 1, answer = 534, with(fewest = for_lights))]
#[example(answer = 6)]
#[day(10, part = 2, answer = 21194, with(fewest = for_joltages))]
#[example(answer = 52)]
fn presses(machines: &[Machine], fewest: fn(&Machine) -> Option<i64>) -> Result<i64> {
    let presses: Vec<_> = machines.par_iter().with_min_len(16).map(fewest).collect();
    let fail = |number| Error::new(format!("no presses set up machine {number}"));
    presses.into_iter().zip(1..).map(|(presses, number)| presses.ok_or_else(|| fail(number))).sum()
}

fn for_lights(machine: &Machine) -> Option<i64> {
    // Pairs of the lights toggled and the buttons pressed. Each clears its lowest light from all later ones.
    let mut basis = List::new();
    let clear = |(lights, pressed): (u64, u64), &(toggled, by): &(u64, u64)| {
        let is_on = lights >> toggled.trailing_zeros() & 1;
        (lights ^ (toggled * is_on), pressed ^ (by * is_on))
    };
    let mut idle = List::new();
    for (button, &lights) in machine.buttons.iter().enumerate() {
        match basis.iter().fold((lights, 1 << button), clear) {
            (0, pressed) => idle.push(pressed),
            pair => basis.push(pair),
        }
    }
    let (wrong, pressed) = basis.iter().fold((machine.lights, 0), clear);
    (wrong == 0).then(|| shortest(pressed, &idle, 0, u32::MAX).into())
}

/// Tries `pressed` with all choices of the `idle` sets, which change no light. Each has a button of its own.
fn shortest(pressed: u64, idle: &[u64], chosen: u32, mut best: u32) -> u32 {
    best = best.min(pressed.count_ones());
    for (place, set) in idle.iter().enumerate() {
        if chosen + 1 < best {
            best = shortest(pressed ^ set, &idle[place + 1..], chosen + 1, best);
        }
    }
    best
}

fn for_joltages(machine: &Machine) -> Option<i64> {
    let mut cone = Cone::new(machine.buttons.len());
    for (light, &joltage) in machine.joltages.iter().enumerate() {
        // The places, in a list of presses, of the buttons that raise this joltage.
        let wired = machine.buttons.iter().rfold(0, |set, wires| (set | wires >> light & 1) << 1);
        let level = |presses: &[i64]| set_bits(wired).map(|i| presses[i]).sum::<i64>();
        let lack = joltage * cone.scale - level(&cone.tip);
        if (lack >= 0 && cone.slide(level, lack)) || (lack <= 0 && cone.slide(|e| -level(e), -lack))
        {
            // Only the last edge would change this level again.
            cone.edges.truncate(cone.edges.len() - cone.tip.len());
        } else if lack != 0 {
            return None;
        }
    }
    branch_and_cut(cone)
}

/// The least total of any whole point of the cone that is within its bounds.
fn branch_and_cut(cone: Cone) -> Option<i64> {
    let (mut pending, mut best) = (vec![cone], None);
    while let Some(mut cone) = pending.pop() {
        while best.is_none_or(|best| cone.tip[0] <= (best - 1) * cone.scale) {
            let Cone { tip, scale, bounds, .. } = &cone;
            let (scale, lack) = (*scale, |&(i, sign, least): &Bound| least * scale - sign * tip[i]);
            let worst = bounds.iter().map(|bound| (lack(bound), *bound)).max_by_key(|pair| pair.0);
            if let Some((lack @ 1.., (i, sign, _))) = worst {
                if !cone.slide(|edge| sign * edge[i], lack) {
                    break;
                }
            } else if let Some(i) = tip.iter().position(|presses| presses % scale != 0) {
                let (whole, fraction) = (tip[i] / scale, tip[i] % scale);
                if cone.edges.iter().any(|n| n.abs() > LARGEST_TO_CUT) {
                    pending.push(cone.clone().bounded((i, 1, whole + 1)));
                    cone = cone.bounded((i, -1, -whole));
                    continue;
                }
                // Gomory's cut: whole steps along the edges have to take away at least the fraction.
                if !cone.slide(|edge| (-edge[i]).rem_euclid(scale), fraction) {
                    break;
                }
            } else {
                best = Some(tip[0] / scale);
            }
        }
    }
    best
}

/// Cuts settle nearly every machine, but make the numbers grow. Past this size, the search branches.
const LARGEST_TO_CUT: i64 = 2000;

/// The presses at some place of a list, times a sign, are at least so many.
type Bound = (usize, i64, i64);

/// Every solution is the tip plus a whole number of steps along each edge. No edge lowers the total, so
/// a tip that is a solution is the best one.
#[derive(Clone)]
struct Cone {
    /// A list of the total presses and then each button's.
    tip: Vec<i64>,
    /// More such lists, one after another.
    edges: Vec<i64>,
    /// The denominator of all their numbers.
    scale: i64,
    bounds: Vec<Bound>,
}

impl Cone {
    /// Nothing is pressed yet, and each edge presses one button.
    fn new(buttons: usize) -> Self {
        let mut edges = vec![0; buttons * (buttons + 1)];
        for (button, edge) in edges.chunks_exact_mut(buttons + 1).enumerate() {
            (edge[0], edge[button + 1]) = (1, 1);
        }
        let bounds = (1..=buttons).map(|i| (i, 1, 0)).collect();
        Self { tip: vec![0; buttons + 1], edges, scale: 1, bounds }
    }

    fn bounded(mut self, bound: Bound) -> Self {
        self.bounds.retain(|old| (old.0, old.1) != (bound.0, bound.1));
        self.bounds.push(bound);
        self
    }

    /// Makes up a `lack` of something that changes along each edge at some `rate`, if any edge gains it.
    /// The tip slides along the cheapest, which becomes the last. The others are tilted to leave it level.
    fn slide(&mut self, rate: impl Fn(&[i64]) -> i64, lack: i64) -> bool {
        let size = self.tip.len();
        let gains = self.edges.chunks_exact(size).map(|edge| (edge, rate(edge))).enumerate();
        // Equal totals are told apart by each button in turn, which keeps the method out of circles.
        let cheapest = gains
            .filter(|(_, (_, gain))| *gain > 0)
            .min_by(|(_, a), (_, b)| a.0.iter().map(|n| n * b.1).cmp(b.0.iter().map(|n| n * a.1)));
        let Some((place, (_, gain))) = cheapest else { return false };
        let last = self.edges.len() - size;
        let (others, along) = self.edges.split_at_mut(last);
        if place * size < last {
            others[place * size..][..size].swap_with_slice(along);
        }
        let others = others.chunks_exact_mut(size).map(|edge| (rate(edge), edge));
        for (rate, list) in others.chain([(-lack, &mut self.tip[..])]) {
            if rate != 0 || gain != self.scale {
                list.iter_mut().zip(&*along).for_each(|(n, step)| *n = *n * gain - step * rate);
                // The division is exact, as in Bareiss's elimination, and most often by 1.
                if self.scale > 1 {
                    list.iter_mut().for_each(|n| *n /= self.scale);
                }
            }
        }
        self.scale = gain;
        true
    }
}
