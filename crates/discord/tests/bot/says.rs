//! Assertions on what the bot says.
//!
//! Name a message with `message!`, leaving out the arguments that do not matter. Quote a phrase
//! only for data, or where the wording is the point of the test.

use hexroutes_sandbox::Actor;
use hexroutes_words::Message;
pub use hexroutes_words::message;

use crate::table::mention;

/// Asserts that a text contains each of some messages or phrases.
#[macro_export]
macro_rules! assert_says {
    ($text:expr, $($expected:expr),+) => {{
        let text: &str = &$text;
        $(
            let expected = &$expected;
            assert!($crate::says::Expected::is_in(expected, text), "expected {expected:?} in:\n{text}");
        )+
    }};
}

/// A board's call to move, which is longer on a player's first two turns.
pub fn your_turn() -> AnyOf {
    AnyOf([
        message!("prompt-first-turn"),
        message!("prompt-second-turn"),
        message!("prompt-turn"),
    ])
}

pub fn turn_of(actor: &Actor) -> AnyOf {
    AnyOf(
        your_turn()
            .0
            .map(|call| call.with("player", mention(actor))),
    )
}

#[derive(Debug)]
pub struct AnyOf([Message; 3]);

pub trait Expected {
    fn is_in(&self, text: &str) -> bool;
}

impl Expected for Message {
    fn is_in(&self, text: &str) -> bool {
        self.occurs_in(text)
    }
}

impl Expected for AnyOf {
    fn is_in(&self, text: &str) -> bool {
        self.0.iter().any(|message| message.occurs_in(text))
    }
}

impl Expected for &str {
    fn is_in(&self, text: &str) -> bool {
        text.contains(self)
    }
}

impl Expected for String {
    fn is_in(&self, text: &str) -> bool {
        text.contains(self)
    }
}

pub trait Says {
    fn says(&self, message: Message) -> bool;
}

impl Says for str {
    fn says(&self, message: Message) -> bool {
        message.occurs_in(self)
    }
}
