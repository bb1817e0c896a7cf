//! Solving puzzles. Every front end comes here, so a try counts the same wherever it is made.

pub mod choosing;
pub mod daily;
mod tries;

use std::sync::Arc;

use hexroutes_engine::{Puzzle, Solution, refute};
use hexroutes_game::typed::{MoveError, TypedMove};
use hexroutes_game::{Position, Record, Step};
use hexroutes_matches::ids::{PlayerId, ServerId};
use hexroutes_matches::puzzle::{Day, Occasion, Progress, PuzzleBoard, Status, Tries};

use crate::clock::DiscordClock;
use crate::store::{DB_TIMEOUT, Store, StoreError, within};
use crate::workers::{WorkError, Workers};
use tries::Try;

pub struct Puzzles {
    store: Store,
    clock: Arc<DiscordClock>,
    workers: Arc<Workers>,
}

/// Someone who is solving, and the server where they are.
#[derive(Clone, Copy)]
pub struct Solver {
    pub player: PlayerId,
    pub server: Option<ServerId>,
}

pub enum PuzzleError {
    /// The progress fits no puzzle of this version.
    Outdated,
    /// It is no legal turn in this position, and so costs nothing.
    Illegal(Box<Position>, MoveError),
    Work(WorkError),
    Store(StoreError),
}

impl From<StoreError> for PuzzleError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

/// The board that some progress has reached, and the turns that keep its win.
fn reach(progress: &Progress) -> Result<(PuzzleBoard, Vec<Solution>), PuzzleError> {
    let puzzle = Puzzle::numbered(progress.0.into());
    let mut board = PuzzleBoard {
        progress: progress.clone(),
        side: puzzle.record.position().mover(),
        first_new_step: 0,
        record: puzzle.record,
        status: Status::ToMove,
        theme: puzzle.theme.keyword(),
        difficulty: puzzle.rating,
        rating: None,
        streak: None,
    };
    let mut solutions = puzzle.solutions;
    for &index in &progress.2 {
        let solution = solutions
            .into_iter()
            .nth(index.into())
            .ok_or(PuzzleError::Outdated)?;
        play(&mut board.record, &solution.turn, &solution.reply)?;
        solutions = solution.next;
    }
    board.first_new_step = board.record.steps().len();
    Ok((board, solutions))
}

fn play(record: &mut Record, turn: &[Step], reply: &[Step]) -> Result<(), PuzzleError> {
    let mut steps = turn.iter().chain(reply);
    steps.try_for_each(|&step| record.play(step).map_err(|_| PuzzleError::Outdated))
}

/// The board that some progress has reached. It reads and changes nothing stored.
pub fn board_at(progress: &Progress) -> Result<PuzzleBoard, PuzzleError> {
    Ok(reach(progress)?.0)
}

impl Puzzles {
    pub const fn new(store: Store, clock: Arc<DiscordClock>, workers: Arc<Workers>) -> Self {
        Self {
            store,
            clock,
            workers,
        }
    }

    /// Today's puzzle. After that, the one that they have left unfinished, or one at their level.
    pub async fn next(&self, solver: Solver) -> Result<PuzzleBoard, PuzzleError> {
        let today = Day::of(self.clock.now());
        let daily = choosing::daily(today);
        let has_finished = daily::has_solved(&self.store, solver.player, today).await?
            || self.tries(solver.player, &daily).await?.is_revealed;
        if !has_finished {
            return self.open(solver, &daily).await;
        }
        if let Some(unfinished) = self.current(solver.player).await?
            && unfinished.1 == Occasion::Practice
            && let Ok(board) = board_at(&unfinished)
        {
            return Ok(board);
        }
        let (rating, tried) = tries::standing(&self.store, solver.player).await?;
        self.open(solver, &choosing::practice(rating, &tried, today))
            .await
    }

    /// Shows a puzzle, which makes it the one that the person's typed answers are for.
    pub async fn open(
        &self,
        solver: Solver,
        progress: &Progress,
    ) -> Result<PuzzleBoard, PuzzleError> {
        let board = board_at(progress)?;
        within(
            DB_TIMEOUT,
            tries::set_current(&self.store, solver.player, Some(progress)),
        )
        .await?;
        Ok(board)
    }

    pub async fn current(&self, player: PlayerId) -> Result<Option<Progress>, StoreError> {
        tries::current(&self.store, player).await
    }

    pub async fn tries(&self, player: PlayerId, progress: &Progress) -> Result<Tries, StoreError> {
        tries::of(self.store.readers(), player, progress).await
    }

    pub async fn answer(
        &self,
        solver: Solver,
        progress: &Progress,
        typed: &TypedMove,
    ) -> Result<PuzzleBoard, PuzzleError> {
        let (mut board, solutions) = reach(progress)?;
        let position = *board.record.position();
        let turn = (typed.fit(&position))
            .map_err(|error| PuzzleError::Illegal(Box::new(position), error))?;
        let Some((index, solution)) = (0..)
            .zip(&solutions)
            .find(|(_, solution)| solution.turn == turn)
        else {
            play(&mut board.record, &turn, &[])?;
            let (after, side) = (*board.record.position(), board.side);
            let refutation = self
                .workers
                .hints
                .run(solver.player, move || refute(&after, side));
            let refutation = refutation.await.map_err(PuzzleError::Work)?;
            play(&mut board.record, &[], &refutation.steps)?;
            board.status = Status::Wrong {
                is_lost: refutation.is_decisive,
            };
            return self.note(solver, board, Try::Miss).await;
        };
        play(&mut board.record, &solution.turn, &solution.reply)?;
        if solution.next.is_empty() {
            board.status = Status::Solved;
            return self.note(solver, board, Try::Solve).await;
        }
        board.progress.2.push(index);
        board.status = Status::Right;
        self.open(solver, &board.progress).await?;
        Ok(board)
    }

    /// Gives the step of the likeliest solution that most others share.
    pub async fn hint(
        &self,
        solver: Solver,
        progress: &Progress,
    ) -> Result<PuzzleBoard, PuzzleError> {
        let (mut board, solutions) = reach(progress)?;
        let sharers = |step: &&Step| {
            solutions
                .iter()
                .filter(|other| other.turn.contains(step))
                .count()
        };
        let key = solutions
            .first()
            .and_then(|first| first.turn.iter().max_by_key(sharers).copied());
        board.status = Status::Hinted(key.ok_or(PuzzleError::Outdated)?);
        self.note(solver, board, Try::Hint).await
    }

    /// Plays the likeliest solution to its end.
    pub async fn reveal(
        &self,
        solver: Solver,
        progress: &Progress,
    ) -> Result<PuzzleBoard, PuzzleError> {
        let (mut board, mut solutions) = reach(progress)?;
        while let Some(solution) = solutions.into_iter().next() {
            play(&mut board.record, &solution.turn, &solution.reply)?;
            solutions = solution.next;
        }
        board.status = Status::Revealed;
        self.note(solver, board, Try::Reveal).await
    }

    /// Stores a try with all that follows from it, in one transaction.
    async fn note(
        &self,
        solver: Solver,
        mut board: PuzzleBoard,
        made: Try,
    ) -> Result<PuzzleBoard, PuzzleError> {
        let (progress, player) = (&board.progress, solver.player);
        let today = Day::of(self.clock.now());
        let write = async {
            let mut transaction = self.store.begin().await?;
            let (mut rating, mut streak) = (None, None);
            if !matches!(progress.1, Occasion::Lesson(_)) {
                rating =
                    tries::add(&mut transaction, player, progress, board.difficulty, made).await?;
            }
            if let Occasion::Daily(day) = progress.1
                && made == Try::Solve
                && daily::still_counts(day, today)
                && !tries::of(&mut *transaction, player, progress)
                    .await?
                    .is_revealed
            {
                streak = Some(daily::add_solve(&mut transaction, solver, day).await?);
            }
            transaction.commit().await?;
            let goes_on = matches!(made, Try::Miss | Try::Hint);
            tries::set_current(
                &self.store,
                player,
                Some(&board.progress).filter(|_| goes_on),
            )
            .await?;
            Ok((rating, streak))
        };
        (board.rating, board.streak) = within(DB_TIMEOUT, write).await?;
        Ok(board)
    }
}
