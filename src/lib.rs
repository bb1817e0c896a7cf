//! A Discord bot that hosts HexRoutes.

pub mod game;
