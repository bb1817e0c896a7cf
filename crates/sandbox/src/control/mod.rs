//! The methods of [`Sandbox`](super::Sandbox), by the part that the caller plays.

mod actor;
mod faults;
mod invocation;
mod moderation;
mod reading;
mod sent;
mod setup;
mod transcript;
mod waiting;

pub use self::{
    actor::{Actor, Refused},
    invocation::Arg,
    sent::{Interaction, SentMessage},
    waiting::TimedOut,
};
