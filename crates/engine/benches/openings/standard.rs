//! How a start is drawn, and how hard it is tested.

use std::ops::Range;

use hexroutes_game::Setup;

pub struct Standard {
    /// Evens out the network's odds, since its favourite line is a win for the starter.
    pub temperature: f32,
    /// At most this many openings of a list have the same fleets.
    pub most_alike: usize,
    /// Ever longer searches, in playouts, and how far from its aim each may rate a start.
    pub searches: &'static [(u32, f32)],
    /// How far from even the default level may find it. A start can be even for experts alone.
    pub casual_margin: Option<f32>,
    /// Drawn afresh for each step, so that games differ even without cards.
    pub playouts: Range<u32>,
    /// Rounds of screening: the games played by its end, and how far from even their mean may be.
    pub rounds: &'static [(usize, f32)],
    /// These are fresh games, so luck in the screening does not flatter an opening's score.
    pub confirming_games: usize,
}

impl Standard {
    const CHANCE: Self = Self {
        temperature: 3.0,
        most_alike: 4,
        searches: &[(0, 0.15), (100, 0.09), (800, 0.06)],
        casual_margin: Some(0.07),
        playouts: 10..100,
        rounds: &[(5, 0.2), (12, 0.11), (28, 0.06)],
        confirming_games: 60,
    };
    /// Without cards, every start is a win for someone. Even can only mean hard to convert.
    const PLAIN: Self = Self {
        temperature: 5.0,
        most_alike: 12,
        searches: &[(0, 0.4), (30, 0.35)],
        casual_margin: None,
        playouts: 1..20,
        rounds: &[(4, 0.3), (10, 0.21)],
        confirming_games: 30,
    };

    pub const fn of(setup: Setup) -> &'static Self {
        if setup.chance {
            &Self::CHANCE
        } else {
            &Self::PLAIN
        }
    }
}
