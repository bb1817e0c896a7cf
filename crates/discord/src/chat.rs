//! Moves typed in chat: a reply to the board, a mention of the bot, or bare text where allowed.

use hexroutes_game::typed::TypedMove;
use hexroutes_matches::ids::{ChannelId, MessageId, PlayerId, RequestId};
use hexroutes_matches::{Action, Refusal, Request};
use hexroutes_service::players::settings;
use serenity::all::{Message, MessageFlags};

use crate::content::MessageContent;
use crate::interaction::apology;
use crate::messages::BoardStyle;
use crate::rest::{Call, Lane};
use crate::{Bot, Error, SendError, Verdict, plays, views};

pub async fn hear(bot: &Bot, message: &Message) -> Result<(), Error> {
    count_under_speed_board(bot, message).await;
    if message.author.bot {
        return Ok(());
    }
    let bot_user = bot.identity.user;
    let replied_to = message.referenced_message.as_deref();
    let replies_to_bot = replied_to.is_some_and(|to| author(to) == bot_user);
    let is_addressed =
        replies_to_bot || message.guild_id.is_none() || message.mentions_user_id(bot_user.0);
    if !is_addressed && !bot.reads_messages {
        return Ok(());
    }
    let text = message
        .content
        .replace(&format!("<@{bot_user}>"), " ")
        .replace(&format!("<@!{bot_user}>"), " ");
    let is_blank = message.content.is_empty()
        && message.attachments.is_empty()
        && message.sticker_items.is_empty();
    let typed = text.parse().ok();
    let is_hidden_reply = is_blank && replies_to_bot && !bot.reads_messages;
    if typed.is_none() && !is_hidden_reply {
        return Ok(());
    }
    // A reply would cost more than the message did, so a flood gets none.
    let Ok(_permit) = bot.limits.admit_interaction(author(message)).await else {
        return Ok(());
    };
    match typed {
        Some(typed) => play(bot, message, typed, is_addressed).await,
        None => explain_blank(bot, message).await,
    }
}

fn author(message: &Message) -> PlayerId {
    PlayerId(message.author.id.into())
}

fn channel(message: &Message) -> ChannelId {
    ChannelId(message.channel_id.into())
}

/// Counts the messages that push a speed board up the screen.
async fn count_under_speed_board(bot: &Bot, message: &Message) {
    let is_board = author(message) == bot.identity.user && !message.components.is_empty();
    let is_private = (message.flags).is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    if !is_board
        && !is_private
        && let Some(game) = bot.matches.cached(channel(message)).await
        && BoardStyle::of(&game).is_live()
    {
        let count = bot.caches.chatter.entry(channel(message));
        count.and_upsert_with(|count| count.map_or(1, |count| count.value() + 1));
    }
}

/// Bare text from anyone but the mover is more likely talk about a cell than a move, so it gets
/// no reply, whatever becomes of it.
async fn play(
    bot: &Bot,
    message: &Message,
    typed: TypedMove,
    is_addressed: bool,
) -> Result<(), Error> {
    let player = author(message);
    let game = match bot.matches.in_channel(channel(message)).await {
        Ok(Some(game)) => game,
        Ok(None) => return Ok(()),
        Err(error) if is_addressed => return apologise(bot, message, error.into()).await,
        Err(error) => return Err(error.into()),
    };
    let Some(seat) = game.seat_of(player) else {
        return Ok(());
    };
    let id = RequestId(message.id.into());
    let request = Request {
        id,
        sent_at: id.sent_at(),
        player,
        turn: None,
        action: Action::Move(typed),
    };
    match plays::submit(bot, game.key(), &request, None).await {
        Ok(Verdict::Done(_) | Verdict::Refused(Refusal::Repeated, _)) => Ok(()),
        Ok(Verdict::Refused(Refusal::NotYourTurn | Refusal::SentEarly, _)) if !is_addressed => {
            Ok(())
        }
        Ok(Verdict::Refused(refusal, game)) => {
            let reason = views::refusal::explain(refusal, game.as_ref(), player);
            reply(bot, message, reason).await
        }
        Err(error) if is_addressed || game.waits_for(seat) => apologise(bot, message, error).await,
        Err(error) => Err(error),
    }
}

async fn apologise(bot: &Bot, message: &Message, error: Error) -> Result<(), Error> {
    tracing::error!(channel = %channel(message), %error, "a move in chat failed");
    reply(bot, message, apology(bot, &error)).await
}

/// Tells a player, once, why the bot could not read their reply.
async fn explain_blank(bot: &Bot, message: &Message) -> Result<(), Error> {
    let player = author(message);
    let game = bot.matches.in_channel(channel(message)).await?;
    if game.is_none_or(|game| game.seat_of(player).is_none())
        || (settings::load(&bot.store, player).await?).knows_about_blank_replies
    {
        return Ok(());
    }
    let (before, _) = settings::update(&bot.store, player, |own| {
        own.knows_about_blank_replies = true;
    })
    .await?;
    if before.knows_about_blank_replies {
        return Ok(());
    }
    reply(bot, message, views::notices::BLANK_REPLY).await
}

/// Chat has no private responses, so this is an ordinary reply that pings nobody. It uses the
/// rate limit that boards need, so past the person's quota it is left out.
async fn reply(bot: &Bot, message: &Message, text: impl Into<String>) -> Result<(), Error> {
    if bot.limits.spend_request(author(message)).is_err() {
        return Ok(());
    }
    let call = Call::post_in(channel(message));
    let plain = MessageContent::new(text).into_payload(bot).await?;
    let plain = plain.once(format!("r{}", message.id));
    let quoting = plain.clone().replying_to(MessageId(message.id.into()));
    match bot
        .rest
        .persist(Lane::Background, call, quoting.into())
        .await
    {
        // Quoting takes Read Message History, which the channel may withhold.
        Err(SendError::Denied(_)) => {
            bot.rest
                .persist(Lane::Background, call, plain.into())
                .await?
        }
        sent => sent?,
    };
    Ok(())
}
