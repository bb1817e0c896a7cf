//! Display names: noticing them in interactions, and looking them up for lists and threads.

use std::collections::HashMap;

use hexroutes_matches::Seat;
use hexroutes_matches::ids::{PlayerId, ServerId};
use hexroutes_service::players::names::{self as stored, DisplayName, Member};
use hexroutes_service::store::{DB_TIMEOUT, within};
use serenity::all::{GuildId, Interaction, User};

use crate::{Bot, Error, MatchView};

/// The names for one message or menu.
#[derive(Clone, Debug, Default)]
pub struct Names(HashMap<Member, DisplayName>);

impl Names {
    /// Of everyone who plays in these matches.
    pub async fn in_matches<'a>(
        bot: &Bot,
        games: impl IntoIterator<Item = &'a MatchView>,
    ) -> Result<Self, Error> {
        Self::of(bot, games.into_iter().flat_map(members).collect()).await
    }

    /// There are none in a DM.
    pub async fn in_server(
        bot: &Bot,
        server: Option<ServerId>,
        players: Vec<PlayerId>,
    ) -> Result<Self, Error> {
        let members = players
            .into_iter()
            .filter_map(|player| Some((server?, player)));
        Self::of(bot, members.collect()).await
    }

    async fn of(bot: &Bot, members: Vec<Member>) -> Result<Self, Error> {
        let mut names = stored::load(&bot.store, members.iter().copied()).await?;
        // A name that has just been seen may not be stored yet.
        for member in members {
            names.extend(last_seen(bot, member).map(|name| (member, name)));
        }
        Ok(Self(names))
    }

    /// Plain text, for menus and threads' names. In a message it goes through `markup::name`.
    pub fn get(&self, server: Option<ServerId>, player: PlayerId) -> Option<&str> {
        self.0.get(&(server?, player)).map(DisplayName::as_str)
    }

    pub fn in_seat<'a>(&'a self, game: &'a MatchView, seat: Seat) -> Option<&'a str> {
        if game.is_stranger(seat) {
            return game.stranger_name().map(DisplayName::as_str);
        }
        self.get(game.server(), game.player(seat)?)
    }
}

fn members(game: &MatchView) -> impl Iterator<Item = Member> + use<> {
    let members = Seat::BOTH.map(|seat| game.server().zip(game.player(seat)));
    members.into_iter().flatten()
}

fn last_seen(bot: &Bot, (server, player): Member) -> Option<DisplayName> {
    match bot.caches.names.get(&player) {
        Some((seen_in, name)) if seen_in == server => Some(name),
        _ => None,
    }
}

/// The name that a member goes by, or outside a server a user.
pub fn of_user(user: &User, nick: Option<&str>) -> Option<DisplayName> {
    let choices = [nick, user.global_name.as_deref(), Some(user.name.as_str())];
    choices.into_iter().flatten().find_map(DisplayName::new)
}

/// Notes the names that an interaction carries. One that was seen lately costs nothing more.
pub fn observe(bot: &Bot, interaction: &Interaction) {
    match interaction {
        Interaction::Command(command) => {
            let nick = command.member.as_ref().and_then(|own| own.nick.as_deref());
            note(bot, command.guild_id, &command.user, nick);
            let resolved = &command.data.resolved;
            for (id, member) in &resolved.members {
                if let Some(user) = resolved.users.get(id) {
                    note(bot, command.guild_id, user, member.nick.as_deref());
                }
            }
        }
        Interaction::Component(press) => {
            let nick = press.member.as_ref().and_then(|own| own.nick.as_deref());
            note(bot, press.guild_id, &press.user, nick);
        }
        _ => {}
    }
}

fn note(bot: &Bot, guild: Option<GuildId>, user: &User, nick: Option<&str>) {
    let (Some(guild), Some(name)) = (guild, of_user(user, nick)) else {
        return;
    };
    let member @ (server, player) = (ServerId(guild.into()), PlayerId(user.id.into()));
    if last_seen(bot, member).as_ref() != Some(&name) {
        bot.caches.names.insert(player, (server, name.clone()));
        save(bot, member, name);
    }
}

/// Stores the names of those who have just joined a match. They may have had none when seen.
pub fn keep(bot: &Bot, game: &MatchView) {
    for member in members(game) {
        keep_member(bot, member);
    }
}

/// The same for someone who has just entered a tournament.
pub fn keep_member(bot: &Bot, member: Member) {
    if let Some(name) = last_seen(bot, member) {
        save(bot, member, name);
    }
}

/// In the background, since no answer has to wait for it.
fn save(bot: &Bot, member: Member, name: DisplayName) {
    let (store, seen) = (bot.store.clone(), bot.caches.names.clone());
    bot.tasks.spawn(async move {
        if let Err(error) = within(DB_TIMEOUT, stored::save(&store, member, &name)).await {
            tracing::debug!(%error, "a name was not stored, so it waits for the next interaction");
            seen.invalidate(&member.1);
        }
    });
}
