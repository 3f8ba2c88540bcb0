//! The forest from above, with the best tree ringed.

use super::*;

#[show(8)]
fn heights(forest: &Forest) -> Picture {
    let foliage = Gradient::between(Colour::hex(0x06201a), Colour::hex(0x9be564));
    let picture = Picture::grid(&forest.heights, |&height| foliage.at(f64::from(height) / 9.0));
    with_best_tree(picture.key(foliage, "height 0 to 9"), forest)
}

#[show(8)]
fn scenic(forest: &Forest) -> Picture {
    let magnitude = |&score: &u64| (score as f64).ln_1p();
    let picture = Picture::heat(&forest.scenic_scores, Gradient::INFERNO, magnitude);
    with_best_tree(picture.key(Gradient::INFERNO, "logarithm of the score"), forest)
}

fn with_best_tree(picture: Picture, forest: &Forest) -> Picture {
    let scores = &forest.scenic_scores;
    let Some(best) = scores.points().max_by_key(|&tree| scores[tree]) else { return picture };
    let caption = format!("The tree at {best} has the best score, {}", scores[best]);
    picture.mark(best, Colour::WHITE).key(Colour::WHITE, "best tree").caption(caption)
}
