//! The forest from above, with the best tree ringed.

use super::*;

#[show(8, name = "heights")]
fn treetops(heights: &Grid<u8>) -> Picture {
    let foliage = Gradient::between(Colour::hex(0x06201a), Colour::hex(0x9be564));
    let picture = Picture::grid(heights, |&height| foliage.at(f64::from(height) / 9.0));
    with_best_tree(picture.key(foliage, "height 0 to 9"), &survey(heights))
}

#[show(8)]
fn scenic(heights: &Grid<u8>) -> Picture {
    let trees = survey(heights);
    let picture =
        Picture::heat(&trees, Gradient::INFERNO, |tree| (tree.scenic_score as f64).ln_1p());
    with_best_tree(picture.key(Gradient::INFERNO, "logarithm of the score"), &trees)
}

fn with_best_tree(picture: Picture, trees: &Grid<Tree>) -> Picture {
    let Some((at, best)) = trees.iter().max_by_key(|(_, tree)| tree.scenic_score) else {
        return picture;
    };
    let caption = format!("The tree at {at} has the best score, {}", best.scenic_score);
    picture.mark(at, Colour::WHITE).key(Colour::WHITE, "best tree").caption(caption)
}
