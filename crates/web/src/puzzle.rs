//! A person's puzzles on a page. It picks up the one that they have open in chat.

use hexroutes_matches::puzzle::{PuzzleBoard, Status};
use hexroutes_service::puzzles::{PuzzleError, Solver, board_at};
use hexroutes_service::workers::WorkError;
use hexroutes_words::{illegal, message};

use crate::Chat;
use crate::play::typed_move;
use crate::protocol::{Answer, Denied, PuzzleAction};
use crate::server::Site;
use crate::views::puzzle::{self as view, PuzzleScreen};
use crate::views::refusal::over_quota;

/// The time between requests that a person can keep up for ever.
const COST: std::time::Duration = std::time::Duration::from_millis(500);

pub struct FollowedPuzzle {
    solver: Solver,
    board: PuzzleBoard,
}

impl From<PuzzleError> for Denied {
    fn from(error: PuzzleError) -> Self {
        match error {
            PuzzleError::Outdated => message!("web-not-now").into(),
            PuzzleError::Illegal(position, error) => illegal::explain(&position, error).into(),
            PuzzleError::Work(WorkError::OverQuota(reason)) => over_quota(reason).into(),
            PuzzleError::Work(_) => message!("analysis-busy").into(),
            PuzzleError::Store(error) => error.into(),
        }
    }
}

impl FollowedPuzzle {
    pub async fn open<C: Chat>(site: &Site<C>, solver: Solver) -> Result<Self, Denied> {
        let current = site.puzzles.current(solver.player).await?;
        let board = match current.as_ref().map(board_at) {
            Some(Ok(board)) => board,
            _ => site.puzzles.next(solver).await?,
        };
        Ok(Self { solver, board })
    }

    pub fn screen(&self) -> PuzzleScreen {
        view::screen(&self.board)
    }

    /// `at` names the board that the page showed, so that a repeated request changes nothing.
    pub async fn act<C: Chat>(
        &mut self,
        site: &Site<C>,
        at: &str,
        action: PuzzleAction,
    ) -> Result<Answer, Denied> {
        if at != view::name(&self.board) {
            return Ok(Answer::Done);
        }
        site.studying
            .spend(self.solver.player, COST)
            .map_err(over_quota)?;
        let (puzzles, solver, progress) = (&site.puzzles, self.solver, &self.board.progress);
        let is_over = matches!(self.board.status, Status::Solved | Status::Revealed);
        self.board = match action {
            PuzzleAction::Next => puzzles.next(solver).await?,
            _ if is_over => return Err(message!("web-not-now").into()),
            PuzzleAction::Move { cells } => {
                let typed = typed_move(&cells).ok_or(message!("web-bad-message"))?;
                puzzles.answer(solver, progress, &typed).await?
            }
            PuzzleAction::Hint => puzzles.hint(solver, progress).await?,
            PuzzleAction::Solution => puzzles.reveal(solver, progress).await?,
            PuzzleAction::TryAgain => puzzles.open(solver, progress).await?,
        };
        Ok(Answer::Done)
    }
}
