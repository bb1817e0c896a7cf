//! Opening, naming and closing threads.

use hexroutes_matches::ids::{ChannelId, MessageId};
use serenity::all::{AutoArchiveDuration, ChannelType, CreateThread, EditThread};
use serenity::http::{LightMethod, Route};

use super::send::lane;
use crate::names::Names;
use crate::rest::{ApiError, Body, Call, Lane};
use crate::views::challenge as view;
use crate::{Bot, Error, MatchView, SendError};

pub struct NewThread {
    pub parent: ChannelId,
    /// Discord gives a thread the id of the message that it starts from, so opening such a thread
    /// twice is harmless. Without one, a try that seemed to fail may leave an empty thread.
    pub from: Option<MessageId>,
    pub name: String,
    /// For when the server forbids a word that is in the name.
    pub safe_name: String,
}

pub async fn open(bot: &Bot, lane: Lane, thread: &NewThread) -> Result<ChannelId, SendError> {
    let channel_id = thread.parent.0.into();
    let create = |name: &str| {
        let options = CreateThread::new(name).auto_archive_duration(AutoArchiveDuration::OneWeek);
        let (route, body) = match thread.from {
            Some(message) => {
                let message_id = message.0.into();
                let route = Route::ChannelMessageThreads {
                    channel_id,
                    message_id,
                };
                (route, Body::json(&options))
            }
            None => {
                let options = options.kind(ChannelType::PublicThread);
                (Route::ChannelThreads { channel_id }, Body::json(&options))
            }
        };
        bot.rest.send(lane, Call(LightMethod::Post, route), body)
    };
    let mut created = create(&thread.name).await;
    if let Err(SendError::Denied(ApiError::Other { .. })) = created {
        created = create(&thread.safe_name).await;
    }
    match (created, thread.from) {
        (Err(SendError::Denied(ApiError::ThreadExists)), Some(message)) => Ok(ChannelId(message.0)),
        (created, _) => created?.channel_id(),
    }
}

/// No game depends on it, so a refusal is let be.
pub async fn edit(bot: &Bot, thread: ChannelId, change: EditThread<'_>) -> Result<(), SendError> {
    let channel_id = thread.0.into();
    let call = Call(LightMethod::Patch, Route::Channel { channel_id });
    match bot
        .rest
        .send(Lane::Background, call, Body::json(&change))
        .await
    {
        Ok(_) | Err(SendError::Denied(_)) => Ok(()),
        Err(error) => Err(error),
    }
}

/// The thread for a match, with `None` if Discord refuses it.
pub async fn open_for(
    bot: &Bot,
    game: &MatchView,
    parent: ChannelId,
    from: Option<MessageId>,
) -> Result<Option<ChannelId>, Error> {
    let thread = NewThread {
        parent,
        from,
        name: view::thread_name(game, &Names::in_matches(bot, [game]).await?),
        safe_name: view::numbered_thread_name(game.id().0),
    };
    match open(bot, lane(game), &thread).await {
        Ok(thread) => Ok(Some(thread)),
        Err(SendError::Denied(_)) => Ok(None),
        Err(error) => Err(error.into()),
    }
}
