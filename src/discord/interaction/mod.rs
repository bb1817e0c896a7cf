//! One command or press: who made it and where, and its single answer.

mod answer;
mod asker;

pub use answer::{Answer, respond};
pub use asker::Asker;
