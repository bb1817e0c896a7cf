//! One command or press: who made it and where, and its single response.

mod context;
mod error;
mod responder;
mod response;
mod tidying;

pub use context::InteractionContext;
pub use error::{InteractionError, apology};
pub use responder::{Responder, respond};
pub use response::Response;
pub use tidying::LatestResponses;
