//! Moves typed in chat: a reply to the board, a mention of the bot, or bare text where allowed.

use serenity::all::{Message, MessageFlags};

use super::content::MessageContent;
use super::rest::{Call, Lane};
use super::{Bot, Error, plays, views};
use hexroutes_game::typed::TypedMove;
use hexroutes_matches::ids::{ChannelId, MessageId, PlayerId, RequestId};
use hexroutes_matches::{Action, Refusal, Request};
use hexroutes_service::Verdict;
use hexroutes_service::players::settings;

pub async fn hear(bot: &Bot, message: &Message) -> Result<(), Error> {
    let (author, channel) = (
        PlayerId(message.author.id.into()),
        ChannelId(message.channel_id.into()),
    );
    let is_board = author == bot.identity.user && !message.components.is_empty();
    let is_private = message
        .flags
        .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    if !is_board
        && !is_private
        && bot
            .matches
            .cached(channel)
            .await
            .is_some_and(|game| game.pace().is_speed())
    {
        bot.caches
            .chatter
            .with(channel, |count| *count.get_or_insert(0) += 1);
    }
    if message.author.bot {
        return Ok(());
    }
    let bot_user = bot.identity.user;
    let replies_to_bot = message
        .referenced_message
        .as_ref()
        .is_some_and(|to| to.author.id.get() == bot_user.0.get());
    let is_addressed =
        replies_to_bot || message.guild_id.is_none() || message.mentions_user_id(bot_user.0);
    let text = message
        .content
        .replace(&format!("<@{bot_user}>"), " ")
        .replace(&format!("<@!{bot_user}>"), " ");
    let is_blank = message.content.is_empty()
        && message.attachments.is_empty()
        && message.sticker_items.is_empty();
    match text.parse() {
        Ok(typed) if is_addressed || bot.reads_messages => {
            play(bot, message, typed, is_addressed).await
        }
        Err(_) if is_blank && replies_to_bot && !bot.reads_messages => {
            explain_blank(bot, message).await
        }
        _ => Ok(()),
    }
}

async fn play(
    bot: &Bot,
    message: &Message,
    typed: TypedMove,
    is_addressed: bool,
) -> Result<(), Error> {
    let player = PlayerId(message.author.id.into());
    let request = Request {
        id: RequestId(message.id.into()),
        player,
        turn: None,
        action: Action::Move(typed),
    };
    let submit = async {
        match bot
            .matches
            .in_channel(ChannelId(message.channel_id.into()))
            .await?
        {
            Some(game) if game.seat_of(player).is_some() => {
                plays::submit(bot, game.key(), &request).await.map(Some)
            }
            _ => Ok(None),
        }
    };
    match submit.await {
        // Bare text out of turn is more likely talk about a cell than a move.
        Ok(Some(Verdict::Refused(Refusal::NotYourTurn | Refusal::SentEarly, _)))
            if !is_addressed =>
        {
            Ok(())
        }
        Ok(None | Some(Verdict::Done(_) | Verdict::Refused(Refusal::Repeated, _))) => Ok(()),
        Ok(Some(Verdict::Refused(refusal, game))) => {
            reply(
                bot,
                message,
                &views::refusal::explain(refusal, game.as_deref(), player),
            )
            .await
        }
        Err(error) => {
            reply(bot, message, &views::errors::NOT_SAVED.to_string()).await?;
            Err(error)
        }
    }
}

async fn explain_blank(bot: &Bot, message: &Message) -> Result<(), Error> {
    let player = PlayerId(message.author.id.into());
    let game = bot
        .matches
        .in_channel(ChannelId(message.channel_id.into()))
        .await?;
    if game.is_none_or(|game| game.seat_of(player).is_none()) {
        return Ok(());
    }
    let (before, _) = settings::update(&bot.store, player, |own| {
        own.knows_about_blank_replies = true
    })
    .await?;
    if before.knows_about_blank_replies {
        Ok(())
    } else {
        reply(bot, message, &views::notices::BLANK_REPLY.to_string()).await
    }
}

/// Chat has no private answers, so this is an ordinary reply that pings nobody.
async fn reply(bot: &Bot, message: &Message, text: &str) -> Result<(), Error> {
    let call = Call::post_in(ChannelId(message.channel_id.into()));
    let plain = MessageContent::new(text)
        .into_payload(bot)
        .await?
        .once(format!("r{}", message.id));
    let quoting = plain.clone().replying_to(MessageId(message.id.into()));
    if let Err(super::SendError::Denied(_)) =
        bot.rest.persist(Lane::Slow, call, quoting.into()).await
    {
        // Quoting takes Read Message History, which the channel may withhold.
        bot.rest.persist(Lane::Slow, call, plain.into()).await?;
    }
    Ok(())
}
