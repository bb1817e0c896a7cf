//! The tie-breaks, in whatever unit points are counted. A bye adds to neither.

/// One of a player's games.
#[derive(Clone, Copy, Debug)]
pub struct Encounter {
    /// What the player scored in it.
    pub points: u32,
    /// What the rival has scored in the whole tournament.
    pub rival_total: u32,
}

/// The rivals' points, added up.
pub fn buchholz(games: &[Encounter]) -> u32 {
    games.iter().map(|game| game.rival_total).sum()
}

/// The rivals' points, each times what the player scored against them.
pub fn sonneborn_berger(games: &[Encounter]) -> u32 {
    games
        .iter()
        .map(|game| game.points * game.rival_total)
        .sum()
}
