//! A Discord bot that hosts HexRoutes, a two-player Hex variant with fleets, blockades and chance
//! cards.
//!
//! The library offers the rules, in [`game`], and the program itself, as [`main`].

mod assets;
mod check;
mod cli;
mod config;
mod demo;
mod engine;
mod environment;
mod failure;
mod monitor;
mod render;
mod run;

pub use cli::main;
use failure::Failure;

/// The rules of HexRoutes. Nothing here knows a clock, a database or Discord.
pub mod game {
    pub use hexroutes_game::{
        BySide, Card, Cell, Cells, Deck, Direction, Illegal, Outcome, ParseError, Phase, Position,
        Record, RecordError, Setup, Side, Size, Step, Victory,
    };
}

/// What this crate's own tests and benchmarks reach for. It is not an interface: anything here may
/// change or go in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::config::Config;
    pub use crate::environment::Environment;
    pub use crate::run::run;
    pub use hexroutes_matches::Chance;
}
