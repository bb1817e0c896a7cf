//! Presses that name a match.

use hexroutes_matches::ids::MatchId;
use hexroutes_matches::{Action, Refusal, Seat, Turn};
use hexroutes_service::players::settings::{self, Block};
use hexroutes_words::{message, turn};

use super::{pads, replay, watch};
use crate::control::{Press, Replayed};
use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::messages::{Posted, Settlement, TakebackOutcome};
use crate::views::{self, notices};
use crate::{Bot, MatchView, analysis, challenges, commands, delivery, members, plays, web_board};

pub async fn press(
    bot: &Bot,
    interaction: &InteractionContext,
    id: MatchId,
    turn: Turn,
    press: Press,
) -> Result<Response, InteractionError> {
    let game = match interaction.find_match(bot, id).await? {
        Some(game) if is_within_reach(&game, interaction, &press) => game,
        _ => return Err(plays::refused(Refusal::NoSuchMatch, None, interaction).into()),
    };
    let response = handle(bot, interaction, game.clone(), turn, press).await;
    // Editing each board as the next one goes up would double what a turn costs, so an old one
    // loses its buttons when somebody tries them.
    if let (Err(InteractionError::Refused(_)), Some(message)) = (&response, interaction.message)
        && !interaction.is_on_private_message
        && turn != game.turn()
        && game.view().has_replaced(message, &game)
    {
        let channel = interaction.channel;
        delivery::remove_buttons(bot, Posted { channel, message });
    }
    response
}

async fn handle(
    bot: &Bot,
    interaction: &InteractionContext,
    game: MatchView,
    turn: Turn,
    press: Press,
) -> Result<Response, InteractionError> {
    let act = |action| plays::act(bot, interaction, game.key(), action);
    match press {
        Press::Accept => {
            bot.limits.spend_list(interaction.player)?;
            let is_on_invitation = !interaction.is_on_private_message;
            Ok(challenges::accept(bot, interaction, &game, is_on_invitation).await?)
        }
        Press::Withdraw if game.player(Seat::Challenger) != Some(interaction.player) => Err(
            InteractionError::refused(views::refusal::NOT_THE_CHALLENGER),
        ),
        Press::Withdraw if interaction.is_on_private_message => {
            act(Action::Decline).await?;
            Ok(Response::update(message!("seek-cancelled")))
        }
        Press::Decline | Press::Withdraw => act(Action::Decline).await.and(Ok(Response::Nothing)),
        Press::Deal => challenges::deal(bot, interaction, &game).await,
        Press::Ready => act(Action::Ready).await.and(Ok(Response::Nothing)),
        Press::Swap => act(Action::Swap).await.and(Ok(Response::Nothing)),
        Press::ClaimWin => act(Action::ClaimWin).await.and(Ok(Response::Nothing)),
        Press::SailHome => {
            // On their own turn the next board shows it. On the rival's, nothing would.
            if act(Action::SailHome).await?.moves_automatically() {
                Ok(Response::Nothing)
            } else {
                Ok(Response::private(notices::SAILING_HOME))
            }
        }
        Press::Resign if is_still_in_the_race(&game, interaction) => Err(
            InteractionError::refused(views::refusal::NOT_THE_ONE_BEHIND),
        ),
        Press::Resign => commands::ask_to_resign(&game, interaction),
        Press::ConfirmResign => {
            let answer = commands::resign_now(bot, interaction, &game).await?;
            Ok(Response::update(answer))
        }
        Press::CancelPremove | Press::CancelQueued(_) => {
            if !shows_queued_premove(&game, interaction, turn, &press) {
                return Ok(Response::update(message!("premove-outdated")));
            }
            act(Action::CancelPremove).await?;
            Ok(Response::update(notices::PREMOVE_CANCELLED))
        }
        Press::AskTakeback => {
            let game = act(Action::AskTakeback).await?;
            let answer = views::naming::about(&game, notices::takeback(&game));
            Ok(Response::update(answer))
        }
        Press::Takeback(allow) => {
            let after = act(Action::AnswerTakeback { allow }).await?;
            let answered_by = after.seat_of(interaction.player);
            let asked_by = answered_by.ok_or_else(InteractionError::outdated)?.rival();
            let outcome = if allow {
                let undid_reply = game.takeback_undoes_reply(asked_by);
                TakebackOutcome::Allowed { undid_reply }
            } else {
                TakebackOutcome::Refused
            };
            // The view settles it too, unless an earlier version posted it as a command's answer.
            let settlement = Settlement::Takeback(asked_by, outcome);
            let settled = || views::questions::settled(&after, settlement);
            Ok(Response::Update(after.view().language().within(settled)))
        }
        Press::OpenPad => {
            plays::require_database(bot)?;
            pads::open(&bot.matches.up_to_date(&game), interaction, turn)
        }
        Press::Confirm(text) => {
            let typed = text.parse().map_err(|_| InteractionError::outdated())?;
            let game = act(Action::Move(typed)).await?;
            Ok(pads::after_confirm(&game, interaction))
        }
        Press::ConfirmChat(typed) => confirm_chat(bot, interaction, &game, typed).await,
        Press::OpenBoard => web_board::open_match(bot, interaction, &game).await,
        Press::Hint => analysis::hint(bot, interaction, &game).await,
        Press::TextBoard => Ok(Response::Private(views::board::as_text(&game))),
        Press::Watch | Press::Follow(_) | Press::Predict(_) | Press::Back { .. } => {
            watch::press(bot, interaction, &game, turn, &press).await
        }
        Press::Block(blocks) => block_stranger(bot, interaction, &game, blocks).await,
        Press::Rematch | Press::Review | Press::Better(..) if game.ending().is_none() => {
            Err(InteractionError::outdated())
        }
        Press::Rematch => {
            members::require_bot(bot, interaction).await?;
            bot.limits.spend_list(interaction.player)?;
            Ok(challenges::rematch(bot, interaction, &game).await?)
        }
        Press::Replay => replay(bot, interaction, Replayed::Match(game.id())).await,
        Press::Review => analysis::review(bot, interaction, &(&game).into()).await,
        Press::Better(turn, typed) => analysis::show_mistake(&(&game).into(), turn, &typed),
        Press::Tap(_) | Press::Draft(_) => Err(InteractionError::outdated()),
    }
}

async fn block_stranger(
    bot: &Bot,
    interaction: &InteractionContext,
    game: &MatchView,
    blocks: bool,
) -> Result<Response, InteractionError> {
    let Some(seat) = game.seat_of(interaction.player) else {
        return Err(plays::refused(Refusal::NotAPlayer, Some(game), interaction).into());
    };
    let Some(rival) = game.player(seat.rival()) else {
        return Err(InteractionError::refused(message!("block-rival-gone")));
    };
    let block = if blocks { Block::Stranger } else { Block::None };
    settings::set_block(&bot.store, interaction.player, rival, block).await?;
    Ok(match blocks {
        true => Response::Private(views::seek::blocked(game, seat.rival())),
        false => Response::update(message!("block-lifted")),
    })
}

/// Plays a typed move that the bot asked about. The question turns into what came of it.
async fn confirm_chat(
    bot: &Bot,
    interaction: &InteractionContext,
    game: &MatchView,
    typed: String,
) -> Result<Response, InteractionError> {
    let player = interaction.player;
    let action = Action::Move(typed.parse().map_err(|_| InteractionError::outdated())?);
    let game = plays::act(bot, interaction, game.key(), action).await?;
    Ok(if game.channel() == interaction.channel {
        let player = views::markup::mention(player);
        let typed = turn::translated(&typed);
        Response::update(message!("confirm-move-played", player, typed))
    } else {
        Response::Update(views::chat::played_elsewhere(&game, player))
    })
}

/// Whether the presser plays in a live match in which their rival has no sure way across.
fn is_still_in_the_race(game: &MatchView, interaction: &InteractionContext) -> bool {
    let seat = game.seat_of(interaction.player);
    game.is_live() && seat.is_some_and(|seat| game.seat_with_way_home() != Some(seat.rival()))
}

/// A player may use an alert's buttons in their DMs, and cancel a seek from anywhere. A match can
/// only start in its server.
fn is_within_reach(game: &MatchView, interaction: &InteractionContext, press: &Press) -> bool {
    let is_own_withdrawal = *press == Press::Withdraw && game.seat_of(interaction.player).is_some();
    game.server() == interaction.server
        || is_own_withdrawal
        || interaction.server.is_none()
            && game.seat_of(interaction.player).is_some()
            && !matches!(press, Press::Accept | Press::Rematch)
}

fn shows_queued_premove(
    game: &MatchView,
    interaction: &InteractionContext,
    turn: Turn,
    press: &Press,
) -> bool {
    let seat = game.seat_of(interaction.player);
    match (
        seat.and_then(|seat| game.seat(seat).premove.as_ref()),
        press,
    ) {
        (Some(queued), Press::CancelQueued(shown)) => queued.to_string() == *shown,
        (Some(_), _) => turn == game.turn(),
        (None, _) => false,
    }
}
