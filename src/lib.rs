//! A Discord bot that hosts HexRoutes, a two-player Hex variant with fleets, blockades and chance
//! cards.
//!
//! The library offers the rules, in [`game`], and the program itself, as [`main`].

mod app;
mod common;
mod discord;
mod matches;
mod players;
mod scheduler;
mod store;

pub use app::main;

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
    pub use crate::app::config::Config;
    pub use crate::app::environment::Environment;
    pub use crate::app::run::run;
    pub use crate::matches::Chance;

    pub mod queries {
        pub use crate::common::ids::{PlayerId, ServerId};
        pub use crate::matches::queries::lists;
        pub use crate::players::{leaderboard, profile};
        pub use crate::store::Store;
    }
}
