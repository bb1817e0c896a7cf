//! The bot's messages, as pure functions of values. Their sentences are in `hexroutes_words`.

pub mod admin;
pub mod alerts;
pub mod analysis;
pub mod board;
pub mod challenge;
pub mod chat;
pub mod confirm;
pub mod ending;
pub mod errors;
mod example;
pub mod help;
pub mod lesson;
pub mod lists;
pub mod markup;
pub mod move_error;
pub mod naming;
mod narration;
pub mod notices;
pub mod pad;
mod players;
pub mod prompt;
pub mod questions;
pub mod refusal;
pub mod replay;
pub mod settings;
pub mod standings;
pub mod watch;
