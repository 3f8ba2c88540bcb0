//! The gallery shows what its commands draw today.

use std::path::Path;

use tests::{Program, Sandbox, workspace};

use crate::image::{self, Image};

fn frames(path: &Path) -> Vec<Image> {
    match path.extension().unwrap() == "gif" {
        true => image::gif(path).into_iter().map(|(frame, _)| frame).collect(),
        false => vec![image::png(path)],
    }
}

/// Systems round sines and logarithms differently, which may change a few pixels.
fn is_alike(a: &Image, b: &Image) -> bool {
    let changed = a.cells().iter().zip(b.cells()).filter(|(a, b)| a != b).count();
    (a.width(), a.height()) == (b.width(), b.height()) && changed <= a.cells().len() / 1000
}

#[test]
fn each_image_is_what_its_command_draws() {
    let page = std::fs::read_to_string(workspace().join("docs/gallery.md")).unwrap();
    let commands = Vec::from_iter(page.lines().filter_map(|line| line.strip_prefix("aoc ")));
    assert_eq!(commands.len(), page.matches("](images/").count());
    assert!(!commands.is_empty());
    let sandbox = Sandbox::new(Program::Aoc);
    for command in commands {
        sandbox.run(command).exits(0);
        let (_, file) = command.split_once("--out ").unwrap();
        assert!(page.contains(&file.replace("docs/", "](")), "the gallery does not show {file}");
        let (new, old) = (frames(&sandbox.path().join(file)), frames(&workspace().join(file)));
        let is_current =
            new.len() == old.len() && new.iter().zip(&old).all(|(a, b)| is_alike(a, b));
        assert!(is_current, "{file} is out of date; `aoc {command}` draws it again");
    }
}
