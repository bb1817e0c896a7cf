//! One channel's match, and the timing of a move in it.

use std::time::Duration;

use hexroutes::game::{Phase, Record};
use hexroutes_sandbox::Arg;
use sqlx::AnyPool;
use tokio::time::{Instant, timeout};

use crate::duel::{Duel, is_confirmation, random_move, turn_of};

/// A move whose board takes longer counts as failed. The sandbox would give up soon after.
const LONGEST_WAIT: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Slow,
    Speed,
    Computer,
}

pub struct Table {
    pub duel: Duel,
    pub kind: Kind,
    pub record: Record,
}

/// How long after it was due a move was confirmed, and its board was up.
pub struct Timing {
    pub answered: Duration,
    pub shown: Duration,
}

impl Table {
    /// Starts a match through the bot.
    pub async fn begin(duel: Duel, kind: Kind, pool: &AnyPool) -> Self {
        if kind == Kind::Computer {
            let old = duel.board();
            duel.players[0]
                .command(
                    "challenge",
                    &[("level", 5.into()), ("thread", false.into())],
                )
                .unwrap();
            duel.board_after(old.as_ref()).await;
        } else {
            let pace = if kind == Kind::Speed { "30s" } else { "1d" };
            duel.begin(&[("pace", Arg::from(pace)), ("rated", true.into())])
                .await;
        }
        let record = stored_record(&duel, pool).await;
        Self { duel, kind, record }
    }

    pub fn resume(duel: Duel, record: Record) -> Self {
        Self {
            duel,
            kind: Kind::Slow,
            record,
        }
    }

    pub fn phase(&self) -> Phase {
        self.record.position().phase()
    }

    /// `None` if the move was refused or went unanswered, as it may be when the bot is swamped.
    /// The cause is printed.
    pub async fn play(&mut self, due: Instant, pool: &AnyPool) -> Option<Timing> {
        let (duel, position) = (&self.duel, *self.record.position());
        let (old, steps) = (duel.board(), random_move(&position, &mut rand::rng()));
        let sent = duel.send_move(position.mover(), &steps);
        let answered = async {
            match sent.message().await {
                Ok(answer) if is_confirmation(&answer.content) => Ok(due.elapsed()),
                Ok(answer) => Err(answer.content),
                Err(_) => Err("no answer came".to_owned()),
            }
        };
        let shown = async {
            let board = timeout(LONGEST_WAIT, duel.board_after(old.as_ref()));
            board.await.map_err(|_| "no board came".to_owned())?;
            Ok(due.elapsed())
        };
        let (answered, shown) = tokio::try_join!(answered, shown)
            .inspect_err(|cause| println!("  a move failed: {cause}"))
            .ok()?;
        steps
            .into_iter()
            .for_each(|step| self.record.play(step).unwrap());
        if self.kind == Kind::Computer || self.phase() == Phase::Card {
            self.record = stored_record(&self.duel, pool).await;
        }
        Some(Timing { answered, shown })
    }
}

/// From the database, so that learning what the cards gave costs the bot nothing.
async fn stored_record(duel: &Duel, pool: &AnyPool) -> Record {
    let board = duel.board().unwrap();
    let control: serde_json::Value = serde_json::from_str(turn_of(&board).unwrap()).unwrap();
    let record = sqlx::query_scalar::<_, String>("SELECT record FROM matches WHERE id = $1");
    let record = record.bind(control["game"][0].as_i64()).fetch_one(pool);
    record.await.unwrap().parse().unwrap()
}
