//! Plain values that the sandbox keeps and hands out.

mod answer;
mod command;
mod component;
mod ids;
mod message;
mod permissions;
mod place;
mod time;

pub use self::{
    answer::{Answer, AnswerKind},
    command::{Choice, Command, CommandOption, Localizations, OptionKind},
    component::{Button, Component, Emoji, Menu, MenuOption},
    ids::{AttachmentId, ChannelId, CommandId, GuildId, InteractionId, MessageId, RoleId, UserId},
    message::{Activity, Change, File, Message, Origin},
    permissions::{Overwrite, Permissions, Target},
    place::{Channel, ChannelInfo, ChannelKind, Guild, Layout, Role, Thread, User},
    time::{Clock, Time, Window},
};
