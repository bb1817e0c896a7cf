//! The rules of HexRoutes. Nothing here knows a clock, a database or Discord.
//!
//! ```
//! use hexroutes_game::{Illegal, Record, Step};
//!
//! let record: Record = "7 blueberry chance,fleet a3,fleet e1".parse()?;
//! let far_away = Step::Fleet("f6".parse()?);
//! assert!(matches!(record.position().play(far_away), Err(Illegal::NotAdjacent(_))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod cell;
mod cells;
mod illegal;
mod parse_error;
mod position;
mod record;
mod route;
pub mod scene;
mod setup;
mod side;
mod step;
pub mod text;
pub mod turn_log;
pub mod typed;

pub use card::{Card, Deck};
pub use cell::{Cell, Direction};
pub use cells::Cells;
pub use illegal::Illegal;
pub use parse_error::{Expected, ParseError};
pub use position::{Outcome, Phase, Position, Victory};
pub use record::{Record, RecordError};
pub use setup::{Setup, Size};
pub use side::{BySide, Side};
pub use step::Step;
