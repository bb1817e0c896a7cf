//! Every word that a player reads, as pure functions from values to pages.

pub mod admin;
pub mod analysis;
pub mod board;
pub mod challenge;
pub mod ending;
pub mod errors;
mod example;
pub mod help;
pub mod lesson;
pub mod lists;
pub mod move_error;
pub mod notices;
pub mod pad;
pub mod prompt;
pub mod refusal;
pub mod replay;
pub mod settings;
pub mod standings;
pub mod story;
pub mod watch;
pub mod words;
