//! Canvases as GIF frames.

use std::ops::Range;

use gif::{DisposalMethod, Frame};

use super::canvas::Canvas;
use super::palette::TRANSPARENT;

/// A frame that shows all of `canvas`.
pub fn whole(canvas: &Canvas) -> Frame<'static> {
    frame(
        0..canvas.width(),
        0..canvas.height(),
        canvas.pixels().to_vec(),
    )
}

/// A frame that turns `shown` into `next`: cropped to what changes, and transparent elsewhere.
pub fn between(shown: &Canvas, next: &Canvas) -> Frame<'static> {
    let (columns, rows) = changed_area(shown, next);
    let mut pixels = Vec::with_capacity(columns.len() * rows.len());
    for (old, new) in shown
        .rows()
        .zip(next.rows())
        .take(rows.end)
        .skip(rows.start)
    {
        let pairs = old[columns.clone()].iter().zip(&new[columns.clone()]);
        pixels.extend(pairs.map(|(&old, &new)| if old == new { TRANSPARENT } else { new }));
    }
    frame(columns, rows, pixels)
}

/// The columns and rows that hold every difference. A frame cannot be empty, so neither are they.
fn changed_area(old: &Canvas, new: &Canvas) -> (Range<usize>, Range<usize>) {
    let width = new.width();
    let lines = old.rows().zip(new.rows());
    let mut area: Option<(Range<usize>, Range<usize>)> = None;
    for (row, (old, new)) in lines.enumerate().filter(|(_, (old, new))| old != new) {
        let (columns, rows) = area.get_or_insert((width..0, row..row));
        rows.end = row + 1;
        let differs = |&column: &usize| old[column] != new[column];
        // Comparing slices is far quicker than searching, and the area seldom grows.
        if old[..columns.start] != new[..columns.start] {
            columns.start = (0..width).find(differs).unwrap_or(0);
        }
        if old[columns.end..] != new[columns.end..] {
            columns.end = (0..width).rfind(differs).map_or(width, |last| last + 1);
        }
    }
    area.unwrap_or((0..1, 0..1))
}

fn frame(columns: Range<usize>, rows: Range<usize>, pixels: Vec<u8>) -> Frame<'static> {
    Frame {
        dispose: DisposalMethod::Keep,
        transparent: Some(TRANSPARENT),
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        buffer: pixels.into(),
        ..Frame::default()
    }
}
