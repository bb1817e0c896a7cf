//! Solving a puzzle, by button or by typing.

use hexroutes_matches::ids::StoredId;
use hexroutes_matches::puzzle::{Occasion, Progress, PuzzleBoard};
use hexroutes_service::puzzles::{PuzzleError, Solver, daily};
use hexroutes_words::{illegal, message};

use crate::control::PuzzlePress;
use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::pad::{DraftKey, Entry};
use crate::views::puzzle as view;
use crate::{Bot, typing, web_board};

impl From<PuzzleError> for InteractionError {
    fn from(error: PuzzleError) -> Self {
        match error {
            PuzzleError::Outdated => Self::outdated(),
            PuzzleError::Illegal(position, error) => Self::refused(message!(
                "puzzle-illegal",
                reason = illegal::explain(&position, error)
            )),
            PuzzleError::Work(error) => error.into(),
            PuzzleError::Store(error) => error.into(),
        }
    }
}

const fn solver(interaction: &InteractionContext) -> Solver {
    Solver {
        player: interaction.player,
        server: interaction.server,
    }
}

pub fn draft_key(progress: &Progress, interaction: &InteractionContext) -> DraftKey {
    DraftKey::Puzzle(progress.0, progress.2.len(), interaction.message)
}

/// The next puzzle, or what comes of an answer to the open one.
pub async fn command(
    bot: &Bot,
    interaction: &InteractionContext,
    answer: Option<&str>,
) -> Result<Response, InteractionError> {
    let _permit = bot.limits.admit_list(interaction.player).await?;
    let board = match answer {
        Some(typed) => {
            let progress = bot.puzzles.current(interaction.player).await?;
            let progress =
                progress.ok_or(InteractionError::refused(message!("puzzle-none-open")))?;
            judge(bot, interaction, &progress, typed).await?
        }
        None => bot.puzzles.next(solver(interaction)).await?,
    };
    Ok(Response::Private(view::private(
        &board,
        &Entry::default(),
        bot.web_url.is_some(),
    )))
}

async fn judge(
    bot: &Bot,
    interaction: &InteractionContext,
    progress: &Progress,
    typed: &str,
) -> Result<PuzzleBoard, InteractionError> {
    let typed = typing::read_option(typed)
        .ok_or(InteractionError::refused(message!("puzzle-unreadable")))?;
    Ok(bot
        .puzzles
        .answer(solver(interaction), progress, &typed)
        .await?)
}

pub async fn press(
    bot: &Bot,
    interaction: &InteractionContext,
    progress: &Progress,
    press: PuzzlePress,
) -> Result<Response, InteractionError> {
    let (puzzles, solver) = (&bot.puzzles, solver(interaction));
    let permit = bot.limits.admit_list(interaction.player).await?;
    bot.caches.drafts.clear(draft_key(progress, interaction));
    let board = match &press {
        PuzzlePress::Start | PuzzlePress::Show | PuzzlePress::Draft(_) => {
            puzzles.open(solver, progress).await?
        }
        PuzzlePress::Confirm(typed) => judge(bot, interaction, progress, typed).await?,
        PuzzlePress::Hint => puzzles.hint(solver, progress).await?,
        PuzzlePress::Solution => puzzles.reveal(solver, progress).await?,
        PuzzlePress::Next => puzzles.next(solver).await?,
        PuzzlePress::Share => return share(bot, interaction, progress).await,
        PuzzlePress::OpenBoard => {
            puzzles.open(solver, progress).await?;
            drop(permit);
            return web_board::open_puzzles(bot, interaction).await;
        }
    };
    let content = view::private(&board, &Entry::default(), bot.web_url.is_some());
    Ok(match press {
        PuzzlePress::Start => Response::Private(content),
        _ => Response::Update(content),
    })
}

async fn share(
    bot: &Bot,
    interaction: &InteractionContext,
    progress: &Progress,
) -> Result<Response, InteractionError> {
    let player = interaction.player;
    let tries = bot.puzzles.tries(player, progress).await?;
    let (Occasion::Daily(day), true) = (progress.1, tries.is_solved && !tries.is_revealed) else {
        return Err(InteractionError::refused(message!("puzzle-not-shared")));
    };
    let streak = daily::streak(bot.store.readers(), player.stored(), day).await?;
    interaction
        .post_once(
            bot,
            || view::shared(player, progress, tries, streak),
            progress.0,
        )
        .await
}
