//! A whole game as a setup and its steps.

use std::fmt;
use std::str::FromStr;

use super::{Illegal, ParseError, Position, Setup, Step, text};

/// A setup and a legal sequence of steps, cards and rolls included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    steps: Vec<Step>,
    position: Position,
}

/// Why a text is not a record. Steps count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    #[error("the record is over the limit of {} KiB", Record::MAX_BYTES / 1024)]
    TooLong,
    #[error("the record is empty: it starts with a setup, such as 11 blueberry chance")]
    Empty,
    #[error("the record must start with a setup: {0}")]
    Setup(ParseError),
    #[error("step {number}: {reason}")]
    Unreadable { number: usize, reason: ParseError },
    #[error("step {number} ({step}): {reason}")]
    Illegal {
        number: usize,
        step: Step,
        reason: Illegal,
    },
}

impl Record {
    /// The longest record that is read.
    pub const MAX_BYTES: usize = 64 * 1024;

    pub fn new(setup: Setup) -> Self {
        Self {
            steps: Vec::new(),
            position: Position::new(setup),
        }
    }

    /// Reads a saved file, in UTF-8 or UTF-16.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(RecordError::TooLong);
        }
        text::decode(bytes).parse()
    }

    pub const fn setup(&self) -> Setup {
        self.position.setup()
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The position after the last step.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Appends a step. An illegal one changes nothing.
    pub fn play(&mut self, step: Step) -> Result<(), Illegal> {
        self.position = self.position.play(step)?;
        self.steps.push(step);
        Ok(())
    }

    /// The same game, as it stood after its first `steps` steps.
    #[must_use]
    pub fn truncated(&self, steps: usize) -> Self {
        let mut record = Self::new(self.setup());
        record.steps.extend(self.steps.iter().take(steps));
        for &step in &record.steps {
            record.position.apply(step);
        }
        record
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup().fmt(f)?;
        self.steps.iter().try_for_each(|step| write!(f, ",{step}"))
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(saved: &str) -> Result<Self, RecordError> {
        if saved.len() > Self::MAX_BYTES {
            return Err(RecordError::TooLong);
        }
        let folded = text::fold(saved);
        let mut entries = without_fence(&folded)
            .split([',', ';', '\n', '\r'])
            .map(|entry| entry.trim_matches(|c: char| c.is_whitespace() || "\"`.".contains(c)))
            .flat_map(split_before_steps);
        let setup = entries.next().ok_or(RecordError::Empty)?;
        let mut record = Self::new(setup.parse().map_err(RecordError::Setup)?);
        for (number, entry) in (1..).zip(entries) {
            let step =
                (entry.parse()).map_err(|reason| RecordError::Unreadable { number, reason })?;
            record.play(step).map_err(|reason| RecordError::Illegal {
                number,
                step,
                reason,
            })?;
        }
        Ok(record)
    }
}

/// Discord turns pasted line breaks into spaces, so a step also begins at its keyword.
fn split_before_steps(run: &str) -> Vec<String> {
    const KEYWORDS: [&str; 6] = ["fleet", "blockade", "card", "die", "sink", "void"];
    let words: Vec<&str> = run.split_whitespace().collect();
    let entries = words.chunk_by(|_, next| !KEYWORDS.contains(next));
    entries.map(|entry| entry.join(" ")).collect()
}

/// Drops a Markdown code fence and its language name. A setup starts with a digit, so is safe.
fn without_fence(pasted: &str) -> &str {
    let pasted = pasted.trim();
    if pasted.starts_with("```") || pasted.starts_with("~~~") {
        let inner = pasted.trim_matches(['`', '~']);
        inner.trim_start_matches(|c: char| c.is_ascii_alphabetic())
    } else {
        pasted
    }
}
