//! A whole game as a setup and its steps.

use std::fmt;
use std::str::FromStr;

use super::{Illegal, ParseError, Position, Setup, Step, text};

/// A setup and a legal sequence of steps, cards and rolls included. It displays as one line.
///
/// ```
/// # use hexroutes_game::Record;
/// let mut record = Record::new("7 blueberry chance".parse()?);
/// record.play("fleet a3".parse()?)?;
/// assert_eq!(record.to_string(), "7 blueberry chance,fleet a3");
/// assert_eq!(record.to_string().parse(), Ok(record));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    steps: Vec<Step>,
    position: Position,
}

/// Why a text is not a record. Steps count from 1.
///
/// ```
/// # use hexroutes_game::{Illegal, Record, RecordError};
/// let error = "7 blueberry plain, fleet a1, fleet a1".parse::<Record>().unwrap_err();
/// assert!(matches!(error, RecordError::Illegal { number: 2, .. }));
/// assert_eq!(error.to_string(), "step 2 (fleet a1): a1 already holds a fleet piece");
/// ```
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

    /// A game with no steps yet.
    pub fn new(setup: Setup) -> Self {
        Self {
            steps: Vec::new(),
            position: Position::new(setup),
        }
    }

    /// Reads a saved file, in UTF-8 or in UTF-16 with a byte-order mark.
    ///
    /// ```
    /// # use hexroutes_game::Record;
    /// let record = Record::from_bytes(b"\xef\xbb\xbf7 Blueberry plain\r\nFleet A3\r\n")?;
    /// assert_eq!(record.to_string(), "7 blueberry plain,fleet a3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Record::from_str`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(RecordError::TooLong);
        }
        text::decode(bytes).parse()
    }

    /// How the game was set up.
    pub const fn setup(&self) -> Setup {
        self.position.setup()
    }

    /// Every step, in the order of play.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The position after the last step.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Appends a step.
    ///
    /// # Errors
    /// [`Illegal`] names the rule that the step would break, and the record stays as it was.
    pub fn play(&mut self, step: Step) -> Result<(), Illegal> {
        self.position = self.position.play(step)?;
        self.steps.push(step);
        Ok(())
    }

    /// The same game, as it stood after its first `steps` steps.
    ///
    /// ```
    /// # use hexroutes_game::Record;
    /// let record: Record = "7 blueberry plain, fleet a3, fleet e1".parse()?;
    /// assert_eq!(record.truncated(1).to_string(), "7 blueberry plain,fleet a3");
    /// assert_eq!(record.truncated(99), record);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// Reads a record as it is pasted in chat: in any case, in a code fence or not, and with
    /// commas, semicolons, line breaks or spaces between its steps.
    ///
    /// # Errors
    /// [`RecordError`] if the text is empty or over [`Record::MAX_BYTES`], if it starts with no
    /// setup, or at the first step that is unreadable or illegal.
    fn from_str(saved: &str) -> Result<Self, RecordError> {
        if saved.len() > Self::MAX_BYTES {
            return Err(RecordError::TooLong);
        }
        let mut entries = text::record_entries(saved).into_iter();
        let setup = entries.next().ok_or(RecordError::Empty)?;
        let mut record = Self::new(setup.parse().map_err(RecordError::Setup)?);
        for (number, entry) in (1..).zip(entries) {
            let step = entry
                .parse()
                .map_err(|reason| RecordError::Unreadable { number, reason })?;
            record.play(step).map_err(|reason| RecordError::Illegal {
                number,
                step,
                reason,
            })?;
        }
        Ok(record)
    }
}
