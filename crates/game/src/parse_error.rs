//! The error of every notation's parser.

/// Text that is not the cell, step or setup it was meant to be.
///
/// ```
/// # use hexroutes_game::Cell;
/// let error = "z9".parse::<Cell>().unwrap_err();
/// assert_eq!(error.to_string(), r#""z9" is not a cell, such as c4"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{found}\" is not {expected}")]
pub struct ParseError {
    found: String,
    expected: Expected,
}

/// The part of the notation that was being read.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Expected {
    #[error("a cell, such as c4")]
    Cell,
    #[error("a card: winds, treasure, privateers, storm or kraken")]
    Card,
    #[error("a die face from 1 to 6")]
    DieFace,
    #[error("a step, such as fleet c4, blockade e7, card storm, die 3 or void")]
    Step,
    #[error("a setup, such as 11 blueberry chance")]
    Setup,
    #[error("a board size: 7, 9, 11 or 13")]
    Size,
    #[error("a company: blueberry or redington")]
    Company,
    #[error("a variant: chance or plain")]
    Variant,
}

impl ParseError {
    pub(super) fn new(found: &str, expected: Expected) -> Self {
        const QUOTED_CHARS: usize = 40;
        let printable = found.trim().chars().filter(|c| !c.is_control());
        Self {
            found: printable.take(QUOTED_CHARS).collect(),
            expected,
        }
    }

    #[doc(hidden)]
    pub fn found(&self) -> &str {
        &self.found
    }

    #[doc(hidden)]
    pub const fn expected(&self) -> Expected {
        self.expected
    }
}
