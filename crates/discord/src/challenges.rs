//! Making and accepting challenges, by command or by button.

use std::time::Duration;

use serenity::all::Permissions;

use super::content::MessageContent;
use super::interaction::{InteractionContext, Response};
use super::views::challenge::{self as view, ChallengeError};
use super::{Bot, Error, permissions, plays};
use crate::MatchView;
use hexroutes_engine::Level;
use hexroutes_game::Size;
use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::quiet::QuietHours;
use hexroutes_matches::time::MINUTE;
use hexroutes_matches::{Action, BySeat, Challenge, Pace, Refusal, Seat, Stage, Terms};
use hexroutes_service::Verdict;
use hexroutes_service::players::settings;
use hexroutes_service::queries::{lists, servers};

const CHALLENGES_A_MINUTE: usize = 6;
/// The challenge itself appears in the channel, so its confirmation need not stay.
const CONFIRMATION_LIFE: Duration = Duration::from_secs(2);

/// A challenge as it was asked for. What is left out takes its default.
#[derive(Clone, Copy, Default)]
pub struct ChallengeOptions {
    pub opponent: Option<PlayerId>,
    pub pace: Option<Pace>,
    pub size: Option<Size>,
    pub chance: Option<bool>,
    pub rated: Option<bool>,
    pub swap: Option<bool>,
    pub thread: Option<bool>,
    pub level: Option<Level>,
}

fn object(objection: &ChallengeError) -> Result<Response, Error> {
    Ok(Response::private(view::objection(objection)))
}

pub async fn make(
    bot: &Bot,
    interaction: &InteractionContext,
    options: ChallengeOptions,
) -> Result<Response, Error> {
    propose(bot, interaction, options, None).await
}

/// The first press offers the rematch, and the rival's press accepts it.
pub async fn rematch(
    bot: &Bot,
    interaction: &InteractionContext,
    earlier: &MatchView,
) -> Result<Response, Error> {
    let Some(seat) = earlier.seat_of(interaction.player) else {
        return Ok(plays::refused(
            Refusal::NotAPlayer,
            Some(earlier),
            interaction,
        ));
    };
    if let Some(offer) = lists::rematch_of(&bot.store, earlier.id()).await? {
        return join_rematch(bot, interaction, &offer).await;
    }
    let (terms, setup) = (earlier.terms(), earlier.record().setup());
    let opponent = earlier.player(seat.rival());
    if opponent.is_none() && terms.computer_level.is_none() {
        return object(&ChallengeError::RivalGone);
    }
    let options = ChallengeOptions {
        opponent,
        pace: Some(terms.pace),
        size: Some(setup.size),
        chance: Some(setup.chance),
        rated: Some(terms.rated),
        swap: Some(terms.swap),
        thread: Some(false),
        level: terms.computer_level.and_then(Level::new),
    };
    propose(bot, interaction, options, Some((earlier, seat))).await
}

async fn join_rematch(
    bot: &Bot,
    interaction: &InteractionContext,
    offer: &MatchView,
) -> Result<Response, Error> {
    if offer.stage() == Stage::Invited
        && offer.seat_of(interaction.player) == Some(Seat::Challenger)
    {
        return object(&ChallengeError::OwnRematchPending);
    }
    if offer.has_begun() || offer.is_live() {
        return Ok(plays::refused(
            Refusal::RematchOffered,
            Some(offer),
            interaction,
        ));
    }
    accept(bot, interaction, offer, false).await
}

async fn propose(
    bot: &Bot,
    interaction: &InteractionContext,
    options: ChallengeOptions,
    after: Option<(&MatchView, Seat)>,
) -> Result<Response, Error> {
    let defaults = servers::settings(&bot.store, interaction.server).await?;
    let is_computer = match options.opponent {
        Some(opponent) => opponent == bot.identity.user,
        None => options.level.is_some() || interaction.server.is_none(),
    };
    let opponent = options.opponent.filter(|_| !is_computer);
    let is_busy = bot.matches.stored_in(interaction.channel).await?.is_some();
    if let Some(objection) =
        objection(bot, interaction, &options, opponent, &defaults, is_busy).await?
    {
        return object(&objection);
    }
    let wants_thread = options.thread.unwrap_or(defaults.threads) && interaction.has_threads();
    let rated = options.rated.unwrap_or(false);
    let challenge = Challenge {
        request: interaction.request,
        server: interaction.server,
        channel: interaction.channel,
        audience: interaction.audience,
        challenger: interaction.player,
        opponent,
        terms: Terms {
            pace: options.pace.unwrap_or(defaults.default_pace),
            rated,
            swap: options.swap.unwrap_or(rated),
            thread: (wants_thread || is_busy) && interaction.bot_can_open_thread(),
            computer_level: is_computer.then(|| options.level.unwrap_or(Level::DEFAULT).number()),
        },
        size: options.size.unwrap_or(Size::Eleven),
        chance: options.chance.unwrap_or(true),
        rematch: after.map(|(earlier, seat)| (earlier.id(), earlier.rematch_starter(seat))),
        quiet: quiet_hours(bot, [Some(interaction.player), opponent]).await?,
    };
    match bot.matches.create(&challenge).await? {
        Verdict::Done(game) => Ok(confirmation(interaction, &game, wants_thread)),
        Verdict::Refused(Refusal::RematchOffered, Some(offer)) => {
            join_rematch(bot, interaction, &offer).await
        }
        Verdict::Refused(Refusal::ChannelBusy, _) => {
            object(&ChallengeError::Busy(Permissions::empty()))
        }
        Verdict::Refused(refusal, game) => {
            Ok(plays::refused(refusal, game.as_deref(), interaction))
        }
    }
}

fn confirmation(
    interaction: &InteractionContext,
    game: &MatchView,
    wanted_thread: bool,
) -> Response {
    let for_thread = if wanted_thread {
        permissions::TO_OPEN_A_THREAD
    } else {
        Permissions::empty()
    };
    let caveats = view::caveats(
        game,
        interaction.bot_lacks(Permissions::ATTACH_FILES),
        interaction.bot_lacks(for_thread),
    );
    match &caveats[..] {
        [] if interaction.message.is_some() => Response::Nothing,
        [] => Response::AutoDelete(MessageContent::new(view::made(game)), CONFIRMATION_LIFE),
        _ => Response::private(format!("{} {}", view::made(game), caveats.join(" "))),
    }
}

async fn objection(
    bot: &Bot,
    interaction: &InteractionContext,
    options: &ChallengeOptions,
    person: Option<PlayerId>,
    server: &servers::ServerSettings,
    is_busy: bool,
) -> Result<Option<ChallengeError>, Error> {
    Ok(match person {
        Some(person) if person == interaction.player => Some(ChallengeError::Oneself),
        Some(_) if options.level.is_some() => Some(ChallengeError::LevelForPerson),
        Some(_) if interaction.server.is_none() => Some(ChallengeError::PersonInDm),
        _ if !server.allows(interaction.channel, interaction.parent) => {
            Some(ChallengeError::NotHere(server.channels.clone()))
        }
        _ if !interaction.bot_lacks_to_post().is_empty() => {
            Some(ChallengeError::CannotPost(interaction.bot_lacks_to_post()))
        }
        _ if is_busy && !interaction.has_threads() => {
            Some(ChallengeError::Busy(Permissions::empty()))
        }
        _ if is_busy && !interaction.bot_can_open_thread() => Some(ChallengeError::Busy(
            interaction.bot_lacks(permissions::TO_OPEN_A_THREAD),
        )),
        Some(person)
            if settings::load(&bot.store, person).await?.refuses_challenges
                || blocks(bot, person, interaction.player).await? =>
        {
            Some(ChallengeError::Unwanted(person))
        }
        _ => count_challenge(bot, interaction.player),
    })
}

async fn quiet_hours(
    bot: &Bot,
    players: [Option<PlayerId>; 2],
) -> Result<BySeat<Option<QuietHours>>, Error> {
    let mut quiet = BySeat::default();
    for (seat, player) in Seat::BOTH.into_iter().zip(players) {
        if let Some(player) = player {
            quiet[seat] = settings::load(&bot.store, player).await?.quiet;
        }
    }
    Ok(quiet)
}

async fn blocks(bot: &Bot, player: PlayerId, other: PlayerId) -> Result<bool, Error> {
    Ok(settings::blocked_by(&bot.store, player)
        .await?
        .contains(&other))
}

/// Counts a challenge against its maker's limit, unless that is already reached.
fn count_challenge(bot: &Bot, player: PlayerId) -> Option<ChallengeError> {
    let now = bot.clock.now();
    bot.caches.challenges_made.with(player, |made| {
        let made = made.get_or_insert_default();
        made.retain(|&at| now < at + MINUTE);
        if made.len() >= CHALLENGES_A_MINUTE {
            return Some(ChallengeError::TooOften(made[0] + MINUTE));
        }
        made.push(now);
        None
    })
}

/// `is_on_invitation` is false for a rematch accepted from the last match's board.
pub async fn accept(
    bot: &Bot,
    interaction: &InteractionContext,
    game: &MatchView,
    is_on_invitation: bool,
) -> Result<Response, Error> {
    if let [Some(challenger), None] = Seat::BOTH.map(|seat| game.player(seat))
        && blocks(bot, challenger, interaction.player).await?
    {
        return object(&ChallengeError::Unwanted(challenger));
    }
    let quiet = quiet_hours(
        bot,
        [game.player(Seat::Challenger), Some(interaction.player)],
    )
    .await?;
    let accept = async |in_thread: bool| {
        let redraws_invitation = is_on_invitation && !in_thread;
        let action = Action::Accept {
            quiet: quiet.clone(),
            in_thread,
            redraws_invitation,
        };
        bot.matches
            .act(game.key(), &interaction.request_for(action))
            .await
    };
    let verdict = match accept(game.terms().thread).await? {
        Verdict::Refused(Refusal::ChannelBusy, _) if interaction.bot_can_open_thread() => {
            accept(true).await?
        }
        verdict => verdict,
    };
    Ok(match verdict {
        Verdict::Done(game) if is_on_invitation && !game.view().needs_thread => {
            Response::Update(view::invitation(&game, bot.clock.now()))
        }
        Verdict::Done(_) => Response::Nothing,
        Verdict::Refused(refusal, game) => plays::refused(refusal, game.as_deref(), interaction),
    })
}
