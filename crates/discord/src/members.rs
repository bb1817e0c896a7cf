//! Asking Discord whether someone is in a server.

use hexroutes_matches::ids::{PlayerId, ServerId};
use hexroutes_words::message;
use serenity::all::RoleId;
use serenity::http::Route;

use crate::interaction::{InteractionContext, InteractionError};
use crate::rest::{Body, Call, Lane};
use crate::{Bot, SendError};

/// A member's roles, or `None` if they or the bot are not in the server.
pub async fn roles(
    bot: &Bot,
    server: ServerId,
    player: PlayerId,
) -> Result<Option<Vec<RoleId>>, SendError> {
    #[derive(serde::Deserialize)]
    struct Member {
        roles: Vec<RoleId>,
    }
    let call = Call::get(Route::GuildMember {
        guild_id: server.0.into(),
        user_id: player.0.into(),
    });
    match bot
        .rest
        .persist(Lane::Background, call, Body::default())
        .await
    {
        Ok(reply) => Ok(Some(reply.json::<Member>()?.roles)),
        Err(error @ SendError::Denied(_)) => {
            tracing::info!(%server, %error, "a member was not found");
            Ok(None)
        }
        Err(error) => Err(error),
    }
}

/// Refuses with the invite link in a server that has the commands but not the bot, where no board
/// could be posted.
pub async fn require_bot(
    bot: &Bot,
    interaction: &InteractionContext,
) -> Result<(), InteractionError> {
    let Some(server) = interaction.server else {
        return Ok(());
    };
    if bot.caches.guilds.contains(server) {
        return Ok(());
    }
    // Just after connecting, a server that has the bot may not be in the cache yet.
    bot.limits.spend_request(interaction.player)?;
    if roles(bot, server, bot.identity.user).await?.is_some() {
        return Ok(());
    }
    let link = bot.identity.invite_link();
    Err(InteractionError::refused(message!(
        "install-bot-missing",
        link
    )))
}
