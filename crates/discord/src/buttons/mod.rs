//! Buttons and menus.

mod in_game;
mod lessons;
mod pads;
mod watch;

use hexroutes_engine::Level;
use hexroutes_game::Size;
use hexroutes_matches::ids::{MatchId, PlayerId};
use hexroutes_service::store::StoreError;
use hexroutes_words::message;
use serenity::all::{ComponentInteraction, ComponentInteractionDataKind};

use crate::challenges::{self, ChallengeOptions};
use crate::control::{Control, LessonPress, Press, PuzzlePress, Replayed, StudyPress};
use crate::interaction::{InteractionContext, InteractionError, Response, respond};
use crate::messages::Audience;
use crate::{
    Bot, analysis, commands, members, puzzles, replays, study, tournaments, views, web_board,
};
use pads::Tappable;

/// Taps on a speed board put themselves in order, and one may be waiting for an earlier one that
/// arrives after it. So they must not wait for each other's handlers.
pub fn is_speed_tap(press: &ComponentInteraction) -> bool {
    let control = Control::parse(&press.data.custom_id);
    matches!(control, Some(Control::Game(_, _, Press::Tap(_))))
}

pub async fn press(bot: &Bot, press: &ComponentInteraction) {
    let control = Control::parse(&press.data.custom_id);
    let interaction =
        &InteractionContext::pressing(press, control.as_ref().and_then(Control::turn));
    let picked = match &press.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().map(String::as_str),
        _ => None,
    };
    let (pad, key) = match control {
        Some(Control::Game(id, turn, Press::Tap(key))) => (Tappable::Board(id, turn), key),
        Some(Control::Game(id, turn, Press::Draft(key))) => (Tappable::Private(id, turn), key),
        Some(Control::Lesson(index, LessonPress::Draft(key))) => (Tappable::Lesson(index), key),
        Some(Control::Puzzle(progress, PuzzlePress::Draft(key))) => {
            (Tappable::Puzzle(progress), key)
        }
        Some(Control::Study(id, _, StudyPress::Draft(key))) => (Tappable::Study(id), key),
        _ => {
            return respond(
                bot,
                interaction,
                handle_after_taps(bot, interaction, control, picked),
            )
            .await;
        }
    };
    pads::tap(bot, interaction, pad, key.resolve(picked)).await;
}

async fn handle_after_taps(
    bot: &Bot,
    interaction: &InteractionContext,
    control: Option<Control>,
    picked: Option<&str>,
) -> Result<Response, InteractionError> {
    let response = handle(bot, interaction, control, picked).await?;
    if let (Response::Update(_), Some(message)) = (&response, interaction.message) {
        bot.caches.redraws.until_done(message).await;
    }
    Ok(response)
}

async fn handle(
    bot: &Bot,
    interaction: &InteractionContext,
    control: Option<Control>,
    picked: Option<&str>,
) -> Result<Response, InteractionError> {
    let picked_match = || {
        let id = picked.and_then(|id| id.parse::<MatchId>().ok());
        id.ok_or_else(InteractionError::outdated)
    };
    match control.ok_or_else(InteractionError::outdated)? {
        Control::Game(id, turn, press) => in_game::press(bot, interaction, id, turn, press).await,
        Control::Step(id, shown, tag) => {
            let source = replays::find(bot, interaction, id).await?;
            let stepper = replays::stepper(bot, &source, shown);
            if tag == views::replay::OPENS_STEPPER {
                Ok(Response::Private(stepper))
            } else {
                Ok(Response::Update(stepper))
            }
        }
        Control::Analyse(id) => web_board::open_replay(bot, interaction, id).await,
        Control::History(rival, page) => {
            let page = replays::history_page(bot, interaction, rival, page).await?;
            Ok(Response::Update(page))
        }
        Control::PickReplay => replay(bot, interaction, Replayed::Match(picked_match()?)).await,
        Control::PickReview => review(bot, interaction, Replayed::Match(picked_match()?)).await,
        Control::Review(id) => review(bot, interaction, id).await,
        Control::Mistake(id, turn, better) => {
            analysis::show_mistake(&replays::find(bot, interaction, id).await?, turn, &better)
        }
        Control::Retry(id, turn, better) => {
            let source = replays::find(bot, interaction, id).await?;
            analysis::retry(bot, interaction, source, turn, &better)
        }
        Control::Study(id, version, press) => {
            study::press(bot, interaction, (id, version), press).await
        }
        Control::Puzzle(progress, press) => {
            puzzles::press(bot, interaction, &progress, press).await
        }
        Control::PickResign => commands::resign_picked(bot, interaction, picked_match()?).await,
        Control::PickResume => commands::resume_picked(bot, interaction, picked_match()?).await,
        Control::PickEnd => commands::end_picked(bot, interaction, picked_match()?).await,
        Control::Cancel(asked) if asked == interaction.player => {
            Ok(Response::update(message!("confirm-cancelled")))
        }
        Control::Cancel(asked) => {
            let player = views::markup::mention(asked);
            Err(InteractionError::refused(message!(
                "confirm-not-yours",
                player
            )))
        }
        Control::Lesson(index, press) => {
            lessons::press(bot, interaction, index, &press).ok_or_else(InteractionError::outdated)
        }
        Control::Rules => commands::rules_page(bot, interaction).await,
        Control::PlayComputer => {
            let (starting, player) = (&bot.caches.starting_games, interaction.player);
            if !starting.entry(player).or_default().is_fresh() {
                return Ok(Response::Nothing);
            }
            let response = play_computer(bot, interaction).await;
            starting.invalidate(&player);
            response
        }
        Control::Tournament(id, press) => tournaments::press(bot, interaction, id, press).await,
        Control::Forget => match forget(bot, interaction.player).await {
            Ok(()) => {
                bot.caches.names.invalidate(&interaction.player);
                bot.caches.languages.invalidate(&interaction.player);
                Ok(Response::update(views::settings::FORGOTTEN))
            }
            // It takes several writes, so "not saved" could be untrue.
            Err(error) => {
                tracing::error!(%error, "forgetting a player was not finished");
                Ok(Response::private(message!("failure-forgetting")))
            }
        },
    }
}

async fn forget(bot: &Bot, player: PlayerId) -> Result<(), StoreError> {
    bot.links.forget(player).await?;
    bot.tournaments.forget(player).await?;
    bot.matches.forget(player).await
}

async fn review(
    bot: &Bot,
    interaction: &InteractionContext,
    id: Replayed,
) -> Result<Response, InteractionError> {
    analysis::review(
        bot,
        interaction,
        &replays::find(bot, interaction, id).await?,
    )
    .await
}

async fn replay(
    bot: &Bot,
    interaction: &InteractionContext,
    id: Replayed,
) -> Result<Response, InteractionError> {
    let source = replays::find(bot, interaction, id).await?;
    Ok(Response::Private(
        replays::animate(bot, interaction, source).await?,
    ))
}

/// Starts a first game, unless an earlier press has started one here.
async fn play_computer(
    bot: &Bot,
    interaction: &InteractionContext,
) -> Result<Response, InteractionError> {
    members::require_bot(bot, interaction).await?;
    let own = commands::own_matches(bot, interaction).await?;
    let started = own.iter().find(|game| {
        let is_here = game.channel() == interaction.channel
            || game.view().audience == Audience::ThreadOf(interaction.channel);
        is_here && game.terms().computer_level.is_some() && game.pause_cause().is_none()
    });
    if let Some(game) = started {
        let link = views::markup::link(game);
        return Err(InteractionError::refused(message!(
            "computer-game-open",
            link
        )));
    }
    let first_game = ChallengeOptions {
        level: Level::new(1),
        size: Some(Size::Seven),
        ..ChallengeOptions::default()
    };
    Ok(challenges::make(bot, interaction, first_game).await?)
}
