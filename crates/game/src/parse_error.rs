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
    expected: &'static str,
}

impl ParseError {
    pub(super) fn new(found: &str, expected: &'static str) -> Self {
        const QUOTED_CHARS: usize = 40;
        let printable = found.trim().chars().filter(|c| !c.is_control());
        Self {
            found: printable.take(QUOTED_CHARS).collect(),
            expected,
        }
    }
}
