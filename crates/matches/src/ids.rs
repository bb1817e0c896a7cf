//! Ids, one type for each thing that they name. All have the layout of Discord's snowflakes.

use std::fmt;
use std::num::{NonZeroU64, ParseIntError};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::time::Timestamp;

const DISCORD_EPOCH_MS: i64 = 1_420_070_400_000;
pub const TIMESTAMP_SHIFT: u32 = 22;

/// When Discord made the thing that a snowflake names.
pub const fn creation_time(snowflake: NonZeroU64) -> Timestamp {
    Timestamp::from_millis((snowflake.get() >> TIMESTAMP_SHIFT) as i64 + DISCORD_EPOCH_MS)
}

/// An id that the database keeps as a BIGINT, where 0 stands for none.
pub trait StoredId: Copy {
    fn stored(self) -> i64;
    fn from_stored(value: i64) -> Option<Self>;
}

pub fn stored_or_zero(id: Option<impl StoredId>) -> i64 {
    id.map_or(0, StoredId::stored)
}

macro_rules! snowflakes {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub NonZeroU64);

        impl StoredId for $name {
            fn stored(self) -> i64 {
                self.0.get().cast_signed()
            }

            fn from_stored(value: i64) -> Option<Self> {
                NonZeroU64::new(value.cast_unsigned()).map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }
    )*};
}

snowflakes! {
    PlayerId,
    ServerId,
    RoleId,
    /// A channel, a thread or a DM.
    ChannelId,
    MessageId,
    /// The interaction or chat message that carried a player's action.
    RequestId,
    /// Our own. Matches from the first stored format have their challenge's request id.
    MatchId,
    /// Our own.
    TournamentId,
}

/// A new id, which sorts after those made before `now`.
pub fn generate(now: Timestamp) -> NonZeroU64 {
    let age = (now.millis() - DISCORD_EPOCH_MS).max(0).cast_unsigned();
    let serial = rand::random_range(0..(1 << TIMESTAMP_SHIFT) - 1);
    NonZeroU64::MIN.saturating_add(age << TIMESTAMP_SHIFT | serial)
}

impl RequestId {
    pub const fn sent_at(self) -> Timestamp {
        creation_time(self.0)
    }

    /// An id for an edit of this message, which is dated by the edit.
    #[must_use]
    pub fn edited_at(self, date: Timestamp) -> Self {
        let later = (date.millis() - self.sent_at().millis())
            .max(1)
            .cast_unsigned();
        // Serial numbers repeat from one millisecond to the next, so the message's own would
        // sooner or later make the id of another message.
        let other_serial = self.0.get() ^ ((1 << TIMESTAMP_SHIFT) - 1);
        let id = NonZeroU64::new(other_serial).unwrap_or(self.0);
        Self(id.saturating_add(later << TIMESTAMP_SHIFT))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_is_not_taken_for_a_message_of_the_same_millisecond() {
        let first_at = |millis: u64| RequestId(NonZeroU64::new(millis << TIMESTAMP_SHIFT).unwrap());
        let (message, reply) = (first_at(1000), first_at(1007));
        let edit = message.edited_at(reply.sent_at());
        assert_eq!(edit.sent_at(), reply.sent_at());
        assert_ne!(edit, reply);
    }
}
