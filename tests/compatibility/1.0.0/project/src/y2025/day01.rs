use aoc_core::prelude::*;

#[derive(Clone, Debug)]
struct Parcel<'a> {
    owner: &'a str,
    kilos: i64,
}

#[input]
fn parcels(text: &str) -> Result<Vec<Parcel<'_>>> {
    parse!(text, lines("{owner}: {kilos} kg" => Parcel { owner, kilos }))
}

#[day(1, part = 1, answer = 30, with(sign = 1, unit = ""))]
#[example(answer = 5)]
#[example(file = "long", answer = "9 kg", with(unit = " kg"))]
#[day(1, part = 2, answer = -30, with(sign = -1, unit = ""))]
#[example(text = "Fir: 2 kg", answer = -2)]
fn total(parcels: &[Parcel], sign: i64, unit: &str) -> Result<String> {
    ensure!(!parcels.is_empty(), "no parcels");
    if let Some(parcel) = parcels.iter().find(|parcel| parcel.kilos < 0) {
        return Err(Error::at(parcel.owner, "lighter than air"));
    }
    Ok(format!("{}{unit}", sign * parcels.iter().map(|parcel| parcel.kilos).sum::<i64>()))
}

#[day(1, part = 2, variant = "plain")]
fn owned(parcels: Vec<Parcel>) -> Option<i64> {
    parcels.into_iter().map(|parcel| -parcel.kilos).reduce(|a, b| a + b)
}

#[day(1, part = 2, variant = "in-place", with(change = std::ops::Neg::neg))]
fn in_place(parcels: &mut [Parcel], change: fn(i64) -> i64) -> Result<i64> {
    if parcels.is_empty() {
        bail!("no parcels");
    }
    parcels.iter_mut().for_each(|parcel| parcel.kilos = change(parcel.kilos));
    Ok(parcels.iter().map(|parcel| parcel.kilos).sum())
}

#[generator(1, seed = 4)]
fn generate(_rng: &mut Rng, scale: f64) -> Generated {
    let lines = (1..=(2.0 * scale).ceil() as i64).map(|n| format!("Elm: {} kg\n", 10 * n));
    Generated::new(lines.collect::<String>()).with("unit", "")
}

#[show(1)]
fn owners(parcels: &[Parcel]) -> String {
    parcels.iter().map(|parcel| parcel.owner).collect()
}

#[show(1, with(height = 1))]
#[show(1, name = "tall", with(height = 9))]
fn bars(parcels: &[Parcel], height: i64) -> Option<Picture> {
    let ends: Vec<Point> = parcels.iter().map(|parcel| Point::new(parcel.kilos, height)).collect();
    let bounds = Bounds::of(ends.iter().copied())?.grow(2);
    let picture = Picture::from_fn(bounds, |_| Colour::hex(0x102030).mix(Colour::rgb(1, 2, 3), 0.5))
        .points(ends.clone(), Gradient::VIRIDIS)
        .path(ends.clone(), Gradient::between(Colour::RED, Colour::BLUE))
        .polygon([bounds.min, bounds.max, ends[0]], Gradient::WARM.at(0.5), 0.5)
        .mark(ends[0], Colour::YELLOW)
        .label(ends[0], "first", Colour::WHITE)
        .key(Colour::YELLOW, "first")
        .caption("Parcels")
        .within(bounds);
    Some(picture)
}

#[show(1)]
fn frames(parcels: &[Parcel]) -> impl Iterator<Item = Picture> {
    let grid = Grid::new(3, 3, parcels.len() as f64);
    let heat = Picture::heat(&grid, Gradient::INFERNO, |&value| value);
    [Picture::grid(&grid, |_| Colour::GREEN), heat, Picture::new().points([Point::ORIGIN], Colour::GREY)].into_iter()
}
