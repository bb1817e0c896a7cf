//! Players who never dawdle: they answer every board, and try again when they get no reply.

use std::time::Duration;

use hexroutes::game::Step;
use hexroutes_game::scene::Scene;
use hexroutes_sandbox::{Interaction, Message};
use hexroutes_words::board::alt_text;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use sqlx::AnyPool;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::duel::{Duel, random_move, turn_of};
use crate::stored::{self, Stored};

const PACES: [&str; 3] = ["30s", "2m", "1h"];
const REPLY_PATIENCE: Duration = Duration::from_secs(2);

pub struct SentMove {
    pub match_id: i64,
    /// How many steps the record had.
    pub after_steps: usize,
    pub steps: Vec<Step>,
    pub interaction: Interaction,
}

pub struct Table {
    duel: Duel,
    number: usize,
    pool: AnyPool,
    rng: StdRng,
    moves: Vec<SentMove>,
}

impl Table {
    pub fn new(duel: Duel, number: usize, pool: AnyPool, seed: u64) -> Self {
        Self {
            duel,
            number,
            pool,
            rng: StdRng::seed_from_u64(seed),
            moves: Vec::new(),
        }
    }

    /// Plays match after match, and returns every move that was sent.
    pub async fn play_until(mut self, stop: CancellationToken) -> Vec<SentMove> {
        while !stop.is_cancelled() {
            sleep(Duration::from_millis(self.rng.random_range(20..500))).await;
            let game = stored::open_in(&self.pool, self.duel.channel.0).await;
            if let Some(sent) = self.act(game) {
                timeout(REPLY_PATIENCE, sent.answer()).await.ok();
            }
        }
        self.moves
    }

    /// Does what the channel asks for, once it shows the match as it stands.
    fn act(&mut self, game: Option<Stored>) -> Option<Interaction> {
        let Some(game) = game else {
            return Some(self.duel.challenge(&[
                ("size", 7.into()),
                ("pace", PACES[self.number % PACES.len()].into()),
                ("rated", (!self.number.is_multiple_of(4)).into()),
            ]));
        };
        let id = game.id.to_string();
        let is_its_own =
            |message: &Message| turn_of(message).is_some_and(|turn| turn.contains(&id));
        let opponent = &self.duel.players[1];
        if game.stage == "invited" {
            let invitation = opponent.messages().into_iter().rfind(is_its_own)?;
            return opponent.press(&invitation, "Accept").ok();
        }
        let board = self.duel.board().filter(is_its_own)?;
        if board.button("Ready").is_some() {
            return self.duel.press_ready(&board).into_iter().next();
        }
        if board.files[0].alt != Some(alt_text(&Scene::of(&game.record))) {
            return None;
        }
        if self.rng.random_bool(0.02) {
            return opponent.command("resign", &[("match", id.into())]).ok();
        }
        let position = game.record.position();
        let steps = random_move(position, &mut self.rng);
        let interaction = self.duel.send_move(position.mover(), &steps);
        self.moves.push(SentMove {
            match_id: game.id,
            after_steps: game.record.steps().len(),
            steps,
            interaction: interaction.clone(),
        });
        Some(interaction)
    }
}
