//! Where the cells of each board size lie in the picture.

use hexroutes_game::{Cell, Direction, Size};

use super::canvas::{Point, at};

pub const WIDTH: u32 = 1100;
pub const HEIGHT: u32 = 700;

/// Steps are whole pixels, so that one sprite fits every cell exactly.
#[derive(Clone, Copy)]
pub struct Layout {
    pub span: i32,
    pub cell_width: i32,
    pub row_step: i32,
    /// The font size of the names in the cells.
    pub name_em: f32,
}

impl Layout {
    /// The largest cells that keep the edge labels clear of a 3% crop.
    pub const fn of(size: Size) -> Self {
        let (cell_width, row_step, name_em) = match size {
            Size::Seven => (92, 80, 34.0),
            Size::Nine => (72, 62, 29.0),
            Size::Eleven => (60, 52, 25.0),
            Size::Thirteen => (50, 43, 21.0),
        };
        Self {
            span: size.span() as i32,
            cell_width,
            row_step,
            name_em,
        }
    }

    /// Pixels to a unit of the drawings, in which a cell is 100 wide.
    pub fn scale(self) -> f32 {
        self.cell_width as f32 / 100.0
    }

    pub fn centre(self, cell: Cell) -> Point {
        self.centre_at(cell.column().into(), cell.row().into())
    }

    /// The middle of the side of `cell` that faces `way`.
    pub fn edge(self, cell: Cell, way: Direction) -> Point {
        let (columns, rows) = way.offset();
        let step = self.centre_at(columns.into(), rows.into()) - self.centre_at(0, 0);
        self.centre(cell) + at(step.x / 2, step.y / 2)
    }

    pub const fn centre_at(self, column: i32, row: i32) -> Point {
        let (column, row) = (column - self.span / 2, row - self.span / 2);
        at(
            WIDTH as i32 / 2 + column * self.cell_width + row * self.cell_width / 2,
            HEIGHT as i32 / 2 + row * self.row_step,
        )
    }
}
