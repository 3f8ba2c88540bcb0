//! What the evolved virus leaves behind.

use super::*;

#[show(22, with(bursts = 10_000_000))]
fn outbreak(infected: &[Point], bursts: u64) -> Result<Picture> {
    let mut cluster = Cluster::new(infected)?;
    let infections = cluster.spread(Strain::Evolved, bursts)?;
    Ok(Picture::new()
        .points(cluster.find_all(Cluster::WEAKENED), Colour::YELLOW)
        .points(cluster.find_all(Cluster::INFECTED), Colour::RED)
        .points(cluster.find_all(Cluster::FLAGGED), Colour::BLUE)
        .mark(Point::ORIGIN, Colour::WHITE)
        .caption(format!("{infections} infections in {bursts} bursts"))
        .key(Colour::YELLOW, "weakened")
        .key(Colour::RED, "infected")
        .key(Colour::BLUE, "flagged"))
}
