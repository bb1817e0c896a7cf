//! Sending a tournament's standings and announcements, and opening threads for its games.

use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::tournament::{Event, GameId, Presence};
use hexroutes_service::players::settings::{self, Alerts};
use hexroutes_service::store::StoreError;
use hexroutes_service::tournaments::TournamentFrontEnd;
use hexroutes_words::Language;
use serenity::all::EditThread;

use super::send::{Destination, Outcome, pause_cause, send, send_dm, tournament_nonce};
use super::threads::{self, NewThread};
use crate::messages::tournament::{Announcement, Job, Report, SpareThread, TournamentMessages};
use crate::names::Names;
use crate::rest::{ApiError, Lane};
use crate::views::challenge::numbered_thread_name;
use crate::views::tournament::{announcements, chart, standings};
use crate::{Bot, Error, SendError, Tournament, languages, tournaments, web_board};

/// As many as one message can mention.
const PINGS_A_MESSAGE: usize = 60;

impl TournamentFrontEnd for Bot {
    type View = TournamentMessages;

    async fn show(&self, tournament: &Tournament) -> Result<(), StoreError> {
        let Some(job) = tournament.view().job(tournament, self.clock.now()) else {
            return Ok(());
        };
        let work = async {
            match job {
                Job::Standings => show_standings(self, tournament).await,
                Job::Announce(announcement) => announce(self, tournament, announcement).await,
                Job::OpenThread(game) => open_thread(self, tournament, game).await,
                Job::CloseThread(thread) => {
                    let closed =
                        threads::edit(self, thread, EditThread::new().archived(true)).await;
                    closed
                        .map(|()| Report::ThreadClosed(thread))
                        .map_err(Error::from)
                }
            }
        };
        let report = match Language::of(&tournament.plan().language).scope(work).await {
            Ok(report) => report,
            Err(Error::Store(error)) => return Err(error),
            Err(error) => {
                tracing::warn!(tournament = %tournament.id(), ?job, %error, "will try again");
                Report::Failed(job)
            }
        };
        self.tournaments.report(tournament.id(), &report).await
    }
}

async fn show_standings(bot: &Bot, tournament: &Tournament) -> Result<Report, Error> {
    let slot = tournament.view().standings;
    let (destination, version) = match (slot.pending_post(), slot.posted) {
        (None, Some(posted)) => (Destination::Edit(posted), slot.version),
        (pending, _) => {
            let version = pending.unwrap_or(slot.version);
            let nonce = tournament_nonce(tournament.id(), 's', version.0, slot.post_requested_at);
            (Destination::Post(tournament.channel, nonce), version)
        }
    };
    let shown = tournaments::load_page(bot, tournament, 0, None).await?;
    let content = || web_board::offered_for(bot, standings::public(tournament, &shown), tournament);
    Ok(
        match send(bot, Lane::Background, &destination, content).await? {
            Outcome::Accepted(posted, _) => Report::StandingsDelivered(posted, version),
            Outcome::Refused(_) if tournament.ended_at().is_some() => Report::StandingsLost,
            Outcome::Refused(ApiError::MessageGone) => Report::StandingsDeleted,
            // Such as the cap on edits of old messages, which a new one is free of.
            Outcome::Refused(ApiError::Other { .. }) if slot.pending_post().is_none() => {
                if let Some(old) = slot.posted {
                    super::remove_message(bot, old);
                }
                Report::StandingsDeleted
            }
            Outcome::Refused(refusal) => Report::Refused(Job::Standings, pause_cause(refusal)),
        },
    )
}

/// One that Discord refuses is dropped, since the standings say the same.
async fn announce(
    bot: &Bot,
    tournament: &Tournament,
    announcement: Announcement,
) -> Result<Report, Error> {
    if announcement.event == Event::CheckInOpened {
        call_to_check_in(bot, tournament, announcement).await?;
        return Ok(Report::Announced(announcement));
    }
    let names = tournaments::names_of_all(bot, tournament).await?;
    let plain = announcements::content(tournament, announcement.event, &names);
    let mut contents = vec![plain.clone()];
    if matches!(announcement.event, Event::Ended(_) | Event::PodiumCorrected)
        && tournament.is_decided()
    {
        let (renderer, picture) = (
            bot.renderer,
            chart::Chart::of(tournament, &names, bot.renderer),
        );
        let png = bot
            .workers
            .charts
            .run(Language::current().carried(move || picture.draw(renderer)))
            .await??;
        // The channel may bar files.
        contents.insert(0, chart::attach(plain, tournament, png));
    }
    let Announcement {
        number, raised_at, ..
    } = announcement;
    let nonce = tournament_nonce(tournament.id(), 'a', number, raised_at);
    let destination = Destination::Post(tournament.channel, nonce);
    for content in contents {
        if let Outcome::Accepted(..) =
            send(bot, Lane::Slow, &destination, || content.clone()).await?
        {
            break;
        }
    }
    Ok(Report::Announced(announcement))
}

async fn call_to_check_in(
    bot: &Bot,
    tournament: &Tournament,
    announcement: Announcement,
) -> Result<(), Error> {
    // The low bits of a player's id tell the messages apart.
    let nonce = |kind, player: PlayerId| {
        tournament_nonce(
            tournament.id(),
            kind,
            player.0.get() as u32,
            announcement.raised_at,
        )
    };
    let mut to_ping = Vec::new();
    let awaited = tournament
        .entrants()
        .iter()
        .filter(|each| each.presence == Presence::NotCheckedIn);
    for player in awaited.filter_map(|entrant| entrant.player) {
        let settings = settings::load(&bot.store, player).await?;
        let in_dm =
            || languages::in_settings(&settings).within(|| announcements::check_in_dm(tournament));
        match settings.alerts {
            Alerts::Silence => {}
            Alerts::Dm if send_dm(bot, player, &nonce('d', player), in_dm).await? => {}
            Alerts::Dm | Alerts::Ping => to_ping.push(player),
        }
    }
    for players in to_ping.chunks(PINGS_A_MESSAGE) {
        let destination = Destination::Post(tournament.channel, nonce('c', players[0]));
        let content = || announcements::check_in(tournament, players);
        send(bot, Lane::Slow, &destination, content).await?;
    }
    Ok(())
}

async fn open_thread(
    bot: &Bot,
    tournament: &Tournament,
    game: Option<GameId>,
) -> Result<Report, Error> {
    let seeds = game
        .and_then(|game| tournament.game(game))
        .map(|game| game.players.0);
    let players = (seeds.into_iter().flatten()).filter_map(|seed| tournament.entrant(seed).player);
    let players: Vec<PlayerId> = players.collect();
    let names = Names::in_server(bot, Some(tournament.server), players.clone()).await?;
    let thread = NewThread {
        parent: tournament.channel,
        from: None,
        name: announcements::thread_name(tournament, &players, &names),
        safe_name: numbered_thread_name(tournament.id().0),
    };
    match threads::open(bot, Lane::Slow, &thread).await {
        Ok(channel) => Ok(Report::ThreadOpened(SpareThread { channel, game })),
        Err(SendError::Denied(refusal)) => {
            Ok(Report::Refused(Job::OpenThread(game), pause_cause(refusal)))
        }
        Err(error) => Err(error.into()),
    }
}
