//! Presses that name a match.

use super::{outdated, pads, watch};
use crate::common::ids::MatchId;
use crate::discord::control::{Press, Replayed};
use crate::discord::interaction::{Answer, Asker};
use crate::discord::page::Page;
use crate::discord::views::{self, notices};
use crate::discord::{Bot, Fault, analysis, challenges, plays, replays};
use crate::matches::{Action, Match, Refusal, Seat, Turn};

pub async fn press(
    bot: &Bot,
    asker: &Asker,
    id: MatchId,
    turn: Turn,
    press: Press,
) -> Result<Answer, Fault> {
    let Some(game) = bot
        .matches
        .get(asker.key(id))
        .await?
        .filter(|game| game.server == asker.server)
    else {
        return Ok(plays::refused(Refusal::NoSuchMatch, None, asker));
    };
    let act = |action, done: fn(&Match) -> Answer| plays::act(bot, asker, game.key(), action, done);
    let shows_itself = |_: &Match| Answer::Nothing;
    match press {
        Press::Accept => challenges::accept(bot, asker, &game, true).await,
        Press::Withdraw if game.players[Seat::Challenger] != Some(asker.player) => {
            Ok(Answer::private(views::refusal::NOT_THE_CHALLENGER))
        }
        Press::Decline | Press::Withdraw => act(Action::Decline, shows_itself).await,
        Press::Ready => act(Action::Ready, shows_itself).await,
        Press::Swap => act(Action::Swap, shows_itself).await,
        Press::SailHome => act(Action::SailHome, sailing).await,
        Press::Resign
            if game.is_live()
                && game
                    .seat_of(asker.player)
                    .is_some_and(|own| game.seat_with_way_home() != Some(own.rival())) =>
        {
            Ok(Answer::private(views::refusal::NOT_THE_ONE_BEHIND))
        }
        Press::Resign => act(Action::Resign, shows_itself).await,
        Press::CancelPremove => {
            act(Action::CancelPremove, |_| {
                Answer::Update(Page::new(notices::PREMOVE_CANCELLED))
            })
            .await
        }
        Press::Takeback(allow) => {
            let done = |_: &Match| Answer::Update(Page::new(notices::takeback_answer(allow)));
            plays::act(
                bot,
                asker,
                game.key(),
                Action::AnswerTakeback { allow },
                done,
            )
            .await
        }
        Press::OpenPad => Ok(pads::open(&bot.matches.up_to_date(&game), asker, turn)),
        Press::Confirm(text) => {
            let Ok(typed) = text.parse() else {
                return Ok(outdated());
            };
            plays::restore_pictures(bot, asker, &game).await?;
            let done = |game: &Match| pads::after_confirm(game, asker);
            plays::act(bot, asker, game.key(), Action::Move(typed), done).await
        }
        Press::Hint => analysis::hint(bot, asker, &game).await,
        Press::TextBoard => Ok(Answer::Private(views::board::as_text(&game))),
        Press::Watch | Press::Follow(_) | Press::Predict(_) => {
            watch::press(bot, asker, &game, &press).await
        }
        Press::Rematch | Press::Review | Press::Better(..) if game.ending().is_none() => {
            Ok(outdated())
        }
        Press::Rematch => challenges::rematch(bot, asker, &game).await,
        Press::Replay => replays::show(bot, asker, Replayed::Match(id)).await,
        Press::Review => analysis::review(bot, asker, &game).await,
        Press::Better(turn, typed) => {
            Ok(analysis::better_move(&game, turn, &typed).unwrap_or_else(outdated))
        }
        Press::Tap(_) | Press::Draft(_) => Ok(outdated()),
    }
}

/// On their own turn the board answers. On the rival's, nothing would show.
fn sailing(game: &Match) -> Answer {
    if game.moves_automatically() {
        Answer::Nothing
    } else {
        Answer::private(notices::SAILING_HOME)
    }
}
