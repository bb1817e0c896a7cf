//! One command or press: who made it and where, and its single answer.

mod context;
mod response;

pub use context::InteractionContext;
pub use response::{Response, respond};
