//! A Discord bot that hosts HexRoutes, a two-player Hex variant with fleets, blockades and chance
//! cards.
//!
//! The library offers the rules, in [`game`], and the program itself, as [`main`].

mod ai;
mod app;
mod common;
mod discord;
pub mod game;
mod matches;
mod players;
mod render;
mod sandbox;
mod scheduler;
#[cfg(test)]
#[path = "../tests/support/seeded.rs"]
mod seeded;
mod store;

pub use app::main;

/// What this crate's own tests and benchmarks reach for. It is not an interface: anything here may
/// change or go in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::app::config::Config;
    pub use crate::app::environment::Environment;
    pub use crate::app::run::run;
    pub use crate::matches::Chance;

    pub mod ai {
        pub use crate::ai::*;
    }

    pub mod queries {
        pub use crate::common::ids::{PlayerId, ServerId};
        pub use crate::matches::queries::lists;
        pub use crate::players::{leaderboard, profile};
        pub use crate::store::Store;
    }

    pub mod render {
        pub use crate::render::*;
    }

    pub mod sandbox {
        pub use crate::sandbox::*;
    }
}
