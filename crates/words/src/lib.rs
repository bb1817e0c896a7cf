//! Every sentence that a player reads.
//!
//! The sentences are Fluent files in `locales`, with one folder for each language. Code names a
//! message and gives it arguments, and the message becomes text when it is displayed.
//!
//! A message is a whole sentence or label. Plurals and variants are chosen inside it, by Fluent,
//! because other languages choose and order their words differently.
//!
//! ```
//! use hexroutes_words::{list, message};
//!
//! assert_eq!(message!("duration-hours", count = 8).to_string(), "8 hours");
//! assert_eq!(list::or(["a1", "b1", "c1"]).to_string(), "a1, b1 or c1");
//! ```

pub mod board;
mod catalog;
pub mod ending;
pub mod illegal;
mod language;
pub mod list;
mod message;
pub mod names;
pub mod page;
pub mod puzzle;
pub mod record;
pub mod tournament;
pub mod turn;

pub use language::Language;
pub use message::{Message, Value};
