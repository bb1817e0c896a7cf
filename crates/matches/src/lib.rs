//! A match as a value: a [`Command`] goes in, and [`Event`]s come out. A [`tournament`] works alike.
//!
//! Nothing here waits, stores or sends. Time and chance are passed in, and how a match is shown is
//! for a front end to decide.

mod chance;
mod claim;
mod clock;
mod command;
mod ending;
mod event;
pub mod ids;
mod opening;
mod outage;
pub mod puzzle;
pub mod quiet;
mod rating;
mod seat;
mod state;
mod terms;
pub mod time;
pub mod tournament;
mod transition;

pub use chance::{Chance, RandomChance};
pub use claim::has_sure_way;
pub use clock::{Clock, GRACE, PAUSE_LIMIT, Timer};
pub use command::{Action, AutomaticMove, Challenge, Command, Refusal, Request, World};
pub use ending::{Ending, RatingNote, Reason};
pub use event::{Event, PlayedBy, RestartCause};
pub use opening::DealtOpening;
pub use outage::Outage;
pub use rating::{Finished, Pool, RatingChange};
pub use seat::{BySeat, Occupant, Premove, Seat, SeatState, VOIDS_TO_FORFEIT};
pub use state::{Match, PauseCause, Stage, State, Turn};
pub use terms::{IDLE_LIMIT, Origin, Pace, Terms, TimeControl};
