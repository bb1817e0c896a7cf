//! What is kept about people: settings, results and ratings, with their queries.

pub mod forget;
pub mod leaderboard;
pub mod names;
pub mod profile;
pub mod ratings;
pub mod results;
pub mod settings;
