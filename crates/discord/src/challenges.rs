//! Making and accepting challenges, by command or by button.

use std::time::Duration;

use hexroutes_engine::Level;
use hexroutes_game::Size;
use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::{Action, BySeat, Challenge, Origin, Pace, Refusal, Seat, Stage, Terms};
use hexroutes_service::queries::servers::{self, Opening, ServerSettings};
use hexroutes_service::{View, draw_opening};
use hexroutes_words::{Message, message};
use serenity::all::Permissions;
use tokio::time::{Instant, timeout};

use crate::content::MessageContent;
use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::messages::{Messages, Report};
use crate::views::challenge::{self as view, ChallengeError};
use crate::views::markup;
use crate::{Bot, Error, MatchView, Verdict, languages, names, permissions, plays, twins};

/// The challenge itself appears in the channel, so its confirmation need not stay.
const CONFIRMATION_LIFE: Duration = Duration::from_secs(2);
/// How long the challenger's answer waits to learn whether Discord took the challenge.
const POST_WAIT: Duration = Duration::from_secs(6);
/// A seek in a DM may be posted by another process, which sends no word of it.
const LOOK_INTERVAL: Duration = Duration::from_millis(250);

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
    pub first: Option<Seat>,
    pub opening: Option<Opening>,
}

fn refuse(error: &ChallengeError) -> Response {
    Response::private(view::error_text(error))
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
    if let Some(offer) = bot.matches.lists().rematch_of(earlier.id()).await? {
        let is_invited = offer.stage() == Stage::Invited
            && offer.seat_of(interaction.player) == Some(Seat::Opponent);
        // The button promises the same terms.
        if is_invited && offer.is_dealt() != earlier.is_dealt() {
            let link = markup::link(&offer);
            return Ok(Response::private(message!("refusal-rematch-changed", link)));
        }
        return join_rematch(bot, interaction, &offer).await;
    }
    let (terms, setup) = (earlier.terms(), earlier.record().setup());
    let opponent = earlier.player(seat.rival());
    if opponent.is_none() && !earlier.is_computer(seat.rival()) {
        return Ok(refuse(&ChallengeError::RivalGone));
    }
    let options = ChallengeOptions {
        opponent,
        pace: Some(terms.pace),
        size: Some(setup.size),
        chance: Some(setup.chance),
        rated: Some(terms.rated),
        swap: Some(terms.swap),
        thread: None,
        first: None,
        opening: Some(if earlier.is_dealt() {
            Opening::Dealt
        } else {
            Opening::Free
        }),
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
        return Ok(refuse(&ChallengeError::OwnRematchPending));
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
    let opponent = if is_computer { None } else { options.opponent };
    let live_here = bot.matches.stored_in(interaction.channel).await?;
    let is_busy = live_here.is_some();
    if let Some(error) = why_not_here(interaction, &options, opponent, &defaults, is_busy) {
        return Ok(refuse(&error));
    }

    let pace = options.pace.unwrap_or(defaults.default_pace);
    let wants_thread =
        (defaults.threads || options.thread == Some(true)) && interaction.has_threads();
    // Someone's practice would keep everyone else out of the channel for days.
    let has_chosen_place = options.thread.is_some() || after.is_some();
    let is_long_practice = is_computer && !pace.is_one_sitting() && !has_chosen_place;
    let rated = options.rated.unwrap_or(defaults.rated && !is_computer) && pace != Pace::Unlimited;
    let terms = Terms {
        pace,
        rated,
        swap: options.swap.unwrap_or(rated),
        thread: (wants_thread || is_busy || is_long_practice) && interaction.bot_can_open_thread(),
        computer_level: is_computer.then(|| options.level.unwrap_or(Level::DEFAULT).number()),
        first: options.first,
        origin: Origin::Challenge,
    };
    let size = options.size.unwrap_or(defaults.default_size());
    let chance = options.chance.unwrap_or(true);
    // Asking for the swap is asking for the free opening that it belongs to.
    let opening = match (options.opening, options.swap) {
        (Some(opening), _) => opening,
        (None, Some(true)) => Opening::Free,
        (None, _) => defaults.opening,
    };
    let opening = (opening == Opening::Dealt).then(|| {
        let earlier = after.and_then(|(earlier, _)| earlier.dealt_opening());
        earlier.unwrap_or_else(|| draw_opening(size, chance))
    });
    let challenge = Challenge {
        challenger: interaction.player,
        opponent,
        terms,
        size,
        chance,
        opening,
        rematch: after.map(|(earlier, seat)| (earlier.id(), earlier.rematch_starter(seat))),
        quiet: BySeat::default(),
    };
    let messages = Messages::new(
        interaction.audience,
        terms,
        languages::public(&defaults),
        bot.clock.now(),
    );
    let view = View::new(interaction.place(), messages);
    if opponent.is_none() && !is_computer {
        twins::note_roles(bot, interaction);
    }
    match bot
        .challenges
        .make(interaction.request, challenge, vec![view])
        .await?
    {
        Verdict::Done(game) => {
            if let Some(live) = live_here {
                let challenger = (live.id(), interaction.player);
                bot.caches.second_challenges.insert(challenger, ());
            }
            confirm(bot, interaction, &game, &options, wants_thread).await
        }
        Verdict::Refused(Refusal::RematchOffered, Some(offer)) => {
            join_rematch(bot, interaction, &offer).await
        }
        Verdict::Refused(Refusal::ChannelBusy, _) => {
            Ok(refuse(&ChallengeError::Busy(Permissions::empty())))
        }
        Verdict::Refused(refusal, game) => Ok(plays::refused(refusal, game.as_ref(), interaction)),
    }
}

pub fn why_not_here(
    interaction: &InteractionContext,
    options: &ChallengeOptions,
    person: Option<PlayerId>,
    server: &ServerSettings,
    is_busy: bool,
) -> Option<ChallengeError> {
    let lacks_to_post = interaction.bot_lacks_to_post();
    if person == Some(interaction.player) {
        Some(ChallengeError::Oneself)
    } else if person.is_some() && options.level.is_some() {
        Some(ChallengeError::LevelForPerson)
    } else if person.is_some() && interaction.server.is_none() {
        Some(ChallengeError::PersonInDm)
    } else if !server.allows(interaction.channel, interaction.parent) {
        Some(ChallengeError::NotHere(server.channels.clone()))
    } else if !lacks_to_post.is_empty() {
        Some(ChallengeError::CannotPost(lacks_to_post))
    } else if is_busy && !interaction.has_threads() {
        Some(ChallengeError::Busy(Permissions::empty()))
    } else if is_busy && !interaction.bot_can_open_thread() {
        Some(ChallengeError::Busy(
            interaction.bot_lacks(permissions::TO_OPEN_A_THREAD),
        ))
    } else {
        None
    }
}

/// Waits for Discord to answer a new challenge's post. Returns what to say if it is not up.
pub async fn why_not_posted(bot: &Bot, made: &MatchView) -> Result<Option<Message>, Error> {
    names::keep(bot, made);
    // Events that come after this one need not wait for the post.
    hexroutes_service::health::mark_event_applied();
    let (mut changes, give_up_at) = (bot.matches.subscribe(made), Instant::now() + POST_WAIT);
    let mut last = made.clone();
    // Only a challenge that could not be posted is deleted so soon.
    while let Some(game) = bot.matches.get(made.key()).await? {
        let messages = game.view();
        let is_up = messages.invitation.posted.is_some() || messages.board.posted.is_some();
        if !is_up && messages.refusal.is_some() {
            return Ok(Some(view::not_posted(&game)));
        }
        // If the computer is thinking, its board follows.
        if is_up || game.moves_automatically() && !messages.needs_thread {
            return Ok(None);
        }
        if Instant::now() >= give_up_at {
            return Ok(Some(message!("challenge-not-posted-yet")));
        }
        last = timeout(LOOK_INTERVAL, changes.next())
            .await
            .ok()
            .flatten()
            .unwrap_or(game);
    }
    let unseen = timeout(Duration::ZERO, changes.next()).await.ok().flatten();
    Ok(Some(view::not_posted(&unseen.unwrap_or(last))))
}

/// Tells the challenger what became of their challenge.
async fn confirm(
    bot: &Bot,
    interaction: &InteractionContext,
    made: &MatchView,
    asked: &ChallengeOptions,
    wanted_thread: bool,
) -> Result<Response, Error> {
    if let Some(reason) = why_not_posted(bot, made).await? {
        return Ok(Response::private(reason));
    }
    let for_thread = if wanted_thread {
        permissions::TO_OPEN_A_THREAD
    } else {
        Permissions::empty()
    };
    let caveats = view::caveats(
        made,
        asked,
        interaction.bot_lacks(Permissions::ATTACH_FILES),
        interaction.bot_lacks(for_thread),
    );
    if let Some(twin) = twins::find(bot, made).await? {
        return Ok(Response::Private(view::offer_twin(&twin, &caveats)));
    }
    Ok(match &caveats[..] {
        [] if interaction.message.is_some() => Response::Nothing,
        [] => Response::AutoDelete(MessageContent::new(view::made(made)), CONFIRMATION_LIFE),
        _ => Response::private(format!("{} {}", view::made(made), caveats.join(" "))),
    })
}

/// Switches a challenge to a dealt opening.
pub async fn deal(
    bot: &Bot,
    interaction: &InteractionContext,
    game: &MatchView,
) -> Result<Response, InteractionError> {
    let setup = game.record().setup();
    let action = Action::Deal(draw_opening(setup.size, setup.chance));
    plays::act(bot, interaction, game.key(), action).await?;
    Ok(Response::Nothing)
}

/// `is_on_invitation` is false for a rematch accepted from the last match's board, and for a
/// challenge accepted from a private offer.
pub async fn accept(
    bot: &Bot,
    interaction: &InteractionContext,
    game: &MatchView,
    is_on_invitation: bool,
) -> Result<Response, Error> {
    let mut request = interaction.request_for(Action::Accept(BySeat::default()));
    // The last match's board names a turn of that match.
    if !is_on_invitation && !interaction.is_on_private_message {
        request.turn = None;
    }
    let report = |in_thread: bool| Report::Accepted {
        in_thread,
        is_redrawn: is_on_invitation && !in_thread,
    };
    let mut verdict = bot
        .challenges
        .accept(game, request.clone(), &report(game.terms().thread))
        .await?;
    if matches!(verdict, Verdict::Refused(Refusal::ChannelBusy, _))
        && interaction.bot_can_open_thread()
    {
        verdict = bot.challenges.accept(game, request, &report(true)).await?;
    }
    if let Verdict::Done(game) = &verdict {
        names::keep(bot, game);
    }
    Ok(match verdict {
        Verdict::Done(game) if is_on_invitation && !game.view().needs_thread => Response::Update(
            game.view()
                .language()
                .within(|| view::invitation(&game, bot.clock.now())),
        ),
        Verdict::Done(game) if interaction.is_on_private_message => {
            Response::update(view::rival_found(&game, interaction.player))
        }
        Verdict::Done(_) => Response::Nothing,
        Verdict::Refused(refusal, game) => plays::refused(refusal, game.as_ref(), interaction),
    })
}
