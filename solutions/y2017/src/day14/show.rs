//! The regions of the disk.

use super::*;

#[show(14)]
fn regions_of_disk(key: &str) -> Picture {
    let regions = regions(&disk(key));
    let mut sizes = Grid::new(SIDE, SIDE, None);
    for region in &regions {
        for &square in region {
            sizes[square] = Some((region.len() as f64).ln());
        }
    }
    Picture::heat(&sizes, Gradient::VIRIDIS, |&size| size)
        .caption(format!("{} regions", regions.len()))
        .key(Gradient::VIRIDIS, "small to large")
}
