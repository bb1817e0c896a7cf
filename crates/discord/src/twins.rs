//! Helping an open challenge to find a taker: its twin, which asks for the same game, or a role.

use hexroutes_matches::Seat;
use hexroutes_matches::ids::RoleId;
use hexroutes_service::are_twins;
use hexroutes_service::queries::servers;

use crate::delivery::{Preference, preference};
use crate::guild_cache::Viewer;
use crate::interaction::InteractionContext;
use crate::{Bot, Error, MatchView};

/// Whom a new open challenge calls on.
pub enum Outreach {
    None,
    Twin { twin: MatchView, may_ping: bool },
    Role(RoleId),
}

pub fn note_roles(bot: &Bot, interaction: &InteractionContext) {
    if let Some(server) = interaction.server {
        let member = (server, interaction.player);
        bot.caches.roles.insert(member, interaction.roles.clone());
    }
}

/// Whether the author of one open challenge can see another. After a restart their roles are not
/// known, and they are taken to have none.
pub fn can_see(bot: &Bot, own: &MatchView, other: &MatchView) -> bool {
    let (Some(player), Some(server)) = (own.player(Seat::Challenger), other.server()) else {
        return false;
    };
    let roles = &bot.caches.roles.get(&(server, player)).unwrap_or_default();
    let (viewer, audience) = (Viewer { player, roles }, other.view().audience);
    own.channel() == other.channel()
        || (bot.caches.guilds).can_see(viewer, server, other.channel(), audience)
}

/// The longest-waiting twin of an open challenge, whose author could play this one's.
pub async fn find(bot: &Bot, game: &MatchView) -> Result<Option<MatchView>, Error> {
    let (Some(server), Some(player), true) = (
        game.server(),
        game.player(Seat::Challenger),
        game.is_open_challenge(),
    ) else {
        return Ok(None);
    };
    for twin in bot
        .matches
        .lists()
        .open_challenges_in(server)
        .await?
        .into_iter()
        .rev()
    {
        if let Some(other) = twin.player(Seat::Challenger)
            && other != player
            && are_twins(game, &twin)
            && can_see(bot, game, &twin)
            && can_see(bot, &twin, game)
            && !bot.challenges.are_apart(player, other).await?
        {
            return Ok(Some(twin));
        }
    }
    Ok(None)
}

/// A role is pinged only when nobody is waiting already, and not too often.
pub async fn outreach(bot: &Bot, game: &MatchView) -> Result<Outreach, Error> {
    match find(bot, game).await? {
        // They are about to be paired.
        Some(twin) if twin.is_seeking() && game.is_seeking() => return Ok(Outreach::None),
        Some(twin) => {
            let may_ping = match twin.player(Seat::Challenger) {
                Some(player) => matches!(
                    preference(bot, &twin, player).await?,
                    Preference::Ping | Preference::Dm
                ),
                None => false,
            };
            return Ok(Outreach::Twin { twin, may_ping });
        }
        None => {}
    }
    if let Some(server) = game.server()
        && let Some(role) = servers::settings(&bot.store, Some(server)).await?.seek_role
        && servers::claim_role_ping(&bot.store, server, bot.clock.now()).await?
    {
        return Ok(Outreach::Role(role));
    }
    Ok(Outreach::None)
}
