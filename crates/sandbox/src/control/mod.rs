//! The methods of [`Sandbox`](super::Sandbox), by the part that the caller plays.

mod actor;
mod invocation;
mod moderation;
mod reading;
mod sent;
mod setup;
mod transcript;
mod trouble;
mod waiting;

pub use self::{
    actor::{Actor, Refused},
    invocation::Arg,
    sent::{Interaction, Said},
    waiting::TimedOut,
};
