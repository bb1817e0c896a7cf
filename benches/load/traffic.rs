//! Moves on a fixed schedule, which waits for no answer: a slow bot gets no less to do.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::join_all;
use hexroutes::game::Phase;
use hexroutes_sandbox::Actor;
use rand::seq::IndexedRandom;
use sqlx::AnyPool;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use crate::duel::Duel;
use crate::site::Site;
use crate::table::{Kind, Table};

/// One move in this many is in a speed match.
const SPEED_SHARE: u32 = 4;
/// How long a person looks at the computer's move before answering it.
const PONDERING: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Tally {
    /// For each move between people.
    pub answered: Vec<Duration>,
    pub shown: Vec<Duration>,
    /// Fewer than moves, since a card's choice is a second move in its turn.
    pub turns: usize,
    pub ended: usize,
    pub failed: usize,
    pub computer_replies: Vec<Duration>,
}

pub struct Traffic {
    pool: AnyPool,
    /// The tables that wait for a move: slow ones, then speed ones.
    waiting: [Mutex<VecDeque<Table>>; 2],
    against_computer: Vec<Duel>,
    /// With any, every move comes with a chat message from one of them.
    chatters: Vec<Actor>,
    tally: Mutex<Tally>,
}

impl Traffic {
    pub async fn seat(site: &Site, slow: Vec<Table>, chatters: Vec<Actor>) -> Arc<Self> {
        let begin = |duel: &Duel| Table::begin(duel.clone(), Kind::Speed, &site.pool);
        let mut speed = Vec::new();
        for duels in site.speed.chunks(10) {
            speed.extend(join_all(duels.iter().map(begin)).await);
        }
        // Lets the requests of this rush leave the bot's rate limit.
        sleep(Duration::from_secs(2)).await;
        Arc::new(Self {
            pool: site.pool.clone(),
            waiting: [slow, speed].map(|tables| Mutex::new(tables.into())),
            against_computer: site.against_computer.clone(),
            chatters,
            tally: Mutex::default(),
        })
    }

    pub async fn run(self: &Arc<Self>, seconds: u32, moves_a_second: u32) -> Tally {
        let (start, mut tasks) = (Instant::now(), JoinSet::new());
        let end = start + Duration::from_secs(seconds.into());
        for duel in &self.against_computer {
            tasks.spawn(Arc::clone(self).play_computer(duel.clone(), end));
        }
        for number in 0..seconds * moves_a_second {
            let due = start + Duration::from_secs(1) * number / moves_a_second;
            sleep_until(due).await;
            if let Some(chatter) = self.chatters.choose(&mut rand::rng()) {
                chatter
                    .say("Good luck! Is anyone up for a game later?")
                    .unwrap();
            }
            let next = |queue: usize| self.waiting[queue].lock().unwrap().pop_front();
            let table = next(usize::from(number % SPEED_SHARE == 0)).or_else(|| next(0));
            tasks.spawn(Arc::clone(self).play(table.expect("a match to move in"), due));
        }
        tasks.join_all().await;
        std::mem::take(&mut self.tally.lock().unwrap())
    }

    async fn play(self: Arc<Self>, mut table: Table, due: Instant) {
        let starts_turn = table.phase() == Phase::Fleet;
        let Some(timing) = table.play(due, &self.pool).await else {
            return self.tally.lock().unwrap().failed += 1;
        };
        let is_over = matches!(table.phase(), Phase::Over(_));
        {
            let mut tally = self.tally.lock().unwrap();
            tally.answered.push(timing.answered);
            tally.shown.push(timing.shown);
            tally.turns += usize::from(starts_turn);
            tally.ended += usize::from(is_over);
        }
        if is_over {
            table = Table::begin(table.duel, table.kind, &self.pool).await;
        }
        let mut queue = self.waiting[usize::from(table.kind == Kind::Speed)]
            .lock()
            .unwrap();
        // Whoever has drawn a card is still there, and soon chooses.
        let place = if table.phase() == Phase::Fleet {
            queue.len()
        } else {
            queue.len().min(50)
        };
        queue.insert(place, table);
    }

    async fn play_computer(self: Arc<Self>, duel: Duel, end: Instant) {
        while Instant::now() < end {
            let mut table = Table::begin(duel.clone(), Kind::Computer, &self.pool).await;
            while Instant::now() < end && !matches!(table.phase(), Phase::Over(_)) {
                sleep(PONDERING).await;
                let Some(timing) = table.play(Instant::now(), &self.pool).await else {
                    return self.tally.lock().unwrap().failed += 1;
                };
                self.tally
                    .lock()
                    .unwrap()
                    .computer_replies
                    .push(timing.shown);
            }
        }
    }
}
