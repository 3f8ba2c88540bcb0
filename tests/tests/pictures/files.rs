//! `aoc show --out`.

use aoc_core::{Colour, Gradient, Point};

use crate::command::islands;
use crate::image::{self, Image, cells, spelt};

fn land(image: &Image, zoom: usize) -> String {
    spelt(&cells(image, [4, 2], zoom), &[(Colour::GREEN, '#'), (Colour::BLUE, '~')])
}

#[test]
fn a_png_has_whole_cells_at_any_size() {
    let sandbox = islands();
    for (flags, zoom) in [("", 200), ("--size 30", 7)] {
        sandbox.run(&format!("show 3 --out new/a.PNG {flags}")).exits(0).says("wrote new/a.PNG");
        let image = image::png(&sandbox.path().join("new/a.PNG"));
        assert_eq!(land(&image, zoom), "~###\n~~#~");
        assert_eq!(image.find_all(Colour::GREEN).count(), 4 * zoom * zoom);
    }
}

#[test]
fn a_path_lies_over_the_cells_and_the_words_below() {
    let sandbox = islands();
    sandbox.run("show 3 charted --size 400 --out a.png").exits(0);
    let image = image::png(&sandbox.path().join("a.png"));
    let cells = cells(&image, [4, 2], 100);
    assert_eq!(spelt(&cells, &[(Colour::RED, 'r')]), "rrrr\n....");
    assert_eq!(cells[Point::new(0, 1)], Gradient::VIRIDIS.at(0.0));
    let below = image.rows().skip(210).flatten().copied().collect::<Vec<_>>();
    assert!(below.contains(&Colour::RED) && below.contains(&Colour::hex(0xd8dae6)));
}

#[test]
fn a_gif_has_every_frame_and_a_png_the_last() {
    let sandbox = islands();
    sandbox.run("show 3 ebb --size 40 --fps 4 --out a.gif").exits(0);
    let frames = image::gif(&sandbox.path().join("a.gif"));
    let frames: Vec<_> = frames.iter().map(|(image, delay)| (land(image, 10), *delay)).collect();
    let expected = [("~~~#\n~~~~", 25), ("~###\n~~#~", 25), ("####\n~###", 200)];
    assert_eq!(frames, expected.map(|(land, delay)| (land.to_owned(), delay)));

    sandbox.run("show 3 ebb --size 40 --out a.png").exits(0).says("last frame");
    assert_eq!(land(&image::png(&sandbox.path().join("a.png")), 10), expected[2].0);
}

#[test]
fn a_frame_of_another_shape_is_fitted_to_the_first() {
    let sandbox = islands();
    sandbox.run("show 3 stored --size 40 --out a.gif").exits(0);
    let (second, _) = &image::gif(&sandbox.path().join("a.gif"))[1];
    let colours = [(Colour::RED, 'r'), (Colour::BACKGROUND, ' ')];
    assert_eq!(spelt(&cells(second, [4, 2], 10), &colours), " rr \n rr ");
}

#[test]
fn a_text_is_typeset() {
    let sandbox = islands();
    sandbox.run("show 3 written --out a.png").exits(0);
    let image = image::png(&sandbox.path().join("a.png"));
    let is_inked = |row: &[Colour]| row.iter().any(|&pixel| pixel != Colour::BACKGROUND);
    let inked: Vec<bool> = image.rows().map(is_inked).collect();
    assert_eq!(inked.windows(2).filter(|pair| *pair == [false, true]).count(), 5);
}

#[test]
fn only_an_image_of_the_same_kind_is_replaced() {
    let sandbox = islands();
    sandbox.write("notes.png", "my notes").write("other.png", "GIF89a").write("folder.gif/x", "");
    for name in ["notes.png", "other.png", "folder.gif"] {
        sandbox.run(&format!("show 3 --out {name}")).exits(1).says("left alone");
    }
    assert_eq!([sandbox.read("notes.png"), sandbox.read("other.png")], ["my notes", "GIF89a"]);
}

#[test]
fn an_animation_that_fails_leaves_the_old_file_and_nothing_else() {
    let sandbox = islands();
    sandbox.write("out/a.gif", "GIF89a, the old one");
    sandbox.run("show 3 faulty --size 8 --out out/a.gif").exits(1).says("out of paint");
    assert_eq!(sandbox.read("out/a.gif"), "GIF89a, the old one");
    assert_eq!(sandbox.path().join("out").read_dir().unwrap().count(), 1);
}
