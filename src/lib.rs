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
mod web;

pub use cli::main;
use failure::Failure;

/// The rules of HexRoutes. Nothing here knows a clock, a database or Discord.
pub mod game {
    pub use hexroutes_game::{
        BySide, Card, Cell, Cells, Deck, Direction, Illegal, Outcome, ParseError, Phase, Position,
        Record, RecordError, Setup, Side, Size, Step, Victory,
    };
}
