//! The Stars Align. Points of light move in straight lines, and for one second they spell a message. Part 1 is the
//! message, and part 2 the second.
//!
//! Letters need the lights to be close together. The width of the box round them is the greatest of some linear
//! functions of time minus the least, so it falls and then rises, and never falls again. So does the height. A binary
//! search finds when the box is tightest. The message need not be at just that second, so every second nearby in which
//! the box is small enough is read.

mod inputs;
mod low_font;

use aoc_core::prelude::*;

/// No message is larger than this.
const LARGEST: Point = Point::new(400, 10);
/// Two lights with different velocities have drifted apart for good by then, as their positions have 32 bits.
const LAST_SECOND: i64 = 1 << 33;

struct Light {
    position: Point,
    velocity: Point,
}

struct Message {
    text: String,
    second: i64,
}

fn sky(lights: &[Light], second: i64) -> impl Iterator<Item = Point> {
    lights.iter().map(move |light| light.position + light.velocity * second)
}

/// By how much the lights' box is too large for a message.
fn excess(lights: &[Light], second: i64) -> i64 {
    let size = Bounds::of(sky(lights, second)).map_or(Point::ORIGIN, Bounds::size);
    (size.x - LARGEST.x).max(size.y - LARGEST.y)
}

/// The first second at which the excess is least.
fn tightest_second(lights: &[Light]) -> i64 {
    let mut early = 0;
    let mut late = LAST_SECOND;
    while early < late {
        let middle = early.midpoint(late);
        if excess(lights, middle + 1) < excess(lights, middle) {
            early = middle + 1;
        } else {
            late = middle;
        }
    }
    early
}

fn read(lights: &[Light], second: i64) -> Result<Message> {
    let lit = Vec::from_iter(sky(lights, second));
    let text = match low_font::read(&lit) {
        Some(text) => text,
        None => read_letters(lit)?,
    };
    Ok(Message { text, second })
}

#[input]
fn message(text: &str) -> Result<Message> {
    let lights = parse!(text,
    lines("position=<{x:i32},{y:i32}> velocity=<{dx:i16},{dy:i16}>" => Light {
        position: Point::new(x.into(), y.into()),
        velocity: Point::new(dx.into(), dy.into()),
    }))?;
    if lights.iter().all(|light| light.velocity == lights[0].velocity) {
        // The picture never changes.
        return read(&lights, 0);
    }

    let tightest = tightest_second(&lights);
    let fits = |second: &i64| excess(&lights, *second) <= 0;
    let seconds = (0..tightest).rev().take_while(fits).chain((tightest..).take_while(fits));
    let mut messages = seconds.filter_map(|second| read(&lights, second).ok());
    match (messages.next(), messages.next()) {
        (Some(only), None) => Ok(only),
        (Some(_), Some(_)) => bail!("the lights spell a message in several seconds"),
        (None, _) => read(&lights, tightest).map_err(|error| {
            let why = error.message();
            Error::new(format!("the lights never spell a message. At second {tightest}, {why}"))
        }),
    }
}

#[day(10, part = 1, answer = "XAZXLLEP")]
#[example(answer = "C")]
fn letters(message: &Message) -> String {
    message.text.clone()
}

#[day(10, part = 2, answer = 10657)]
#[example(answer = 20)]
fn second(message: &Message) -> i64 {
    message.second
}
