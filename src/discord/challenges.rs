//! Making and accepting challenges, by command or by button.

use std::time::Duration;

use serenity::all::Permissions;

use super::interaction::{Answer, Asker};
use super::page::Page;
use super::views::challenge::{self as view, Objection};
use super::{Bot, Fault, permissions, plays};
use hexroutes_engine::Level;
use crate::common::ids::PlayerId;
use crate::common::time::MINUTE;
use hexroutes_game::Size;
use crate::matches::queries::{lists, servers};
use crate::matches::{
    Action, BySeat, Challenge, Match, Pace, Refusal, Seat, Stage, Terms, Verdict,
};
use crate::players::quiet::QuietHours;
use crate::players::settings;

const CHALLENGES_A_MINUTE: usize = 6;
/// The challenge itself appears in the channel, so its confirmation need not stay.
const CONFIRMATION_LIFE: Duration = Duration::from_secs(2);

/// A challenge as it was asked for. What is left out takes its default.
#[derive(Clone, Copy, Default)]
pub struct Wish {
    pub opponent: Option<PlayerId>,
    pub pace: Option<Pace>,
    pub size: Option<Size>,
    pub chance: Option<bool>,
    pub rated: Option<bool>,
    pub swap: Option<bool>,
    pub thread: Option<bool>,
    pub level: Option<Level>,
}

fn object(objection: &Objection) -> Result<Answer, Fault> {
    Ok(Answer::private(view::objection(objection)))
}

pub async fn make(bot: &Bot, asker: &Asker, wish: Wish) -> Result<Answer, Fault> {
    propose(bot, asker, wish, None).await
}

/// The first press offers the rematch, and the rival's press accepts it.
pub async fn rematch(bot: &Bot, asker: &Asker, earlier: &Match) -> Result<Answer, Fault> {
    let Some(seat) = earlier.seat_of(asker.player) else {
        return Ok(plays::refused(Refusal::NotAPlayer, Some(earlier), asker));
    };
    if let Some(offer) = lists::rematch_of(&bot.store, earlier.id).await? {
        return join_rematch(bot, asker, &offer).await;
    }
    let (terms, setup) = (earlier.state.terms, earlier.record.setup());
    let opponent = earlier.players[seat.rival()];
    if opponent.is_none() && terms.computer_level.is_none() {
        return object(&Objection::RivalGone);
    }
    let wish = Wish {
        opponent,
        pace: Some(terms.pace),
        size: Some(setup.size),
        chance: Some(setup.chance),
        rated: Some(terms.rated),
        swap: Some(terms.swap),
        thread: Some(false),
        level: terms.computer_level.and_then(Level::new),
    };
    propose(bot, asker, wish, Some((earlier, seat))).await
}

async fn join_rematch(bot: &Bot, asker: &Asker, offer: &Match) -> Result<Answer, Fault> {
    if offer.state.stage == Stage::Invited && offer.seat_of(asker.player) == Some(Seat::Challenger)
    {
        return object(&Objection::OwnRematchPending);
    }
    if offer.state.began || offer.is_live() {
        return Ok(plays::refused(Refusal::RematchOffered, Some(offer), asker));
    }
    accept(bot, asker, offer, false).await
}

async fn propose(
    bot: &Bot,
    asker: &Asker,
    wish: Wish,
    after: Option<(&Match, Seat)>,
) -> Result<Answer, Fault> {
    let defaults = servers::settings(&bot.store, asker.server).await?;
    let is_computer = match wish.opponent {
        Some(opponent) => opponent == bot.identity.user,
        None => wish.level.is_some() || asker.server.is_none(),
    };
    let opponent = wish.opponent.filter(|_| !is_computer);
    let is_busy = bot.matches.stored_in(asker.channel).await?.is_some();
    if let Some(objection) = objection(bot, asker, &wish, opponent, &defaults, is_busy).await? {
        return object(&objection);
    }
    let wants_thread = wish.thread.unwrap_or(defaults.threads) && asker.has_threads();
    let rated = wish.rated.unwrap_or(false);
    let challenge = Challenge {
        request: asker.request,
        server: asker.server,
        channel: asker.channel,
        audience: asker.audience,
        challenger: asker.player,
        opponent,
        terms: Terms {
            pace: wish.pace.unwrap_or(defaults.default_pace),
            rated,
            swap: wish.swap.unwrap_or(rated),
            thread: (wants_thread || is_busy) && asker.bot_can_open_thread(),
            computer_level: is_computer.then(|| wish.level.unwrap_or(Level::DEFAULT).number()),
        },
        size: wish.size.unwrap_or(Size::Eleven),
        chance: wish.chance.unwrap_or(true),
        rematch: after.map(|(earlier, seat)| (earlier.id, earlier.rematch_starter(seat))),
        quiet: quiet_hours(bot, [Some(asker.player), opponent]).await?,
    };
    match bot.matches.create(&challenge).await? {
        Verdict::Done(game) => Ok(confirmation(asker, &game, wants_thread)),
        Verdict::Refused(Refusal::RematchOffered, Some(offer)) => {
            join_rematch(bot, asker, &offer).await
        }
        Verdict::Refused(Refusal::ChannelBusy, _) => object(&Objection::Busy(Permissions::empty())),
        Verdict::Refused(refusal, game) => Ok(plays::refused(refusal, game.as_deref(), asker)),
    }
}

fn confirmation(asker: &Asker, game: &Match, wanted_thread: bool) -> Answer {
    let for_thread = if wanted_thread {
        permissions::TO_OPEN_A_THREAD
    } else {
        Permissions::empty()
    };
    let caveats = view::caveats(
        game,
        asker.bot_lacks(Permissions::ATTACH_FILES),
        asker.bot_lacks(for_thread),
    );
    match &caveats[..] {
        [] if asker.message.is_some() => Answer::Nothing,
        [] => Answer::Fleeting(Page::new(view::made(game)), CONFIRMATION_LIFE),
        _ => Answer::private(format!("{} {}", view::made(game), caveats.join(" "))),
    }
}

async fn objection(
    bot: &Bot,
    asker: &Asker,
    wish: &Wish,
    person: Option<PlayerId>,
    server: &servers::ServerSettings,
    is_busy: bool,
) -> Result<Option<Objection>, Fault> {
    Ok(match person {
        Some(person) if person == asker.player => Some(Objection::Oneself),
        Some(_) if wish.level.is_some() => Some(Objection::LevelForPerson),
        Some(_) if asker.server.is_none() => Some(Objection::PersonInDm),
        _ if !server.allows(asker.channel, asker.parent) => {
            Some(Objection::NotHere(server.channels.clone()))
        }
        _ if !asker.bot_lacks_to_post().is_empty() => {
            Some(Objection::CannotPost(asker.bot_lacks_to_post()))
        }
        _ if is_busy && !asker.has_threads() => Some(Objection::Busy(Permissions::empty())),
        _ if is_busy && !asker.bot_can_open_thread() => Some(Objection::Busy(
            asker.bot_lacks(permissions::TO_OPEN_A_THREAD),
        )),
        Some(person)
            if settings::load(&bot.store, person).await?.refuses_challenges
                || blocks(bot, person, asker.player).await? =>
        {
            Some(Objection::Unwanted(person))
        }
        _ => count_challenge(bot, asker.player),
    })
}

async fn quiet_hours(
    bot: &Bot,
    players: [Option<PlayerId>; 2],
) -> Result<BySeat<Option<QuietHours>>, Fault> {
    let mut quiet = BySeat::default();
    for (seat, player) in Seat::BOTH.into_iter().zip(players) {
        if let Some(player) = player {
            quiet[seat] = settings::load(&bot.store, player).await?.quiet;
        }
    }
    Ok(quiet)
}

async fn blocks(bot: &Bot, player: PlayerId, other: PlayerId) -> Result<bool, Fault> {
    Ok(settings::blocked_by(&bot.store, player)
        .await?
        .contains(&other))
}

/// Counts a challenge against its maker's limit, unless that is already reached.
fn count_challenge(bot: &Bot, player: PlayerId) -> Option<Objection> {
    let now = bot.clock.now();
    bot.memory.challenges_made.with(player, |made| {
        let made = made.get_or_insert_default();
        made.retain(|&at| now < at + MINUTE);
        if made.len() >= CHALLENGES_A_MINUTE {
            return Some(Objection::TooOften(made[0] + MINUTE));
        }
        made.push(now);
        None
    })
}

/// `is_on_invitation` is false for a rematch accepted from the last match's board.
pub async fn accept(
    bot: &Bot,
    asker: &Asker,
    game: &Match,
    is_on_invitation: bool,
) -> Result<Answer, Fault> {
    if let [Some(challenger), None] = game.players.0
        && blocks(bot, challenger, asker.player).await?
    {
        return object(&Objection::Unwanted(challenger));
    }
    let quiet = quiet_hours(bot, [game.players[Seat::Challenger], Some(asker.player)]).await?;
    let accept = async |in_thread: bool| {
        let redraws_invitation = is_on_invitation && !in_thread;
        let action = Action::Accept {
            quiet: quiet.clone(),
            in_thread,
            redraws_invitation,
        };
        bot.matches.act(game.key(), &asker.asks(action)).await
    };
    let verdict = match accept(game.state.terms.thread).await? {
        Verdict::Refused(Refusal::ChannelBusy, _) if asker.bot_can_open_thread() => {
            accept(true).await?
        }
        verdict => verdict,
    };
    let done = |game: &Match| match is_on_invitation && !game.state.outbound.owes_thread {
        true => Answer::Update(view::invitation(game, bot.clock.now())),
        false => Answer::Nothing,
    };
    Ok(plays::answer(verdict, asker, done))
}
