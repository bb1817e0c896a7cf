//! Snowflakes, one type for each thing they name.

use std::{fmt, num::ParseIntError, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::Time;

/// Discord writes snowflakes as strings, and reads them as numbers too.
#[derive(Deserialize)]
#[serde(untagged)]
enum Written {
    Text(String),
    Number(u64),
}

pub(super) fn number_or_text<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    match Written::deserialize(from)? {
        Written::Text(text) => text.parse().map_err(D::Error::custom),
        Written::Number(number) => Ok(number),
    }
}

macro_rules! snowflakes {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
        pub struct $name(#[serde(deserialize_with = "number_or_text")] pub u64);

        impl $name {
            pub fn created(self) -> Time {
                Time::of_snowflake(self.0)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }
    )*};
}

snowflakes!(
    AttachmentId,
    ChannelId,
    CommandId,
    GuildId,
    InteractionId,
    MessageId,
    RoleId,
    UserId
);

impl GuildId {
    /// The role that every member holds.
    pub fn everyone(self) -> RoleId {
        RoleId(self.0)
    }

    /// The shard that carries this server when there are `shards` in all.
    pub fn shard(self, shards: u32) -> u32 {
        ((self.0 >> 22) % u64::from(shards.max(1))) as u32
    }
}

impl UserId {
    /// The text that mentions this user in a message.
    pub fn mention(self) -> String {
        format!("<@{self}>")
    }
}
