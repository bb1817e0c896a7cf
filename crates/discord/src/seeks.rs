//! Seeking a rival, and pairing those who wait.

use std::collections::HashSet;
use std::time::Duration;

use hexroutes_game::Size;
use hexroutes_matches::ids::{MatchId, creation_time};
use hexroutes_matches::time::SECOND;
use hexroutes_matches::{BySeat, Challenge, Command, Origin, Pace, Reason, Refusal, Seat, Terms};
use hexroutes_service::players::names::DisplayName;
use hexroutes_service::queries::servers::{self, ServerSettings};
use hexroutes_service::seeks::{Candidates, Pair};
use hexroutes_service::{Place, View, draw_opening};
use hexroutes_words::message;
use tokio::time::{sleep, timeout};

use crate::challenges::{self, ChallengeOptions};
use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::messages::{Audience, Messages, Report};
use crate::names::{self, Names};
use crate::views::challenge::{error_text, rival_found};
use crate::views::seek::{self as view, Waiting};
use crate::{Bot, Error, MatchView, Verdict, delivery, languages, plays, twins};

/// A look that takes longer is stuck on a silent connection to the database.
const LONGEST_LOOK: Duration = Duration::from_secs(30);

pub struct SeekOptions {
    pub pace: Option<Pace>,
    pub size: Option<Size>,
    pub anywhere: bool,
    pub name: Option<DisplayName>,
}

pub async fn seek(
    bot: &Bot,
    interaction: &InteractionContext,
    options: SeekOptions,
) -> Result<Response, InteractionError> {
    let settings = servers::settings(&bot.store, interaction.server).await?;
    let (place, audience) = choose_place(bot, interaction, &settings, options.anywhere).await?;
    let pace = options.pace.unwrap_or(settings.default_pace);
    let size = options.size.unwrap_or(settings.default_size());
    let terms = Terms {
        pace,
        rated: true,
        swap: false,
        // By the time that a rival comes, the channel may be busy.
        thread: place.server.is_some() && interaction.bot_can_open_thread(),
        computer_level: None,
        first: None,
        origin: Origin::Seek {
            anywhere: options.anywhere,
        },
    };
    let challenge = Challenge {
        challenger: interaction.player,
        opponent: None,
        terms,
        size,
        chance: true,
        opening: Some(draw_opening(size, true)),
        rematch: None,
        quiet: BySeat::default(),
    };
    let language = languages::public_in(bot, place.server).await;
    let mut view = View::new(
        place,
        Messages::new(audience, terms, language, bot.clock.now()),
    );
    if options.anywhere {
        view.name = options.name.and_then(|name| name.without_links());
    }
    twins::note_roles(bot, interaction);
    let earlier = live_matches(bot, interaction).await?;
    let (request, server) = (interaction.request, interaction.server);
    let seek = match bot
        .challenges
        .seek(request, challenge, server, view)
        .await?
    {
        Verdict::Done(seek) | Verdict::Refused(Refusal::AlreadyOffered, Some(seek)) => seek,
        Verdict::Refused(refusal, game) => {
            return Ok(plays::refused(refusal, game.as_ref(), interaction));
        }
    };

    let not_posted = challenges::why_not_posted(bot, &seek).await?;
    pair_waiting(bot).await?;
    let is_new = |game: &MatchView| earlier.iter().all(|known| known.id() != game.id());
    let found = live_matches(bot, interaction)
        .await?
        .into_iter()
        .find(is_new);
    Ok(match (found, not_posted) {
        (Some(game), _) => Response::private(rival_found(&game, interaction.player)),
        (None, Some(reason)) => Response::private(reason),
        (None, None) => Response::Private(view::waiting(&waiting(bot, interaction, seek).await?)),
    })
}

/// A match against a stranger is played in the DM, unless the server allows it.
async fn choose_place(
    bot: &Bot,
    interaction: &InteractionContext,
    settings: &ServerSettings,
    anywhere: bool,
) -> Result<(Place, Audience), InteractionError> {
    if interaction.server.is_some() && (!anywhere || settings.allows_strangers) {
        let is_busy = bot.matches.stored_in(interaction.channel).await?.is_some();
        let options = ChallengeOptions::default();
        return match challenges::why_not_here(interaction, &options, None, settings, is_busy) {
            Some(error) => Err(InteractionError::refused(error_text(&error))),
            None => Ok((interaction.place(), interaction.audience)),
        };
    }
    if !anywhere {
        return Err(InteractionError::refused(message!(
            "seek-dm-needs-anywhere"
        )));
    }
    let channel = match interaction.server {
        None => interaction.channel,
        Some(_) => {
            bot.limits.spend_request(interaction.player)?;
            let dm = delivery::open_dm(bot, interaction.player).await?;
            dm.ok_or_else(|| InteractionError::refused(message!("seek-dms-closed")))?
        }
    };
    if let Some(game) = bot.matches.stored_in(channel).await? {
        return Err(InteractionError::refused(view::dm_is_busy(&game)));
    }
    let server = None;
    Ok((Place { server, channel }, Audience::Private))
}

async fn live_matches(
    bot: &Bot,
    interaction: &InteractionContext,
) -> Result<Vec<MatchView>, Error> {
    let mut open = bot.matches.lists().open_for(interaction.player).await?;
    bot.limits.charge_listed(interaction.player, open.len());
    open.retain(|game| {
        game.is_live() && matches!(game.terms().origin, Origin::Seek { .. } | Origin::Strangers)
    });
    Ok(open)
}

async fn waiting(
    bot: &Bot,
    interaction: &InteractionContext,
    seek: MatchView,
) -> Result<Waiting, Error> {
    let mut here = match interaction.server {
        Some(server) => bot.matches.lists().open_challenges_in(server).await?,
        None => Vec::new(),
    };
    here.retain(|game| {
        game.seat_of(interaction.player).is_none() && interaction.can_see(bot, game)
    });
    // Listing someone who will never be paired with them would give a block away.
    for game in std::mem::take(&mut here) {
        if let Some(other) = game.player(Seat::Challenger)
            && !bot.challenges.are_apart(interaction.player, other).await?
        {
            here.push(game);
        }
    }
    Ok(Waiting {
        names: Names::in_matches(bot, &here).await?,
        here,
        anywhere: bot.matches.seeks_anywhere(interaction.player).await?,
        // It has been posted since, which gives it a link.
        seek: bot.matches.get(seek.key()).await?.unwrap_or(seek),
    })
}

/// Seeks that are far apart in rating come to suit each other as they wait. It never returns.
pub async fn keep_pairing(bot: &Bot) {
    loop {
        sleep(SECOND).await;
        let looked = timeout(LONGEST_LOOK, pair_waiting(bot)).await;
        if let Err(error) = looked.unwrap_or(Err(Error::TimedOut)) {
            tracing::warn!(%error, "could not pair those who seek a rival");
        }
    }
}

async fn pair_waiting(bot: &Bot) -> Result<(), Error> {
    let mut paired: HashSet<MatchId> = HashSet::new();
    for candidates in bot.matches.seek_candidates().await? {
        if candidates.seeks.iter().all(|seek| !paired.contains(seek))
            && try_to_pair(bot, candidates).await?
        {
            paired.extend(candidates.seeks);
        }
    }
    Ok(())
}

async fn try_to_pair(bot: &Bot, candidates: Candidates) -> Result<bool, Error> {
    let seeks = bot.matches.lists().by_ids(&candidates.seeks).await?;
    // A posted message shows that its channel can be used.
    let is_waiting = |seek: &MatchView| {
        seek.is_seeking()
            && seek.view().invitation.posted.is_some()
            && bot.clock.now() < seek.deadline(bot.clock.now())
    };
    let [older, newer] = &seeks[..] else {
        return Ok(false);
    };
    if !is_waiting(older) || !is_waiting(newer) {
        return Ok(false);
    }
    let report = |seek: &MatchView, seat| Report::Paired {
        seat,
        in_thread: seek.terms().thread,
    };
    if candidates.are_strangers {
        if !make_room(bot, &[older, newer]).await? {
            return Ok(false);
        }
        let pair = Pair {
            host: (older, report(older, Some(Seat::Challenger))),
            guest: newer,
            stranger_report: Some(report(newer, Some(Seat::Opponent))),
        };
        return Ok(bot.matches.pair(&pair).await?.is_some());
    }
    for (host, guest) in [(older, newer), (newer, older)] {
        if twins::can_see(bot, guest, host) && make_room(bot, &[host]).await? {
            let pair = Pair {
                host: (host, report(host, None)),
                guest,
                stranger_report: None,
            };
            let game = bot.matches.pair(&pair).await?;
            game.iter().for_each(|game| names::keep(bot, game));
            return Ok(game.is_some());
        }
    }
    Ok(false)
}

/// Whether each seek has a place for its match. A game against the computer that was begun to pass
/// the time gives way.
async fn make_room(bot: &Bot, seeks: &[&MatchView]) -> Result<bool, Error> {
    let mut pastimes = Vec::new();
    for seek in seeks.iter().filter(|seek| !seek.terms().thread) {
        let Some(game) = bot.matches.stored_in(seek.channel()).await? else {
            continue;
        };
        let is_pastime = game.is_computer(Seat::Opponent)
            && game.player(Seat::Challenger) == seek.player(Seat::Challenger)
            && creation_time(game.id().0) >= creation_time(seek.id().0);
        if !is_pastime {
            return Ok(false);
        }
        pastimes.push(game);
    }
    for game in pastimes {
        bot.matches
            .apply(game.key(), &Command::Abandon(Reason::RivalFound))
            .await?;
    }
    Ok(true)
}
