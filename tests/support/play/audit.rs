//! What must hold of the records and the channels, whatever happened on the way.

use std::time::Duration;

use hexroutes::game::Step;
use hexroutes_sandbox::Message;
use tokio::time::timeout;

use super::players::{Absence, Pair, SentMove};
use super::stored::{Stored, match_of};
use crate::duel::{is_board, turn_of};

/// After this long Discord has forgotten a nonce, and a retry does post again.
pub const NONCE_LIFETIME: Duration = Duration::from_secs(180);
const LAST_BOARD_TIMEOUT: Duration = Duration::from_secs(60);
const VOIDS_TO_FORFEIT: usize = 3;

#[derive(Default)]
pub struct Audit {
    pub sent_moves: usize,
    pub confirmed_moves: usize,
    /// Turns that a player left to run out.
    pub rightful_voids: usize,
    /// Turns that ran out while Discord was dropping moves, which the bot cannot know.
    pub voids_in_discord_outages: usize,
    pub rightful_forfeits: usize,
    pub won_on_the_board: usize,
    pub failures: Vec<String>,
}

impl Audit {
    /// The bot must still be running, since it may have last boards to post.
    pub async fn of(pairs: &[Pair], stored: &[Stored]) -> Self {
        let mut audit = Self::default();
        for pair in pairs {
            audit.sent_moves += pair.moves.len();
            for game in stored.iter().filter(|game| pair.matches.contains(&game.id)) {
                audit.check_steps(pair, game);
                audit.check_refusals(pair, game);
                audit.check_ending(pair, game);
                audit.check_boards(pair, game).await;
            }
        }
        audit
    }

    fn fail(&mut self, pair: &Pair, game: &Stored, what: &str) {
        let (id, pace, record) = (game.id, pair.style.pace, &game.record);
        self.failures
            .push(format!("match {id} at {pace}: {what}\n  {record}"));
    }

    /// The record is made of the moves sent for it, each in its place: all that were confirmed,
    /// once, and none that was refused.
    fn check_steps(&mut self, pair: &Pair, game: &Stored) {
        let mut confirmed: Vec<&SentMove> = (pair.moves.iter())
            .filter(|sent| sent.turn.0 == game.id && sent.is_confirmed())
            .collect();
        let (steps, mut at) = (game.record.steps(), game.dealt_steps);
        while at < steps.len() {
            if steps[at] == Step::Void {
                self.check_void(pair, game, at);
            }
            if steps[at].cell().is_none() {
                at += 1;
                continue;
            }
            let fits = |sent: &SentMove| {
                sent.turn == (game.id, at)
                    && steps[at..].starts_with(&sent.steps)
                    && !sent.is_refused()
            };
            let Some(played) = pair.moves.iter().find(|sent| fits(sent)) else {
                return self.fail(pair, game, &format!("nobody played step {at}"));
            };
            if let Some(index) = confirmed.iter().position(|sent| fits(sent)) {
                confirmed.remove(index);
                self.confirmed_moves += 1;
            }
            at += played.steps.len();
        }
        for lost in confirmed {
            let what = format!("a confirmed move is missing at step {}", lost.turn.1);
            self.fail(pair, game, &what);
        }
    }

    /// A move in time is refused only if it repeats one that was played, or meets a ready check.
    fn check_refusals(&mut self, pair: &Pair, game: &Stored) {
        let turns = pair.moves.chunk_by(|a, b| a.turn == b.turn);
        for attempts in turns.filter(|attempts| attempts[0].turn.0 == game.id) {
            let sent = &attempts[0];
            let answer = sent.answer().unwrap_or_default();
            // An event waits only a second for earlier ones, so a stalled move can be overtaken.
            let is_overtaken =
                (attempts.iter()).any(|retry| retry.repeats_unanswered && !retry.is_refused());
            if sent.in_time && sent.is_refused() && !answer.contains("Ready") && !is_overtaken {
                let (at, step) = (sent.interaction.id.created(), sent.turn.1);
                self.fail(
                    pair,
                    game,
                    &format!("a move at step {step}, sent at {at:?}, was refused: {answer}"),
                );
            }
        }
    }

    fn check_void(&mut self, pair: &Pair, game: &Stored, at: usize) {
        let turn = (game.id, at);
        let attempts = Vec::from_iter(pair.moves.iter().filter(|sent| sent.turn == turn));
        if pair.skipped.contains(&turn) {
            self.rightful_voids += 1;
        } else if attempts.iter().any(|sent| sent.dropped_by_discord)
            // An earlier try may have gone with a lost session, whose time the bot gives back.
            && attempts
                .iter()
                .all(|sent| !sent.went_out || !sent.in_time)
        {
            self.voids_in_discord_outages += 1;
        } else {
            let attempts = attempts.iter().map(|sent| {
                let (at, went_out) = (sent.interaction.id.created(), sent.went_out);
                let (in_time, answer) = (sent.in_time, sent.answer());
                format!("{at:?}, in time: {in_time}, went out: {went_out}, answer: {answer:?}")
            });
            let what = format!(
                "wrongful void at step {at}, after {:?}",
                Vec::from_iter(attempts)
            );
            self.fail(pair, game, &what);
        }
    }

    fn check_ending(&mut self, pair: &Pair, game: &Stored) {
        let skipped = pair.skipped.iter().filter(|turn| turn.0 == game.id);
        let outcome = game.record.position().outcome();
        let has_left = matches!(pair.style.absence, Absence::AfterOpening);
        match game.end_reason() {
            _ if outcome.is_some_and(|outcome| Some(outcome.winner) == game.winner()) => {
                self.won_on_the_board += 1;
            }
            Some("voids") if has_left && skipped.count() >= VOIDS_TO_FORFEIT => {
                self.rightful_forfeits += 1;
            }
            Some("resigned") if pair.style.resigns > 0.0 => {}
            // The crash test moves the clock past the life of a challenge that nobody could see.
            Some("lapsed") if game.record.steps().is_empty() => {}
            reason => self.fail(pair, game, &format!("wrongful ending {reason:?}")),
        }
    }

    /// The last board shows the ending, and no board was posted twice.
    async fn check_boards(&mut self, pair: &Pair, game: &Stored) {
        if game.winner().is_none() {
            return;
        }
        let is_its_own = |board: &Message| is_board(board) && match_of(board) == Some(game.id);
        let is_last = |board: &Message| is_its_own(board) && game.is_shown_by(board);
        let last = timeout(LAST_BOARD_TIMEOUT, pair.duel.players[0].sees(is_last)).await;
        let mut boards = pair.duel.boards();
        boards.retain(is_its_own);
        if !matches!(last, Ok(Ok(_))) || !boards.last().is_some_and(is_last) {
            self.fail(pair, game, "the last board does not show the ending");
        }
        for [earlier, later] in boards.array_windows() {
            if turn_of(earlier) == turn_of(later)
                && later.created.since(earlier.created) < NONCE_LIFETIME
                && !later.content.contains("I was offline")
            {
                let what = format!(
                    "a board was posted twice: {:?}, then {:?}",
                    earlier.content, later.content
                );
                self.fail(pair, game, &what);
            }
        }
    }
}
