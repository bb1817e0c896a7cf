//! A Swiss or a league as a table of who beat whom.

use super::art::Typeface;
use super::canvas::at;
use super::palette::Colour;
use super::{RenderError, Renderer, png_file, poster};

const ROW_HEIGHT: i32 = 50;
const NUMBER_WIDTH: i32 = 56;
const NAME_WIDTH: i32 = 270;
const TOTAL_WIDTH: i32 = 74;
const LEAST_MARK_WIDTH: i32 = 52;
const PADDING: i32 = 10;

pub struct Crosstable {
    pub title: String,
    /// The headings of the marks.
    pub columns: Vec<String>,
    /// The headings of the points and the two tie-breaks.
    pub totals: [String; 3],
    /// They are numbered from 1.
    pub rows: Vec<CrosstableRow>,
    pub notes: Vec<String>,
}

pub struct CrosstableRow {
    pub name: String,
    pub marks: Vec<Mark>,
    pub totals: [u32; 3],
}

/// Its text must say all that its colour does.
pub enum Mark {
    Won(String),
    Lost(String),
    Other(String),
    /// Where a player's row meets their column.
    Own,
}

impl Mark {
    fn text_and_fill(&self) -> (&str, Colour) {
        match self {
            Self::Won(text) => (text, Colour::Sea),
            Self::Lost(text) => (text, Colour::PaleRed),
            Self::Other(text) => (text, Colour::Cream),
            Self::Own => ("", Colour::Sepia),
        }
    }
}

impl Renderer {
    pub fn crosstable_png(&self, table: &Crosstable) -> Result<Vec<u8>, RenderError> {
        let text = self.art.text_style(Typeface::Plain, 30.0, Colour::Black);
        let marks = table
            .rows
            .iter()
            .flat_map(|row| &row.marks)
            .map(|mark| mark.text_and_fill().0);
        let texts = marks.chain(table.columns.iter().map(String::as_str));
        let widest = texts.map(|mark| text.width(mark) + PADDING).max();
        let mark_width = widest.unwrap_or(0).max(LEAST_MARK_WIDTH);
        let marks_at = NUMBER_WIDTH + NAME_WIDTH;
        let totals_at = marks_at + mark_width * table.columns.len() as i32;
        let body = at(
            totals_at + 3 * TOTAL_WIDTH,
            ROW_HEIGHT * (table.rows.len() as i32 + 1),
        );
        let (mut canvas, corner) = poster::sheet(&self.art, &table.title, &table.notes, body);

        let mut cell = |row: i32, left: i32, width: i32, label: &str, fill| {
            let from = corner + at(left, row * ROW_HEIGHT);
            poster::framed(&mut canvas, from, from + at(width, ROW_HEIGHT), fill);
            if left == NUMBER_WIDTH {
                let name = text.fit(label, width - 2 * PADDING);
                text.write(&mut canvas, &name, from + at(PADDING, ROW_HEIGHT / 2));
            } else {
                text.write_centred(&mut canvas, label, from + at(width / 2, ROW_HEIGHT / 2));
            }
        };
        cell(0, 0, marks_at, "", Colour::Tan);
        for (column, heading) in (0..).zip(&table.columns) {
            cell(
                0,
                marks_at + column * mark_width,
                mark_width,
                heading,
                Colour::Tan,
            );
        }
        for (column, heading) in (0..).zip(&table.totals) {
            cell(
                0,
                totals_at + column * TOTAL_WIDTH,
                TOTAL_WIDTH,
                heading,
                Colour::Tan,
            );
        }
        for (number, row) in (1..).zip(&table.rows) {
            cell(number, 0, NUMBER_WIDTH, &number.to_string(), Colour::Tan);
            cell(number, NUMBER_WIDTH, NAME_WIDTH, &row.name, Colour::Cream);
            for (column, mark) in (0..).zip(&row.marks) {
                let (label, fill) = mark.text_and_fill();
                cell(
                    number,
                    marks_at + column * mark_width,
                    mark_width,
                    label,
                    fill,
                );
            }
            for (column, total) in (0..).zip(row.totals) {
                let fill = if column == 0 {
                    Colour::Gold
                } else {
                    Colour::Cream
                };
                cell(
                    number,
                    totals_at + column * TOTAL_WIDTH,
                    TOTAL_WIDTH,
                    &total.to_string(),
                    fill,
                );
            }
        }
        Ok(png_file::encode(&canvas)?)
    }
}
