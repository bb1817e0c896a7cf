//! Where cards and rolls come from.

use rand::seq::IteratorRandom;

use hexroutes_game::{Card, Deck, Direction};

/// Injected, so that a test can stack the deck.
pub trait Chance: Send + Sync {
    /// One of the cards left, if there is any.
    fn draw(&self, deck: Deck) -> Option<Card>;
    fn roll(&self) -> Direction;
}

pub struct RandomChance;

impl Chance for RandomChance {
    fn draw(&self, deck: Deck) -> Option<Card> {
        deck.cards().choose(&mut rand::rng())
    }

    fn roll(&self) -> Direction {
        Direction::ALL[rand::random_range(..Direction::ALL.len())]
    }
}
