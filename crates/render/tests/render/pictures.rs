//! Making pictures, and looking at them as a viewer would.

use hexroutes_game::scene::Scene;
use hexroutes_game::{BySide, Cell, Record, Size};
use hexroutes_render::{GraphLabels, RatingSeries};
use hexroutes_words::board::{caption, short_name};
use image::{GenericImageView, ImageFormat, RgbImage};

use crate::renderer::RENDERER;

pub fn png(scene: &Scene) -> Vec<u8> {
    RENDERER.png(scene, &caption(scene)).unwrap()
}

pub fn chances_png(chances: &[f32], marked_turns: &[usize]) -> Vec<u8> {
    let labels = GraphLabels {
        title: "Winning Chances".into(),
        axis: "Blueberry's chance after each turn".into(),
    };
    let companies = BySide::from_fn(|side| short_name(side).into());
    RENDERER
        .chances_png(chances, marked_turns, &labels, &companies)
        .unwrap()
}

pub fn ratings_png(series: &[RatingSeries]) -> Vec<u8> {
    let labels = GraphLabels {
        title: "Rating".into(),
        axis: "Rated games".into(),
    };
    RENDERER.ratings_png(series, &labels).unwrap()
}

pub fn decode(png: &[u8]) -> RgbImage {
    image::load_from_memory_with_format(png, ImageFormat::Png)
        .unwrap()
        .into_rgb8()
}

pub fn picture(scene: &Scene) -> RgbImage {
    decode(&png(scene))
}

pub fn board(record: &Record) -> RgbImage {
    picture(&Scene::of(record))
}

/// A square round the centre of a cell, `percent` of the cell's width across.
pub fn patch(picture: &RgbImage, size: Size, cell: Cell, percent: u32) -> RgbImage {
    let (across, down) = [(92, 80), (72, 62), (60, 52), (50, 43)][size as usize];
    let middle = u32::from(size.span() / 2);
    let (column, row) = (u32::from(cell.column()), u32::from(cell.row()));
    let x = 550 + column * across + row * across / 2 - middle * across * 3 / 2;
    let y = 350 + row * down - middle * down;
    let side = across * percent / 100;
    picture
        .view(x - side / 2, y - side / 2, side, side)
        .to_image()
}

/// Where two pictures of one size differ.
pub fn differences(one: &RgbImage, other: &RgbImage) -> Vec<(u32, u32)> {
    let rows = one
        .chunks(one.width() as usize * 3)
        .zip(other.chunks(other.width() as usize * 3));
    let changed_rows = (0..).zip(rows).filter(|(_, (one, other))| one != other);
    changed_rows
        .flat_map(|(y, _)| (0..one.width()).map(move |x| (x, y)))
        .filter(|&place| one[place] != other[place])
        .collect()
}
