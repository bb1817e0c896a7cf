//! Giving a match a new place, and a ready-made thread its players' names.

use hexroutes_service::Place;
use serenity::all::EditThread;

use super::send::open_dm;
use super::threads;
use crate::messages::{Audience, Relocation, Report};
use crate::names::Names;
use crate::views::challenge::thread_name;
use crate::{Bot, Error, MatchView, Verdict};

pub async fn relocate(bot: &Bot, game: &MatchView, to: Relocation) -> Result<(), Error> {
    let own_player = game.own_seat().and_then(|seat| game.player(seat));
    let (server, channel, audience) = match (to, own_player) {
        (Relocation::ThreadOf(parent), _) => {
            let thread = threads::open_for(bot, game, parent, None).await?;
            (game.server(), thread, Audience::ThreadOf(parent))
        }
        (Relocation::Dm, Some(player)) => (None, open_dm(bot, player).await?, Audience::Private),
        (Relocation::Dm, None) => (None, None, Audience::Private),
    };
    // It is refused if the DM has a match already.
    if let Some(channel) = channel
        && let report = Report::Relocated(Place { server, channel }, audience)
        && let Verdict::Done(_) = bot.matches.report(game, &report).await?
    {
        return Ok(());
    }
    bot.matches.report(game, &Report::NotRelocated).await?;
    Ok(())
}

pub async fn name_thread(bot: &Bot, game: &MatchView) -> Result<(), Error> {
    let name = thread_name(game, &Names::in_matches(bot, [game]).await?);
    threads::edit(bot, game.channel(), EditThread::new().name(name)).await?;
    bot.matches.report(game, &Report::ThreadNamed).await?;
    Ok(())
}
