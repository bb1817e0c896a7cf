//! Which match a chat message is about.

use hexroutes_matches::ids::{ChannelId, MatchId, PlayerId, creation_time};
use hexroutes_service::MatchKey;
use serenity::all::{ActionRowComponent, ButtonKind, Message};

use crate::control::Control;
use crate::{Bot, Error, MatchView, picking};

/// The match that is named by `quoted`, a message of ours, or else the live one in the channel.
/// Only in a DM can there be several.
pub async fn find(
    bot: &Bot,
    message: &Message,
    quoted: Option<&Message>,
) -> Result<Vec<MatchView>, Error> {
    let channel = ChannelId(message.channel_id.into());
    let player = PlayerId(message.author.id.into());
    let found = if let Some(id) = quoted.and_then(named_by_controls) {
        bot.matches.get(MatchKey { id, channel }).await?
    } else if let Some(quoted) = quoted
        && let Some(linked) = linked_channel(&quoted.content)
        && linked != channel
    {
        // A later match in that channel is not the one that the message spoke of.
        let written_at = creation_time(quoted.id.into());
        let game = bot.matches.latest_in(linked).await?;
        game.filter(|game| creation_time(game.id().0) <= written_at)
    } else if message.guild_id.is_none() {
        return picking::awaiting_move_in_dm(bot, player, channel).await;
    } else {
        bot.matches.in_channel(channel).await?
    };
    Ok(Vec::from_iter(found.map(|game| game.for_player(player))))
}

/// Whether [`find`] has to go by which matches are waiting, which changes with each move.
pub fn is_inferred(message: &Message, quoted: Option<&Message>) -> bool {
    let names_match = |quoted: &Message| {
        named_by_controls(quoted).is_some() || linked_channel(&quoted.content).is_some()
    };
    message.guild_id.is_none() && !quoted.is_some_and(names_match)
}

/// The match that the message's buttons are for, unless they offer a choice of several.
fn named_by_controls(message: &Message) -> Option<MatchId> {
    let components = message.components.iter().flat_map(|row| &row.components);
    let mut ids = components.filter_map(|component| {
        if let ActionRowComponent::Button(button) = component
            && let ButtonKind::NonLink { custom_id, .. } = &button.data
            && let Some(Control::Game(id, ..)) = Control::parse(custom_id)
        {
            return Some(id);
        }
        None
    });
    let first = ids.next()?;
    ids.all(|id| id == first).then_some(first)
}

/// A notice with no buttons names its match by a link to the board.
fn linked_channel(text: &str) -> Option<ChannelId> {
    let (_, path) = text.split_once("https://discord.com/channels/")?;
    let (_server, rest) = path.split_once('/')?;
    rest.split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}
