//! Choosing and judging steps: a tree search guided by a small network learnt in self-play, and a
//! solver that proves results.
//!
//! Everything here is synchronous and single-threaded, and sees only the position, so never the
//! next card or roll.

mod analysis;
mod board;
mod circuit;
mod distances;
mod features;
mod finish;
mod flaw;
mod hashing;
mod level;
mod network;
mod node;
mod openings;
mod plane;
mod player;
mod prospects;
mod puzzles;
mod refutation;
mod review;
mod search;
mod solver;
mod table;

pub use analysis::{Analysis, Candidate, analyse};
pub use features::Features;
pub use finish::{certain_winner, sail_home};
pub use flaw::Flaw;
pub use level::Level;
pub use network::{Activations, Lanes, Network, Quantised};
pub use openings::dealt_opening;
pub use player::{Searcher, choose_turn, wants_swap};
pub use puzzles::{Puzzle, Solution, Theme, legal_turns};
pub use refutation::{Refutation, refute};
pub use review::{Mistake, Review, review};
pub use search::{Budget, Search, advance};
pub use solver::Solver;
