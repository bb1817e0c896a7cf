//! Pairs who play match after match. They act only on what their channel shows, and try again
//! when nothing comes of it. The stored record stands in for reading the picture.

use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

use hexroutes::game::{Phase, Side, Step};
use hexroutes_sandbox::{Interaction, Message};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use sqlx::AnyPool;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::stored::{self, Stored, match_of};
use crate::duel::{Duel, is_confirmation, random_move};

const RETRY_AFTER: Duration = Duration::from_secs(2);
/// Nobody is away before this many steps, so that a forfeit has a winner.
const OPENING_STEPS: usize = 6;

/// When Redington Co. lets a turn run out on purpose.
#[derive(Clone, Copy)]
pub enum Absence {
    Never,
    /// Now and then, but never twice in a row.
    Sometimes,
    /// On every turn after the opening, until the match is forfeited.
    AfterOpening,
}

#[derive(Clone)]
pub struct Style {
    pub pace: &'static str,
    pub rated: bool,
    pub thinking_ms: Range<u64>,
    /// The chance of resigning at each turn.
    pub resigns: f64,
    pub absence: Absence,
}

/// A match, and how many steps its record had.
pub type TurnKey = (i64, usize);

pub struct SentMove {
    pub turn: TurnKey,
    pub steps: Vec<Step>,
    pub interaction: Interaction,
    /// Whether it was sent before the deadline that the board showed.
    pub in_time: bool,
    /// Whether Discord's own outage kept it from the bot.
    pub dropped_by_discord: bool,
    /// Whether the bot had a connection to receive it on.
    pub went_out: bool,
    /// Whether it repeats a move that had no answer yet.
    pub repeats_unanswered: bool,
}

impl SentMove {
    /// What the player was told, if anything.
    pub fn answer(&self) -> Option<String> {
        let message = self.interaction.peek()?.message?;
        (!message.loading).then_some(message.content)
    }

    pub fn is_confirmed(&self) -> bool {
        self.answer().is_some_and(|text| is_confirmation(&text))
    }

    pub fn is_refused(&self) -> bool {
        self.answer().is_some_and(|text| !is_confirmation(&text))
    }
}

pub struct Pair {
    pub duel: Duel,
    pub style: Style,
    /// The matches that they have seen to the end.
    pub matches: Vec<i64>,
    pub current: Option<i64>,
    pub moves: Vec<SentMove>,
    /// The turns that were left to run out on purpose.
    pub skipped: HashSet<TurnKey>,
    /// No move follows a resignation, which may still be on its way.
    resigning: Option<i64>,
    pool: AnyPool,
    rng: StdRng,
}

impl Pair {
    pub fn new(duel: Duel, style: Style, pool: AnyPool, seed: u64) -> Self {
        Self {
            duel,
            style,
            matches: Vec::new(),
            current: None,
            moves: Vec::new(),
            skipped: HashSet::new(),
            resigning: None,
            pool,
            rng: StdRng::seed_from_u64(seed),
        }
    }

    /// Plays until `last_round` is cancelled and the match of that moment has ended.
    pub async fn play(&mut self, last_round: &CancellationToken) {
        while let Some(id) = last_round.run_until_cancelled(self.challenge()).await {
            self.play_match(id, last_round).await;
        }
    }

    pub async fn play_match(&mut self, id: i64, last_round: &CancellationToken) {
        self.current = Some(id);
        loop {
            let thinking = self.rng.random_range(self.style.thinking_ms.clone());
            sleep(Duration::from_millis(thinking)).await;
            let game = stored::get(&self.pool, id).await;
            if game.ending.is_some() {
                break;
            }
            if let Some(sent) = self.act(&game, last_round.is_cancelled()) {
                timeout(RETRY_AFTER, sent.answer()).await.ok();
            }
        }
        self.matches.extend(self.current.take());
    }

    /// Challenges until an invitation is up, and returns its match. A challenge that seemed lost
    /// may turn up late, and then serves for the next match.
    async fn challenge(&self) -> i64 {
        let is_open = |message: &Message| {
            message.button("Accept").is_some()
                && match_of(message).is_some_and(|id| !self.matches.contains(&id))
        };
        let opponent = &self.duel.players[1];
        loop {
            if !opponent.messages().iter().any(is_open) {
                self.duel.challenge(&[
                    ("size", 7.into()),
                    ("pace", self.style.pace.into()),
                    ("rated", self.style.rated.into()),
                ]);
            }
            if let Ok(Ok(invitation)) = timeout(2 * RETRY_AFTER, opponent.sees(is_open)).await {
                return match_of(&invitation).unwrap();
            }
        }
    }

    /// Does what the channel asks for, once it shows the match as it stands.
    fn act(&mut self, game: &Stored, is_last_round: bool) -> Option<Interaction> {
        let is_its_own = |message: &Message| match_of(message) == Some(game.id);
        let opponent = &self.duel.players[1];
        let Some(board) = self.duel.boards().into_iter().rfind(is_its_own) else {
            let invitation = opponent.messages().into_iter().rfind(is_its_own)?;
            return opponent.press(&invitation, "Accept").ok();
        };
        if board.button("Ready").is_some() {
            return self.duel.press_ready(&board).into_iter().next();
        }
        if !game.is_shown_by(&board) {
            return None;
        }
        if self.resigning == Some(game.id) || self.rng.random_bool(self.style.resigns) {
            self.resigning = Some(game.id);
            let is_question = |message: &Message| {
                message.is_ephemeral() && message.button("Resign").is_some() && is_its_own(message)
            };
            let named = [("match", game.id.to_string().into())];
            return match opponent.messages().into_iter().rfind(is_question) {
                Some(question) => opponent.press(&question, "Resign").ok(),
                None => opponent.command("resign", &named).ok(),
            };
        }
        let turn = (game.id, game.record.steps().len());
        let position = game.record.position();
        let steps = if let Some(last) = self.moves.last()
            && last.turn == turn
        {
            last.steps.clone()
        } else if !is_last_round && self.skips(game, turn) {
            return None;
        } else {
            random_move(position, &mut self.rng)
        };
        let sandbox = &self.duel.sandbox;
        let newest_first = self.moves.iter().rev();
        let first_attempt = newest_first.take_while(|sent| sent.turn == turn).last();
        let repeats_unanswered = first_attempt.is_some_and(|sent| sent.answer().is_none());
        let interaction = self.duel.send_move(position.mover(), &steps);
        self.moves.push(SentMove {
            turn,
            steps,
            interaction: interaction.clone(),
            in_time: sandbox.now().unix_ms() < deadline_ms(&board).expect("a deadline"),
            dropped_by_discord: !sandbox.is_dispatching(),
            went_out: interaction.went_out(),
            repeats_unanswered,
        });
        Some(interaction)
    }

    fn skips(&mut self, game: &Stored, turn: TurnKey) -> bool {
        let (position, steps) = (game.record.position(), game.record.steps());
        let may_skip = position.mover() == Side::Redington
            && position.phase() == Phase::Fleet
            && steps.len() >= OPENING_STEPS;
        let begins_to_skip = may_skip
            && match self.style.absence {
                Absence::Never => false,
                Absence::Sometimes => {
                    !steps[steps.len() - OPENING_STEPS..].contains(&Step::Void)
                        && self.rng.random_bool(0.3)
                }
                Absence::AfterOpening => true,
            };
        if begins_to_skip {
            self.skipped.insert(turn);
        }
        self.skipped.contains(&turn)
    }
}

/// The time in a board's last timestamp tag, `<t:SECONDS:R>`.
fn deadline_ms(board: &Message) -> Option<u64> {
    let (_, tag) = board.content.rsplit_once("<t:")?;
    Some(tag.split_once(':')?.0.parse::<u64>().ok()? * 1000)
}
