//! The chance cards.

/// A chance card.
///
/// ```
/// # use hexroutes_game::{Card, Step};
/// assert_eq!(Card::Winds.title(), "Trade Winds");
/// assert_eq!(Step::Card(Card::Winds).to_string(), "card winds");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Card {
    /// Place one more fleet piece.
    Winds,
    /// Place one more blockade.
    Treasure,
    /// Sink one rival blockade.
    Privateers,
    /// This turn's blockade drifts the way the die says.
    Storm,
    /// Your own blockades next to the spot sink.
    Kraken,
}

impl Card {
    /// Every card. A full deck holds one of each.
    pub const ALL: [Self; 5] = [
        Self::Winds,
        Self::Treasure,
        Self::Privateers,
        Self::Storm,
        Self::Kraken,
    ];

    /// The name in English.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Winds => "Trade Winds",
            Self::Treasure => "Sunken Treasure",
            Self::Privateers => "Privateers",
            Self::Storm => "Storm",
            Self::Kraken => "Kraken",
        }
    }

    #[doc(hidden)]
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Winds => "winds",
            Self::Treasure => "treasure",
            Self::Privateers => "privateers",
            Self::Storm => "storm",
            Self::Kraken => "kraken",
        }
    }
}

/// The cards not yet drawn. It has no order: a card is picked when it is due.
///
/// ```
/// # use hexroutes_game::{Card, Position};
/// let deck = Position::new("7 blueberry chance".parse()?).deck();
/// assert!(deck.contains(Card::Storm));
/// assert_eq!(deck.cards().count(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deck(u8);

impl Deck {
    pub(super) const FULL: Self = Self((1 << Card::ALL.len()) - 1);
    pub(super) const EMPTY: Self = Self(0);

    /// Whether `card` can still be drawn.
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card as u8 & 1 == 1
    }

    /// The cards left, in the order of [`Card::ALL`].
    pub fn cards(self) -> impl Iterator<Item = Card> + Clone {
        Card::ALL.into_iter().filter(move |&c| self.contains(c))
    }

    pub(super) const fn remove(&mut self, card: Card) {
        self.0 &= !(1 << card as u8);
    }
}
